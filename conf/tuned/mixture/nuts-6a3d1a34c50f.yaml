values: {target_acceptance: 0.6}
cost:
  trials: 6
  seeds: 2
  grad_evals: 3072151.0
  seconds: 27.42140777998975
  metric: mmd
  keys: [target_acceptance]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    target_acceptance:
      choices: [0.6, 0.7, 0.8, 0.9, 0.95, 0.99]
trials:
- {target_acceptance: 0.6, mmd: 0.05575491139247997}
- {target_acceptance: 0.9, mmd: 0.05584753539535627}
- {target_acceptance: 0.8, mmd: 0.05785074331756528}
- {target_acceptance: 0.95, mmd: 0.058258091529542394}
- {target_acceptance: 0.7, mmd: 0.0595176848910514}
- {target_acceptance: 0.99, mmd: 0.06550991722280189}
tuned_on:
  target: mixture
  sampler: nuts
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
  sampler.n_chains: 4
  sampler.warmup_steps: 300
  sampler.target_acceptance: 0.8
  sampler.max_doublings: 10
  sampler.dense_mass: false
  code_and_data: eb5355c25f808db5da536dc3
