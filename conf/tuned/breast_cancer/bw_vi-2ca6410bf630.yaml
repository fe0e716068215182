values: {step_size: 0.00238}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 22.04375194298882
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
- {step_size: 0.00238, mmd: 0.05599078516230542}
- {step_size: 0.00231, mmd: 0.05599297557527698}
- {step_size: 0.00242, mmd: 0.0559934276734792}
- {step_size: 0.00246, mmd: 0.05599838952043752}
- {step_size: 0.00218, mmd: 0.056029129033863145}
- {step_size: 0.00261, mmd: 0.056031499159640064}
- {step_size: 0.00205, mmd: 0.056128681525669286}
- {step_size: 0.00294, mmd: 0.0561382651242428}
- {step_size: 0.0112, mmd: 0.05648214522804716}
- {step_size: 0.00424, mmd: 0.056530255071187106}
- {step_size: 0.00688, mmd: 0.05653261920339965}
- {step_size: 0.00161, mmd: 0.057138795979407714}
- {step_size: 0.000992, mmd: 0.07363162856772729}
- {step_size: 0.000612, mmd: 0.12066647970566008}
- {step_size: 0.0181, mmd: 0.16037530590845794}
- {step_size: 0.000377, mmd: 0.1997416742289633}
- {step_size: 0.000232, mmd: 0.3007759298551768}
- {step_size: 0.000143, mmd: 0.41091577646839184}
- {step_size: 0.0294, mmd: 0.42571367684453965}
- {step_size: 8.82e-05, mmd: 0.5084348938588816}
tuned_on: {target: breast_cancer, sampler: bw_vi, n_particles: 256, target.data: load_breast_cancer,
  target.prior: gaussian, target.prior_sd: 1, target.test_share: 0, target.start.mean: 0,
  target.start.sd: 0.1, n_steps: 1000, max_grad_evals: 256000.0, precision: float32,
  sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
