values: {step_size: 0.00931, bandwidth_scale: 1.21}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10255872.0
  seconds: 10.835422223999558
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
- {step_size: 0.00931, bandwidth_scale: 1.21, mmd: 0.4241314583149898}
- {step_size: 0.00931, bandwidth_scale: 1, mmd: 0.4255635219305398}
- {step_size: 0.00872, bandwidth_scale: 1, mmd: 0.4257395704796308}
- {step_size: 0.00765, bandwidth_scale: 1, mmd: 0.42618902927228774}
- {step_size: 0.00589, bandwidth_scale: 1, mmd: 0.4277616984210872}
- {step_size: 0.00872, bandwidth_scale: 1.47, mmd: 0.4329178317152954}
- {step_size: 0.00314, bandwidth_scale: 1.0, mmd: 0.43768871376140533}
- {step_size: 0.00765, bandwidth_scale: 0.681, mmd: 0.48868258014767435}
- {step_size: 0.00994, bandwidth_scale: 100.0, mmd: 0.5084348938588816}
- {step_size: 0.0559, bandwidth_scale: 46.4, mmd: 0.5084348938588816}
- {step_size: 0.177, bandwidth_scale: 0.0215, mmd: 0.5084348938588816}
- {step_size: 0.000994, bandwidth_scale: 10.0, mmd: 0.5084348938588816}
- {step_size: 0.0994, bandwidth_scale: 0.0464, mmd: 0.5084348938588816}
- {step_size: 0.0177, bandwidth_scale: 0.1, mmd: 0.5084348938588816}
- {step_size: 0.00177, bandwidth_scale: 4.64, mmd: 0.5084348938588816}
- {step_size: 0.000177, bandwidth_scale: 0.215, mmd: 0.5084348938588816}
- {step_size: 0.000559, bandwidth_scale: 2.15, mmd: 0.5084348938588816}
- {step_size: 0.000314, bandwidth_scale: 0.464, mmd: 0.5084348938588816}
- {step_size: 0.0314, bandwidth_scale: 21.5, mmd: 0.5084348938588816}
- {step_size: 0.00559, bandwidth_scale: 0.01, mmd: 0.5084348938588816}
tuned_on: {target: breast_cancer, sampler: jko, n_particles: 256, target.data: load_breast_cancer,
  target.prior: gaussian, target.prior_sd: 1, target.test_share: 0, target.start.mean: 0,
  target.start.sd: 0.1, n_steps: 1000, max_grad_evals: 256000.0, precision: float32,
  sampler.step_size: null, sampler.bandwidth: median, sampler.bandwidth_scale: 1,
  sampler.tolerance: 0.01, sampler.max_iterations: 20, code_and_data: eb5355c25f808db5da536dc3}
