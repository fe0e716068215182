values: {step_size: 0.0151}
cost:
  trials: 20
  seeds: 2
  grad_evals: 9894912.0
  seconds: 3.2921665080066305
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
- {step_size: 0.0151, mmd: 0.1988279122717789}
- {step_size: 0.016, mmd: 0.19891087552639625}
- {step_size: 0.017, mmd: 0.19903348558165695}
- {step_size: 0.0204, mmd: 0.19938484682402363}
- {step_size: 0.00987, mmd: 0.19975459257046824}
- {step_size: 0.0181, mmd: 0.19996193266344092}
- {step_size: 0.00609, mmd: 0.2003422471383763}
- {step_size: 0.0142, mmd: 0.2005716418157686}
- {step_size: 0.026, mmd: 0.20083690728468628}
- {step_size: 0.0126, mmd: 0.2012416493604724}
- {step_size: 0.00375, mmd: 0.20332048766508298}
- {step_size: 0.0422, mmd: 0.20374501614257434}
- {step_size: 0.77, mmd: 0.21026505979463875}
- {step_size: 0.125, mmd: 0.4290798629314054}
- {step_size: 0.111, mmd: 0.4290798629314054}
- {step_size: 0.475, mmd: 0.4290798629314054}
- {step_size: 0.18, mmd: 0.4290798629314054}
- {step_size: 0.293, mmd: 0.4290798629314054}
- {step_size: 0.0685, mmd: 0.4290798629314054}
- {step_size: 1.25, mmd: .inf}
tuned_on: {target: ring, sampler: fb_gvi, n_particles: 256, target.modes: 8, target.radius: 8,
  target.sd: 0.5, target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
