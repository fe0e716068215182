values: {step_size: 0.00373}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 0.7000758489994041
  metric: mmd
  keys: [step_size]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.03, 10]
trials:
- {step_size: 0.00373, mmd: 0.1907269774208178}
- {step_size: 0.00351, mmd: 0.19080398652450015}
- {step_size: 0.00396, mmd: 0.1910551131581351}
- {step_size: 0.00331, mmd: 0.1914115336699856}
- {step_size: 0.00421, mmd: 0.19166777120094247}
- {step_size: 0.00475, mmd: 0.19325316062478154}
- {step_size: 0.00293, mmd: 0.19495078053943882}
- {step_size: 0.00605, mmd: 0.19608613093577568}
- {step_size: 0.291, mmd: 0.1968455583793159}
- {step_size: 0.179, mmd: 0.19695877734491585}
- {step_size: 0.111, mmd: 0.19737615933128108}
- {step_size: 0.042, mmd: 0.1973796190168534}
- {step_size: 0.0681, mmd: 0.1973863718181743}
- {step_size: 0.0291, mmd: 0.1974278292991345}
- {step_size: 0.0259, mmd: 0.19745185576518337}
- {step_size: 0.0159, mmd: 0.19758702551393725}
- {step_size: 0.00982, mmd: 0.19771145802117274}
- {step_size: 0.0023, mmd: 0.21406507166309363}
- {step_size: 0.00142, mmd: 0.2924373414489407}
- {step_size: 0.000873, mmd: 0.3775881453219667}
tuned_on:
  target: banana
  sampler: bw_vi
  n_particles: 256
  target.sd: 2
  target.bend: 0.4
  target.start.mean: [0, 4]
  target.start.sd: 0.5
  n_steps: 1000
  max_grad_evals: 256000.0
  precision: float32
  sampler.step_size: null
  code_and_data: eb5355c25f808db5da536dc3
