values: {step_size: 0.00569, bandwidth_scale: 1}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 22.850403704997007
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
- {step_size: 0.00569, bandwidth_scale: 1, mmd: 0.42307691831899374}
- {step_size: 0.00499, bandwidth_scale: 1, mmd: 0.4233000763000674}
- {step_size: 0.00438, bandwidth_scale: 1, mmd: 0.42355220599163623}
- {step_size: 0.00384, bandwidth_scale: 1, mmd: 0.4236464132628824}
- {step_size: 0.00569, bandwidth_scale: 1.21, mmd: 0.4238709821754989}
- {step_size: 0.00205, bandwidth_scale: 1.0, mmd: 0.4241963058517767}
- {step_size: 0.00499, bandwidth_scale: 1.47, mmd: 0.4339668270936897}
- {step_size: 0.115, bandwidth_scale: 0.0215, mmd: 0.45457733804541745}
- {step_size: 0.00499, bandwidth_scale: 0.681, mmd: 0.4822207378553982}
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
tuned_on: {target: breast_cancer, sampler: blob, n_particles: 256, target.data: load_breast_cancer,
  target.prior: gaussian, target.prior_sd: 1, target.test_share: 0, target.start.mean: 0,
  target.start.sd: 0.1, n_steps: 1000, max_grad_evals: 256000.0, precision: float32,
  sampler.step_size: null, sampler.optimizer: rmsprop, sampler.kernel: rbf, sampler.bandwidth: median,
  sampler.bandwidth_scale: 1, code_and_data: eb5355c25f808db5da536dc3}
