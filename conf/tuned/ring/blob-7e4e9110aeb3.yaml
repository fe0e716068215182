values: {step_size: 0.0178, bandwidth_scale: 0.00492}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 7.988989657995262
  metric: mmd
  keys: [step_size, bandwidth_scale]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.03, 30]
    bandwidth_scale:
      range: [0.01, 100]
trials:
- {step_size: 0.0178, bandwidth_scale: 0.00492, mmd: 0.05974116502596134}
- {step_size: 0.0154, bandwidth_scale: 0.00492, mmd: 0.05976188975229674}
- {step_size: 0.0178, bandwidth_scale: 0.00345, mmd: 0.059957679789549134}
- {step_size: 0.0237, bandwidth_scale: 0.00492, mmd: 0.060581872225183284}
- {step_size: 0.0178, bandwidth_scale: 0.00701, mmd: 0.06228299768943206}
- {step_size: 0.0237, bandwidth_scale: 0.01, mmd: 0.062285495362300866}
- {step_size: 0.0237, bandwidth_scale: 0.00242, mmd: 0.06395452264314133}
- {step_size: 0.75, bandwidth_scale: 0.0215, mmd: 0.1566922680894936}
- {step_size: 0.0422, bandwidth_scale: 100.0, mmd: 0.2217343946293569}
- {step_size: 0.075, bandwidth_scale: 0.1, mmd: 0.22233164286252904}
- {step_size: 0.00422, bandwidth_scale: 10.0, mmd: 0.22275184447622517}
- {step_size: 0.025, bandwidth_scale: 1, mmd: 0.22428265204476316}
- {step_size: 0.0133, bandwidth_scale: 1.0, mmd: 0.22431354026169376}
- {step_size: 0.133, bandwidth_scale: 21.5, mmd: 0.22465513434448625}
- {step_size: 0.0075, bandwidth_scale: 4.64, mmd: 0.22490505853167242}
- {step_size: 0.237, bandwidth_scale: 46.4, mmd: 0.22790235370024162}
- {step_size: 0.422, bandwidth_scale: 0.0464, mmd: 0.2561539952522902}
- {step_size: 0.00237, bandwidth_scale: 2.15, mmd: 0.32108495384388186}
- {step_size: 0.00133, bandwidth_scale: 0.464, mmd: 0.35752164155065225}
- {step_size: 0.00075, bandwidth_scale: 0.215, mmd: 0.3820328373091178}
tuned_on: {target: ring, sampler: blob, n_particles: 256, target.modes: 8, target.radius: 8,
  target.sd: 0.5, target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop, sampler.kernel: rbf,
  sampler.bandwidth: median, sampler.bandwidth_scale: 1, code_and_data: eb5355c25f808db5da536dc3}
