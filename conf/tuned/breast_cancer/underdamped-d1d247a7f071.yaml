values: {step_size: 0.153}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 7.2231377459957
  metric: mmd
  keys: [step_size]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.1, 10]
trials:
- {step_size: 0.153, mmd: 0.05526114037659312}
- {step_size: 0.146, mmd: 0.05556903840295794}
- {step_size: 0.139, mmd: 0.0557309128134746}
- {step_size: 0.126, mmd: 0.05651329506526002}
- {step_size: 0.167, mmd: 0.056930346368402995}
- {step_size: 0.071, mmd: 0.05774544419518058}
- {step_size: 0.0484, mmd: 0.057944887737734194}
- {step_size: 0.0225, mmd: 0.05834601241057559}
- {step_size: 0.104, mmd: 0.05892173802781207}
- {step_size: 0.033, mmd: 0.05984363803853303}
- {step_size: 0.182, mmd: 0.06268044198138509}
- {step_size: 0.0153, mmd: 0.06746030081621662}
- {step_size: 0.0104, mmd: 0.1361135104934507}
- {step_size: 0.0071, mmd: 0.27778912891684715}
- {step_size: 0.216, mmd: 0.4026940110109445}
- {step_size: 0.00484, mmd: 0.45175545463771927}
- {step_size: 0.00153, mmd: 0.5084348938588816}
- {step_size: 0.0033, mmd: 0.5084348938588816}
- {step_size: 0.00225, mmd: 0.5084348938588816}
- {step_size: 0.306, mmd: 0.5084348938588816}
tuned_on: {target: breast_cancer, sampler: underdamped, n_particles: 256, target.data: load_breast_cancer,
  target.prior: gaussian, target.prior_sd: 1, target.test_share: 0, target.start.mean: 0,
  target.start.sd: 0.1, n_steps: 1000, max_grad_evals: 256000.0, precision: float32,
  sampler.step_size: null, sampler.friction: null, code_and_data: eb5355c25f808db5da536dc3}
