values: {step_size: 0.0448}
cost:
  trials: 20
  seeds: 2
  grad_evals: 9761792.0
  seconds: 1.8730313119958737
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
- {step_size: 0.0448, mmd: 0.20012324240150306}
- {step_size: 0.0422, mmd: 0.20013814441287162}
- {step_size: 0.0331, mmd: 0.2002063238947851}
- {step_size: 0.026, mmd: 0.2002523217948388}
- {step_size: 0.0538, mmd: 0.20026877225110767}
- {step_size: 0.0476, mmd: 0.20029194060313896}
- {step_size: 0.0374, mmd: 0.20040002720706115}
- {step_size: 0.0397, mmd: 0.200472341934405}
- {step_size: 0.016, mmd: 0.20158877236951928}
- {step_size: 0.00987, mmd: 0.20271156479525287}
- {step_size: 0.00609, mmd: 0.2033718883753327}
- {step_size: 0.00375, mmd: 0.20381068282841525}
- {step_size: 0.293, mmd: 0.21755370973883836}
- {step_size: 0.0685, mmd: 0.3152078947909143}
- {step_size: 0.475, mmd: 0.406233359517445}
- {step_size: 0.125, mmd: 0.4290798629314054}
- {step_size: 0.111, mmd: 0.4290798629314054}
- {step_size: 0.18, mmd: 0.4290798629314054}
- {step_size: 1.25, mmd: .inf}
- {step_size: 0.77, mmd: .inf}
tuned_on: {target: ring, sampler: bw_vi, n_particles: 256, target.modes: 8, target.radius: 8,
  target.sd: 0.5, target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
