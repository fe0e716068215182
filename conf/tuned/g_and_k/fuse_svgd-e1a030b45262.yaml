values: {bandwidth_scale: 1.96}
cost:
  trials: 20
  seeds: 2
  grad_evals: 5120000.0
  seconds: 39.111263034998046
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
- {bandwidth_scale: 1.96, mmd: 0.04973694859821738}
- {bandwidth_scale: 1.78, mmd: 0.049783707182927246}
- {bandwidth_scale: 1.87, mmd: 0.04980947011459875}
- {bandwidth_scale: 2.15, mmd: 0.04990173573562785}
- {bandwidth_scale: 1.62, mmd: 0.05062801371057995}
- {bandwidth_scale: 2.61, mmd: 0.050867535614480944}
- {bandwidth_scale: 1.47, mmd: 0.052250929622888194}
- {bandwidth_scale: 3.16, mmd: 0.05233957399598907}
- {bandwidth_scale: 1, mmd: 0.05455199684818288}
- {bandwidth_scale: 4.64, mmd: 0.05747137589694583}
- {bandwidth_scale: 10.0, mmd: 0.06570740562644636}
- {bandwidth_scale: 21.5, mmd: 0.06834063548640142}
- {bandwidth_scale: 0.464, mmd: 0.07300096719811999}
- {bandwidth_scale: 46.4, mmd: 0.0844027213769}
- {bandwidth_scale: 100.0, mmd: 0.10046120380100283}
- {bandwidth_scale: 0.215, mmd: 0.17736109134124436}
- {bandwidth_scale: 0.1, mmd: 0.38819858947492647}
- {bandwidth_scale: 0.01, mmd: 0.41688420985392916}
- {bandwidth_scale: 0.0464, mmd: 0.41688420985392916}
- {bandwidth_scale: 0.0215, mmd: 0.41688420985392916}
tuned_on:
  target: g_and_k
  sampler: fuse_svgd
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
  sampler.step_size: null
  sampler.optimizer: fuse
  sampler.kernel: rbf
  sampler.linear: false
  sampler.bandwidth: median
  sampler.bandwidth_scale: 1
  sampler.batch_size: null
  code_and_data: eb5355c25f808db5da536dc3
