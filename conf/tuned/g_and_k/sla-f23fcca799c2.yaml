values: {step_size: 0.00112}
cost:
  trials: 20
  seeds: 2
  grad_evals: 5154944.0
  seconds: 34.59248929500609
  metric: mmd
  keys: [step_size]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.1, 30]
trials:
- {step_size: 0.00112, mmd: 0.1567627701718527}
- {step_size: 0.0018, mmd: 0.15712351816877645}
- {step_size: 0.00126, mmd: 0.15735344051862407}
- {step_size: 0.00119, mmd: 0.16025875687770985}
- {step_size: 0.00106, mmd: 0.16474395986079982}
- {step_size: 0.00142, mmd: 0.17214381363232178}
- {step_size: 0.000994, mmd: 0.17540005530961483}
- {step_size: 0.0029, mmd: 0.1769167861203395}
- {step_size: 0.00466, mmd: 0.18098358202015857}
- {step_size: 0.000883, mmd: 0.18125127609409067}
- {step_size: 0.000696, mmd: 0.1907655042209228}
- {step_size: 0.000433, mmd: 0.2291698012394986}
- {step_size: 0.000402, mmd: 0.23357019184449976}
- {step_size: 0.000269, mmd: 0.2729301260421168}
- {step_size: 0.000167, mmd: 0.31365879143486763}
- {step_size: 0.000104, mmd: 0.3388338775831768}
- {step_size: 6.47e-05, mmd: 0.3718114615364222}
- {step_size: 4.02e-05, mmd: 0.4026501454647762}
- {step_size: 0.0121, mmd: .inf}
- {step_size: 0.0075, mmd: .inf}
tuned_on:
  target: g_and_k
  sampler: sla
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
  sampler.tolerance: 0.001
  sampler.max_iterations: 50
  code_and_data: eb5355c25f808db5da536dc3
