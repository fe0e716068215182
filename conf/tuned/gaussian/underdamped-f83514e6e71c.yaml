values: {step_size: 0.104}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 3.108881501000724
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
- {step_size: 0.104, mmd: 0.05073576142152052}
- {step_size: 0.102, mmd: 0.050740509473923834}
- {step_size: 0.107, mmd: 0.05074917431984966}
- {step_size: 0.0973, mmd: 0.05079272936139881}
- {step_size: 0.112, mmd: 0.05082689767349828}
- {step_size: 0.0928, mmd: 0.05089140733901834}
- {step_size: 0.123, mmd: 0.05122490807730156}
- {step_size: 1.36, mmd: 0.05133818943547422}
- {step_size: 0.0766, mmd: 0.05149486327114307}
- {step_size: 0.136, mmd: 0.051996153469992146}
- {step_size: 0.0632, mmd: 0.05205999526987453}
- {step_size: 0.0431, mmd: 0.052559933263539596}
- {step_size: 0.928, mmd: 0.05364930961679054}
- {step_size: 0.431, mmd: 0.05382083186268155}
- {step_size: 0.632, mmd: 0.05407393826791476}
- {step_size: 0.0294, mmd: 0.05468663149262584}
- {step_size: 0.2, mmd: 0.05607498964620193}
- {step_size: 0.294, mmd: 0.0560981051430451}
- {step_size: 0.02, mmd: 0.1629943952750571}
- {step_size: 2.0, mmd: 0.5301277470004421}
tuned_on: {target: gaussian, sampler: underdamped, n_particles: 256, target.dim: 50,
  target.mean: 0, target.cov: 1, target.start.mean: 2, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, sampler.friction: null,
  code_and_data: eb5355c25f808db5da536dc3}
