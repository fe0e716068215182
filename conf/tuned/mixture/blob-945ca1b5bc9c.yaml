values: {step_size: 0.444, bandwidth_scale: 0.0464}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 6.513667733002876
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
- {step_size: 0.444, bandwidth_scale: 0.0464, mmd: 0.04523366548823567}
- {step_size: 0.444, bandwidth_scale: 0.0383, mmd: 0.0464443785808588}
- {step_size: 0.444, bandwidth_scale: 0.0316, mmd: 0.048723586364946794}
- {step_size: 0.333, bandwidth_scale: 0.0464, mmd: 0.05064144149921099}
- {step_size: 0.444, bandwidth_scale: 0.0681, mmd: 0.051425906341969696}
- {step_size: 0.385, bandwidth_scale: 0.0464, mmd: 0.05165889125003287}
- {step_size: 0.592, bandwidth_scale: 0.0464, mmd: 0.05348814883026978}
- {step_size: 0.789, bandwidth_scale: 0.0215, mmd: 0.08043190793342271}
- {step_size: 0.0789, bandwidth_scale: 0.1, mmd: 0.08492363402352862}
- {step_size: 0.014, bandwidth_scale: 1.0, mmd: 0.1677841255273012}
- {step_size: 0.0263, bandwidth_scale: 1, mmd: 0.1694321544704176}
- {step_size: 0.0014, bandwidth_scale: 0.464, mmd: 0.17436925984624913}
- {step_size: 0.0025, bandwidth_scale: 2.15, mmd: 0.23275866294600495}
- {step_size: 0.000789, bandwidth_scale: 0.215, mmd: 0.26608927471586385}
- {step_size: 0.00789, bandwidth_scale: 4.64, mmd: 0.3292327382734604}
- {step_size: 0.025, bandwidth_scale: 0.01, mmd: 0.3840494928917112}
- {step_size: 0.0444, bandwidth_scale: 100.0, mmd: 0.4301575231534754}
- {step_size: 0.25, bandwidth_scale: 46.4, mmd: 0.4301575231534754}
- {step_size: 0.00444, bandwidth_scale: 10.0, mmd: 0.4301575231534754}
- {step_size: 0.14, bandwidth_scale: 21.5, mmd: 0.4301575231534754}
tuned_on:
  target: mixture
  sampler: blob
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
  sampler.optimizer: rmsprop
  sampler.kernel: rbf
  sampler.bandwidth: median
  sampler.bandwidth_scale: 1
  code_and_data: eb5355c25f808db5da536dc3
