values: {step_size: 0.0208}
cost:
  trials: 20
  seeds: 2
  grad_evals: 4709504.0
  seconds: 36.94184802499694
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
- {step_size: 0.0208, mmd: 0.08652130762705208}
- {step_size: 0.0203, mmd: 0.08659594538374872}
- {step_size: 0.0205, mmd: 0.08681739094193366}
- {step_size: 0.0198, mmd: 0.08683796747556966}
- {step_size: 0.0213, mmd: 0.08739836854909966}
- {step_size: 0.0193, mmd: 0.08798180610792763}
- {step_size: 0.0234, mmd: 0.0897331902469237}
- {step_size: 0.016, mmd: 0.09344114421881408}
- {step_size: 0.0284, mmd: 0.10709266125344902}
- {step_size: 0.0132, mmd: 0.10768518671693458}
- {step_size: 0.00897, mmd: 0.16239678606302904}
- {step_size: 0.00611, mmd: 0.24424140090761182}
- {step_size: 0.00416, mmd: 0.32900016492705475}
- {step_size: 0.00284, mmd: 0.3882114386056758}
- {step_size: 0.000897, mmd: 0.41688420985392916}
- {step_size: 0.00193, mmd: 0.41688420985392916}
- {step_size: 0.00132, mmd: 0.41688420985392916}
- {step_size: 0.0416, mmd: .inf}
- {step_size: 0.0897, mmd: .inf}
- {step_size: 0.0611, mmd: .inf}
tuned_on:
  target: g_and_k
  sampler: underdamped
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
  sampler.friction: null
  code_and_data: eb5355c25f808db5da536dc3
