values: {step_size: 0.00351}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 0.334245098003521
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
- {step_size: 0.00351, mmd: 0.18899823414936842}
- {step_size: 0.00373, mmd: 0.18900960995498084}
- {step_size: 0.00396, mmd: 0.1894609878909967}
- {step_size: 0.00331, mmd: 0.1895619482858659}
- {step_size: 0.00421, mmd: 0.19022804578906058}
- {step_size: 0.00475, mmd: 0.1921652843400175}
- {step_size: 0.00293, mmd: 0.19315359174023017}
- {step_size: 0.00605, mmd: 0.19567028951669266}
- {step_size: 0.291, mmd: 0.19641132686708085}
- {step_size: 0.179, mmd: 0.1966388674886592}
- {step_size: 0.111, mmd: 0.19675322876285825}
- {step_size: 0.0681, mmd: 0.19698317499569284}
- {step_size: 0.042, mmd: 0.19726455901894008}
- {step_size: 0.0291, mmd: 0.19745144668230857}
- {step_size: 0.0259, mmd: 0.19750789683524272}
- {step_size: 0.0159, mmd: 0.19775836259294063}
- {step_size: 0.00982, mmd: 0.19788861463905527}
- {step_size: 0.0023, mmd: 0.2128543409033884}
- {step_size: 0.00142, mmd: 0.29249335090865103}
- {step_size: 0.000873, mmd: 0.3780462723567987}
tuned_on:
  target: banana
  sampler: mean_field_vi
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
