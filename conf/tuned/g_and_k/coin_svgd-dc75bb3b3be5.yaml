values: {bandwidth_scale: 1}
cost:
  trials: 20
  seeds: 2
  grad_evals: 5120000.0
  seconds: 39.51370791899717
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
- {bandwidth_scale: 1, mmd: 0.0531379551379403}
- {bandwidth_scale: 1.21, mmd: 0.053296063399753346}
- {bandwidth_scale: 0.953, mmd: 0.054473647342896364}
- {bandwidth_scale: 0.908, mmd: 0.05484473713005836}
- {bandwidth_scale: 0.681, mmd: 0.05532966636829305}
- {bandwidth_scale: 1.47, mmd: 0.055386195502609745}
- {bandwidth_scale: 0.825, mmd: 0.05565263758589421}
- {bandwidth_scale: 1.1, mmd: 0.05632810216980179}
- {bandwidth_scale: 2.15, mmd: 0.060186075387367685}
- {bandwidth_scale: 4.64, mmd: 0.0644198596431833}
- {bandwidth_scale: 0.464, mmd: 0.0707449597244833}
- {bandwidth_scale: 10.0, mmd: 0.07861910089791194}
- {bandwidth_scale: 21.5, mmd: 0.08763689730008581}
- {bandwidth_scale: 46.4, mmd: 0.09631315952532116}
- {bandwidth_scale: 100.0, mmd: 0.10823745696158553}
- {bandwidth_scale: 0.215, mmd: 0.1707007799428962}
- {bandwidth_scale: 0.1, mmd: 0.39936681585914824}
- {bandwidth_scale: 0.01, mmd: 0.41688420985392916}
- {bandwidth_scale: 0.0464, mmd: 0.41688420985392916}
- {bandwidth_scale: 0.0215, mmd: 0.41688420985392916}
tuned_on:
  target: g_and_k
  sampler: coin_svgd
  n_particles: 128
  target.posterior: mmd_bayes
  target.misspecified: false
  target.outliers: null
  target.data: null
  target.test_data: null
  target.n_observations: 2048
  target.beta: null
  target.prior_mean: 0
  target.prior_sd: [5, 1, 2, 1]
  target.length_scale: 0.15
  target.n_simulations: null
  target.start.mean: [2, 0, 0, -1]
  target.start.sd: 0.25
  n_steps: 1000
  max_grad_evals: 128000.0
  precision: float32
  sampler.optimizer: coin
  sampler.kernel: rbf
  sampler.linear: false
  sampler.bandwidth: median
  sampler.bandwidth_scale: 1
  sampler.batch_size: null
  code_and_data: eb5355c25f808db5da536dc3
