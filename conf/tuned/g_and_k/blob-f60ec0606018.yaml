values: {step_size: 0.00504, bandwidth_scale: 0.121}
cost:
  trials: 20
  seeds: 2
  grad_evals: 5120000.0
  seconds: 38.2212817940017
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
- {step_size: 0.00504, bandwidth_scale: 0.121, mmd: 0.16252210875164924}
- {step_size: 0.00504, bandwidth_scale: 0.147, mmd: 0.1632451482024859}
- {step_size: 0.00436, bandwidth_scale: 0.147, mmd: 0.1746845462233615}
- {step_size: 0.00504, bandwidth_scale: 0.1, mmd: 0.18569360392360537}
- {step_size: 0.00672, bandwidth_scale: 0.1, mmd: 0.1888490085532062}
- {step_size: 0.00898, bandwidth_scale: 0.1, mmd: 0.21825893287612108}
- {step_size: 0.00224, bandwidth_scale: 1, mmd: 0.2998329071068631}
- {step_size: 0.0672, bandwidth_scale: 0.0215, mmd: 0.31045190599270056}
- {step_size: 0.0378, bandwidth_scale: 0.0464, mmd: 0.34386863074476637}
- {step_size: 0.00672, bandwidth_scale: 0.0681, mmd: 0.3601722334566029}
- {step_size: 0.00378, bandwidth_scale: 100.0, mmd: 0.41688420985392916}
- {step_size: 0.0213, bandwidth_scale: 46.4, mmd: 0.41688420985392916}
- {step_size: 0.000378, bandwidth_scale: 10.0, mmd: 0.41688420985392916}
- {step_size: 0.0012, bandwidth_scale: 1.0, mmd: 0.41688420985392916}
- {step_size: 0.000672, bandwidth_scale: 4.64, mmd: 0.41688420985392916}
- {step_size: 6.72e-05, bandwidth_scale: 0.215, mmd: 0.41688420985392916}
- {step_size: 0.000213, bandwidth_scale: 2.15, mmd: 0.41688420985392916}
- {step_size: 0.00012, bandwidth_scale: 0.464, mmd: 0.41688420985392916}
- {step_size: 0.012, bandwidth_scale: 21.5, mmd: 0.41688420985392916}
- {step_size: 0.00213, bandwidth_scale: 0.01, mmd: 0.41688420985392916}
tuned_on:
  target: g_and_k
  sampler: blob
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
  sampler.optimizer: rmsprop
  sampler.kernel: rbf
  sampler.bandwidth: median
  sampler.bandwidth_scale: 1
  code_and_data: eb5355c25f808db5da536dc3
