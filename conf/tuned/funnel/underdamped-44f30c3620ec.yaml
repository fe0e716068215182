values: {step_size: 0.0881}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 0.11651121498834982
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
- {step_size: 0.0881, mmd: 0.05674327335894523}
- {step_size: 0.084, mmd: 0.05678674713657888}
- {step_size: 0.0801, mmd: 0.05832542277160729}
- {step_size: 0.0661, mmd: 0.05963958967686458}
- {step_size: 0.097, mmd: 0.06105052537527573}
- {step_size: 0.0728, mmd: 0.061124017007226486}
- {step_size: 0.086, mmd: 0.06134448198415578}
- {step_size: 0.0924, mmd: 0.06205525085355747}
- {step_size: 0.0545, mmd: 0.06571447610820191}
- {step_size: 0.045, mmd: 0.06964703636481293}
- {step_size: 0.0307, mmd: 0.09410122558528256}
- {step_size: 0.142, mmd: 0.10774731625189518}
- {step_size: 0.0209, mmd: 0.14458303532363292}
- {step_size: 0.0142, mmd: 0.20181019662640629}
- {step_size: 0.209, mmd: 0.20822696528643878}
- {step_size: 0.0097, mmd: 0.2446616043146586}
- {step_size: 0.00661, mmd: 0.269361539235079}
- {step_size: 0.0045, mmd: 0.28167509754823206}
- {step_size: 0.00307, mmd: 0.2872968400609242}
- {step_size: 0.00209, mmd: 0.2899877387716231}
tuned_on: {target: funnel, sampler: underdamped, n_particles: 256, target.dim: 2,
  target.sd: 3, target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.friction: null, code_and_data: eb5355c25f808db5da536dc3}
