values: {step_size: 0.00885}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 0.2100570559996413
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
- {step_size: 0.00885, mmd: 0.2725093695495608}
- {step_size: 0.00912, mmd: 0.2725100938462439}
- {step_size: 0.00834, mmd: 0.2725105847782745}
- {step_size: 0.0094, mmd: 0.27251132318534116}
- {step_size: 0.00998, mmd: 0.2725154912349425}
- {step_size: 0.00785, mmd: 0.2725159173617223}
- {step_size: 0.0113, mmd: 0.27252920331321323}
- {step_size: 0.0127, mmd: 0.27254647928925757}
- {step_size: 0.0207, mmd: 0.2727072823321516}
- {step_size: 0.00544, mmd: 0.2727426059974498}
- {step_size: 0.00484, mmd: 0.2729451032088149}
- {step_size: 0.0335, mmd: 0.2733239528461719}
- {step_size: 0.0544, mmd: 0.274997700151851}
- {step_size: 0.00298, mmd: 0.2751868982240704}
- {step_size: 0.00184, mmd: 0.2805366341035974}
- {step_size: 0.00113, mmd: 0.2886209420945909}
- {step_size: 0.000697, mmd: 0.2968973235072816}
- {step_size: 0.00043, mmd: 0.30272764404976893}
- {step_size: 0.000265, mmd: 0.30521840755194796}
- {step_size: 0.000163, mmd: 0.30527010086463063}
tuned_on: {target: funnel, sampler: mean_field_vi, n_particles: 256, target.dim: 2,
  target.sd: 3, target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
