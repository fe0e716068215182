values: {step_size: 0.592, bandwidth_scale: 0.0316}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 6.223791730999437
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
- {step_size: 0.592, bandwidth_scale: 0.0316, mmd: 0.05006314881053667}
- {step_size: 0.683, bandwidth_scale: 0.0316, mmd: 0.05143241030981045}
- {step_size: 0.592, bandwidth_scale: 0.0464, mmd: 0.054866332540567914}
- {step_size: 0.592, bandwidth_scale: 0.0383, mmd: 0.05506442215691113}
- {step_size: 0.592, bandwidth_scale: 0.0261, mmd: 0.06007179376392541}
- {step_size: 0.513, bandwidth_scale: 0.0316, mmd: 0.06627167609657479}
- {step_size: 0.444, bandwidth_scale: 0.0464, mmd: 0.08002724786070078}
- {step_size: 0.789, bandwidth_scale: 0.0215, mmd: 0.08146923061784385}
- {step_size: 0.0789, bandwidth_scale: 0.1, mmd: 0.17702391311076068}
- {step_size: 0.0014, bandwidth_scale: 0.464, mmd: 0.2036115178542241}
- {step_size: 0.014, bandwidth_scale: 1.0, mmd: 0.21722643254546664}
- {step_size: 0.0263, bandwidth_scale: 1, mmd: 0.25399330387140356}
- {step_size: 0.000789, bandwidth_scale: 0.215, mmd: 0.27811479250711885}
- {step_size: 0.0025, bandwidth_scale: 2.15, mmd: 0.28229689543829384}
- {step_size: 0.00789, bandwidth_scale: 4.64, mmd: 0.3656179570575456}
- {step_size: 0.00444, bandwidth_scale: 10.0, mmd: 0.41820214442298187}
- {step_size: 0.025, bandwidth_scale: 0.01, mmd: 0.42373580312080794}
- {step_size: 0.0444, bandwidth_scale: 100.0, mmd: 0.4301575231534754}
- {step_size: 0.25, bandwidth_scale: 46.4, mmd: 0.4301575231534754}
- {step_size: 0.14, bandwidth_scale: 21.5, mmd: 0.4301575231534754}
tuned_on:
  target: mixture
  sampler: gfsd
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
