values: {step_size: 0.46, bandwidth_scale: 0.0215}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 11.20980956600215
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
- {step_size: 0.46, bandwidth_scale: 0.0215, mmd: 0.2879714958768052}
- {step_size: 0.46, bandwidth_scale: 0.0316, mmd: 0.29054568082778814}
- {step_size: 0.46, bandwidth_scale: 0.0147, mmd: 0.2920075444776493}
- {step_size: 0.325, bandwidth_scale: 0.0215, mmd: 0.3019056160540219}
- {step_size: 0.23, bandwidth_scale: 0.0215, mmd: 0.33101614999925233}
- {step_size: 0.115, bandwidth_scale: 0.0215, mmd: 0.4462414010186179}
- {step_size: 0.92, bandwidth_scale: 0.0215, mmd: 0.4793314874727551}
- {step_size: 0.00384, bandwidth_scale: 1, mmd: 0.48617358724038395}
- {step_size: 0.00205, bandwidth_scale: 1.0, mmd: 0.486350459215615}
- {step_size: 0.00648, bandwidth_scale: 100.0, mmd: 0.5084348938588816}
- {step_size: 0.0364, bandwidth_scale: 46.4, mmd: 0.5084348938588816}
- {step_size: 0.000648, bandwidth_scale: 10.0, mmd: 0.5084348938588816}
- {step_size: 0.0648, bandwidth_scale: 0.0464, mmd: 0.5084348938588816}
- {step_size: 0.0115, bandwidth_scale: 0.1, mmd: 0.5084348938588816}
- {step_size: 0.00115, bandwidth_scale: 4.64, mmd: 0.5084348938588816}
- {step_size: 0.000115, bandwidth_scale: 0.215, mmd: 0.5084348938588816}
- {step_size: 0.000364, bandwidth_scale: 2.15, mmd: 0.5084348938588816}
- {step_size: 0.000205, bandwidth_scale: 0.464, mmd: 0.5084348938588816}
- {step_size: 0.0205, bandwidth_scale: 21.5, mmd: 0.5084348938588816}
- {step_size: 0.00364, bandwidth_scale: 0.01, mmd: 0.5084348938588816}
tuned_on: {target: breast_cancer, sampler: gfsd, n_particles: 256, target.data: load_breast_cancer,
  target.prior: gaussian, target.prior_sd: 1, target.test_share: 0, target.start.mean: 0,
  target.start.sd: 0.1, n_steps: 1000, max_grad_evals: 256000.0, precision: float32,
  sampler.step_size: null, sampler.optimizer: rmsprop, sampler.kernel: rbf, sampler.bandwidth: median,
  sampler.bandwidth_scale: 1, code_and_data: eb5355c25f808db5da536dc3}
