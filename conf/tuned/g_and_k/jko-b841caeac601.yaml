values: {step_size: 0.00927, bandwidth_scale: 0.1}
cost:
  trials: 20
  seeds: 2
  grad_evals: 5151616.0
  seconds: 34.444589954995536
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
- {step_size: 0.00927, bandwidth_scale: 0.1, mmd: 0.14288549063476122}
- {step_size: 0.00927, bandwidth_scale: 0.121, mmd: 0.1477258362788465}
- {step_size: 0.00803, bandwidth_scale: 0.1, mmd: 0.15446720873429562}
- {step_size: 0.00803, bandwidth_scale: 0.147, mmd: 0.15994570165737676}
- {step_size: 0.00603, bandwidth_scale: 0.1, mmd: 0.1956022836029725}
- {step_size: 0.00452, bandwidth_scale: 0.1, mmd: 0.20384256463822334}
- {step_size: 0.0339, bandwidth_scale: 0.0464, mmd: 0.21565857188608484}
- {step_size: 0.0191, bandwidth_scale: 46.4, mmd: 0.23197974262976334}
- {step_size: 0.00201, bandwidth_scale: 1, mmd: 0.26034148747658636}
- {step_size: 0.00603, bandwidth_scale: 0.0681, mmd: 0.276355043363826}
- {step_size: 0.0107, bandwidth_scale: 21.5, mmd: 0.290004928749359}
- {step_size: 0.00107, bandwidth_scale: 1.0, mmd: 0.3035392613945954}
- {step_size: 0.000603, bandwidth_scale: 4.64, mmd: 0.38460219754665254}
- {step_size: 0.00339, bandwidth_scale: 100.0, mmd: 0.41688420985392916}
- {step_size: 0.000339, bandwidth_scale: 10.0, mmd: 0.41688420985392916}
- {step_size: 6.03e-05, bandwidth_scale: 0.215, mmd: 0.41688420985392916}
- {step_size: 0.000191, bandwidth_scale: 2.15, mmd: 0.41688420985392916}
- {step_size: 0.000107, bandwidth_scale: 0.464, mmd: 0.41688420985392916}
- {step_size: 0.00191, bandwidth_scale: 0.01, mmd: 0.41688420985392916}
- {step_size: 0.0603, bandwidth_scale: 0.0215, mmd: .inf}
tuned_on:
  target: g_and_k
  sampler: jko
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
  sampler.bandwidth: median
  sampler.bandwidth_scale: 1
  sampler.tolerance: 0.01
  sampler.max_iterations: 20
  code_and_data: eb5355c25f808db5da536dc3
