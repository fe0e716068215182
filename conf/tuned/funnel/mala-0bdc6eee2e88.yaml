values: {step_size: 0.0255}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 0.4877548269996623
  metric: mmd
  keys: [step_size]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.1, 30]
trials:
- {step_size: 0.0255, mmd: 0.052608333313448184}
- {step_size: 0.0271, mmd: 0.055842389018538025}
- {step_size: 0.0247, mmd: 0.05644947353912792}
- {step_size: 0.0263, mmd: 0.05653869109021078}
- {step_size: 0.024, mmd: 0.057017841399481635}
- {step_size: 0.0305, mmd: 0.05776472133848637}
- {step_size: 0.0387, mmd: 0.05922425079604791}
- {step_size: 0.1, mmd: 0.060394022081755636}
- {step_size: 0.0189, mmd: 0.06238890953043122}
- {step_size: 0.0622, mmd: 0.06588694541074155}
- {step_size: 0.0149, mmd: 0.06953042299877074}
- {step_size: 0.00929, mmd: 0.07183055484142098}
- {step_size: 0.161, mmd: 0.0749826494186693}
- {step_size: 0.00863, mmd: 0.07691044523784746}
- {step_size: 0.259, mmd: 0.07982297433364004}
- {step_size: 0.00578, mmd: 0.09122610434090486}
- {step_size: 0.00359, mmd: 0.11819688284192231}
- {step_size: 0.00223, mmd: 0.1494032220343346}
- {step_size: 0.00139, mmd: 0.1815721271839129}
- {step_size: 0.000863, mmd: 0.21141011283463917}
tuned_on: {target: funnel, sampler: mala, n_particles: 256, target.dim: 2, target.sd: 3,
  target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.ramp_steps: 50, sampler.n_chains: null,
  code_and_data: eb5355c25f808db5da536dc3}
