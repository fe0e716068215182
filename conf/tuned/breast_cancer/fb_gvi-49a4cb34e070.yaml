values: {step_size: 0.0112}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 23.30405969500316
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
- {step_size: 0.0112, mmd: 0.055345404893699005}
- {step_size: 0.0105, mmd: 0.05535525351728249}
- {step_size: 0.00992, mmd: 0.0554606548109824}
- {step_size: 0.0126, mmd: 0.055466545186213995}
- {step_size: 0.00688, mmd: 0.055489560651784134}
- {step_size: 0.00261, mmd: 0.055714207732799205}
- {step_size: 0.0181, mmd: 0.05583135703323132}
- {step_size: 0.0142, mmd: 0.0560671000696254}
- {step_size: 0.00294, mmd: 0.05624737148137556}
- {step_size: 0.00878, mmd: 0.05627879641388557}
- {step_size: 0.00424, mmd: 0.05632044909809182}
- {step_size: 0.0119, mmd: 0.056457508848046394}
- {step_size: 0.00161, mmd: 0.06142120797238891}
- {step_size: 0.000992, mmd: 0.08221207609593734}
- {step_size: 0.000612, mmd: 0.12935403217441271}
- {step_size: 0.0294, mmd: 0.17920331089789832}
- {step_size: 0.000377, mmd: 0.2086683398777851}
- {step_size: 0.000232, mmd: 0.30552834789279965}
- {step_size: 0.000143, mmd: 0.4119196824842305}
- {step_size: 8.82e-05, mmd: 0.5084348938588816}
tuned_on: {target: breast_cancer, sampler: fb_gvi, n_particles: 256, target.data: load_breast_cancer,
  target.prior: gaussian, target.prior_sd: 1, target.test_share: 0, target.start.mean: 0,
  target.start.sd: 0.1, n_steps: 1000, max_grad_evals: 256000.0, precision: float32,
  sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
