values: {step_size: 0.0378, bandwidth_scale: 0.0316}
cost:
  trials: 20
  seeds: 2
  grad_evals: 5118464.0
  seconds: 73.1002574540089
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
- {step_size: 0.0378, bandwidth_scale: 0.0316, mmd: 0.31154291463513883}
- {step_size: 0.0284, bandwidth_scale: 0.0316, mmd: 0.31405734794345513}
- {step_size: 0.0378, bandwidth_scale: 0.0383, mmd: 0.3150814639146634}
- {step_size: 0.0378, bandwidth_scale: 0.0464, mmd: 0.31993261571757003}
- {step_size: 0.0436, bandwidth_scale: 0.0316, mmd: 0.32201490508334973}
- {step_size: 0.0378, bandwidth_scale: 0.0261, mmd: 0.3299408098095069}
- {step_size: 0.00672, bandwidth_scale: 0.1, mmd: 0.3407575850307621}
- {step_size: 0.00213, bandwidth_scale: 0.01, mmd: 0.3712037619199326}
- {step_size: 0.00224, bandwidth_scale: 1, mmd: 0.38012741130486327}
- {step_size: 0.00378, bandwidth_scale: 100.0, mmd: 0.4096898873630682}
- {step_size: 0.0213, bandwidth_scale: 46.4, mmd: 0.41688420985392916}
- {step_size: 0.000378, bandwidth_scale: 10.0, mmd: 0.41688420985392916}
- {step_size: 0.0012, bandwidth_scale: 1.0, mmd: 0.41688420985392916}
- {step_size: 0.000672, bandwidth_scale: 4.64, mmd: 0.41688420985392916}
- {step_size: 6.72e-05, bandwidth_scale: 0.215, mmd: 0.41688420985392916}
- {step_size: 0.000213, bandwidth_scale: 2.15, mmd: 0.41688420985392916}
- {step_size: 0.00012, bandwidth_scale: 0.464, mmd: 0.41688420985392916}
- {step_size: 0.012, bandwidth_scale: 21.5, mmd: 0.41688420985392916}
- {step_size: 0.0672, bandwidth_scale: 0.0215, mmd: .inf}
- {step_size: 0.0504, bandwidth_scale: 0.0464, mmd: .inf}
tuned_on:
  target: g_and_k
  sampler: ksd_descent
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
  sampler.kernel: imq
  sampler.bandwidth: median
  sampler.bandwidth_scale: 1
  code_and_data: eb5355c25f808db5da536dc3
