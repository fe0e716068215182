values: {step_size: 0.0162}
cost:
  trials: 20
  seeds: 2
  grad_evals: 4404992.0
  seconds: 33.26105290500527
  metric: mmd
  keys: [step_size]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.1, 10]
trials:
- {step_size: 0.0162, mmd: 0.07461557637359223}
- {step_size: 0.0158, mmd: 0.0747996109120172}
- {step_size: 0.0166, mmd: 0.0748410316906064}
- {step_size: 0.0151, mmd: 0.07500274526865762}
- {step_size: 0.0174, mmd: 0.07517453496828568}
- {step_size: 0.0144, mmd: 0.07539241320416509}
- {step_size: 0.0191, mmd: 0.07596359624271043}
- {step_size: 0.0131, mmd: 0.07693556175017993}
- {step_size: 0.0232, mmd: 0.07768697750434786}
- {step_size: 0.0341, mmd: 0.08035966394704498}
- {step_size: 0.0108, mmd: 0.08440068929726638}
- {step_size: 0.05, mmd: 0.09200904115120229}
- {step_size: 0.0734, mmd: 0.10423418063061221}
- {step_size: 0.108, mmd: 0.1164387401446455}
- {step_size: 0.00734, mmd: 0.12062346128074405}
- {step_size: 0.005, mmd: 0.17693962845172553}
- {step_size: 0.232, mmd: .inf}
- {step_size: 0.5, mmd: .inf}
- {step_size: 0.341, mmd: .inf}
- {step_size: 0.158, mmd: .inf}
tuned_on:
  target: g_and_k
  sampler: aldi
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
  sampler.adaptive: true
  code_and_data: eb5355c25f808db5da536dc3
