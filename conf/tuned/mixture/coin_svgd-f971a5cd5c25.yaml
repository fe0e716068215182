values: {bandwidth_scale: 0.274}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 4.45092319700052
  metric: mmd
  keys: [bandwidth_scale]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    bandwidth_scale:
      range: [0.01, 100]
trials:
- {bandwidth_scale: 0.274, mmd: 0.11785388393102325}
- {bandwidth_scale: 0.261, mmd: 0.11833819810761262}
- {bandwidth_scale: 0.249, mmd: 0.11838175010058818}
- {bandwidth_scale: 0.316, mmd: 0.11875569377942313}
- {bandwidth_scale: 0.287, mmd: 0.11917383425269337}
- {bandwidth_scale: 0.215, mmd: 0.11999996198040931}
- {bandwidth_scale: 0.267, mmd: 0.12120952455417497}
- {bandwidth_scale: 0.237, mmd: 0.12253546099104204}
- {bandwidth_scale: 0.464, mmd: 0.12596996554370965}
- {bandwidth_scale: 1, mmd: 0.1518455782038503}
- {bandwidth_scale: 10.0, mmd: 0.15267195875652123}
- {bandwidth_scale: 2.15, mmd: 0.15412360634351008}
- {bandwidth_scale: 0.1, mmd: 0.15926495606052588}
- {bandwidth_scale: 0.0464, mmd: 0.15933175474126166}
- {bandwidth_scale: 21.5, mmd: 0.1709645742729937}
- {bandwidth_scale: 0.0215, mmd: 0.2047924428723103}
- {bandwidth_scale: 46.4, mmd: 0.21166649094041456}
- {bandwidth_scale: 4.64, mmd: 0.21752614035268458}
- {bandwidth_scale: 100.0, mmd: 0.25021296662483405}
- {bandwidth_scale: 0.01, mmd: 0.2754112774077847}
tuned_on:
  target: mixture
  sampler: coin_svgd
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
  sampler.optimizer: coin
  sampler.kernel: rbf
  sampler.linear: false
  sampler.bandwidth: median
  sampler.bandwidth_scale: 1
  sampler.batch_size: null
  code_and_data: eb5355c25f808db5da536dc3
