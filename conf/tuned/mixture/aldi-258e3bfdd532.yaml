values: {step_size: 0.0524}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 0.5402725939729862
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
- {step_size: 0.0524, mmd: 0.062126989302133444}
- {step_size: 0.05, mmd: 0.06325208697408813}
- {step_size: 0.0454, mmd: 0.06376008230232705}
- {step_size: 0.0476, mmd: 0.06446380493295943}
- {step_size: 0.0341, mmd: 0.06482426586201111}
- {step_size: 0.0537, mmd: 0.06545748298942339}
- {step_size: 0.0413, mmd: 0.06552518415622159}
- {step_size: 0.055, mmd: 0.06610851928870379}
- {step_size: 0.0734, mmd: 0.06661980891146685}
- {step_size: 0.0606, mmd: 0.0672551407926096}
- {step_size: 0.108, mmd: 0.07148605588561346}
- {step_size: 0.0232, mmd: 0.08198417196438672}
- {step_size: 0.0158, mmd: 0.08605866998433923}
- {step_size: 0.0108, mmd: 0.09045737069782185}
- {step_size: 0.158, mmd: 0.09147621393221053}
- {step_size: 0.00734, mmd: 0.09753055978016038}
- {step_size: 0.005, mmd: 0.10584408440989626}
- {step_size: 0.232, mmd: 0.13473693767311434}
- {step_size: 0.341, mmd: 0.1850142210953545}
- {step_size: 0.5, mmd: 0.20942003971463236}
tuned_on:
  target: mixture
  sampler: aldi
  n_particles: 256
  target.means:
  - [-2, 0]
  - [2, 1.5]
  - [1.5, -2]
  target.covariances:
  - - [0.8, 0.3]
    - [0.3, 0.8]
  - - [0.6, -0.2]
    - [-0.2, 0.4]
  - - [0.3, 0]
    - [0, 0.3]
  target.weights: [0.5, 0.3, 0.2]
  target.start.mean: 0
  target.start.sd: 0.5
  n_steps: 1000
  max_grad_evals: 256000.0
  precision: float32
  sampler.step_size: null
  sampler.adaptive: true
  code_and_data: eb5355c25f808db5da536dc3
