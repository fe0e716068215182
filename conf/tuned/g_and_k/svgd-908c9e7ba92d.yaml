values: {step_size: 0.0104, bandwidth_scale: 21.5}
cost:
  trials: 20
  seeds: 2
  grad_evals: 5120000.0
  seconds: 40.683536457005175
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
- {step_size: 0.0104, bandwidth_scale: 21.5, mmd: 0.07125574999190086}
- {step_size: 0.0104, bandwidth_scale: 26.1, mmd: 0.07130832556856331}
- {step_size: 0.012, bandwidth_scale: 21.5, mmd: 0.07195519027962008}
- {step_size: 0.012, bandwidth_scale: 31.6, mmd: 0.07220512478375603}
- {step_size: 0.00898, bandwidth_scale: 21.5, mmd: 0.07257364764824101}
- {step_size: 0.012, bandwidth_scale: 14.7, mmd: 0.07321407651465664}
- {step_size: 0.016, bandwidth_scale: 21.5, mmd: 0.07328230968770938}
- {step_size: 0.0213, bandwidth_scale: 46.4, mmd: 0.08497274040373828}
- {step_size: 0.00224, bandwidth_scale: 1, mmd: 0.0887347325149164}
- {step_size: 0.00378, bandwidth_scale: 100.0, mmd: 0.10089821618957034}
- {step_size: 0.0012, bandwidth_scale: 1.0, mmd: 0.30581556572046875}
- {step_size: 0.0672, bandwidth_scale: 0.0215, mmd: 0.3616582853653707}
- {step_size: 0.00672, bandwidth_scale: 0.1, mmd: 0.3629382718644525}
- {step_size: 0.0378, bandwidth_scale: 0.0464, mmd: 0.3707743416147349}
- {step_size: 0.000378, bandwidth_scale: 10.0, mmd: 0.41688420985392916}
- {step_size: 0.000672, bandwidth_scale: 4.64, mmd: 0.41688420985392916}
- {step_size: 6.72e-05, bandwidth_scale: 0.215, mmd: 0.41688420985392916}
- {step_size: 0.000213, bandwidth_scale: 2.15, mmd: 0.41688420985392916}
- {step_size: 0.00012, bandwidth_scale: 0.464, mmd: 0.41688420985392916}
- {step_size: 0.00213, bandwidth_scale: 0.01, mmd: 0.41688420985392916}
tuned_on:
  target: g_and_k
  sampler: svgd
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
  sampler.linear: false
  sampler.bandwidth: median
  sampler.bandwidth_scale: 1
  sampler.batch_size: null
  code_and_data: eb5355c25f808db5da536dc3
