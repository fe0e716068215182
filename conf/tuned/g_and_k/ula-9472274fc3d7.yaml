values: {step_size: 0.00153}
cost:
  trials: 20
  seeds: 2
  grad_evals: 5120000.0
  seconds: 41.05062860901671
  metric: mmd
  keys: [step_size]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.03, 10]
trials:
- {step_size: 0.00153, mmd: 0.09108939562342105}
- {step_size: 0.00144, mmd: 0.0913065327719691}
- {step_size: 0.00135, mmd: 0.09173643658620606}
- {step_size: 0.00163, mmd: 0.09234119578231267}
- {step_size: 0.00173, mmd: 0.09323329844996336}
- {step_size: 0.0012, mmd: 0.09488367284001631}
- {step_size: 0.00195, mmd: 0.09644308652032411}
- {step_size: 0.000941, mmd: 0.10281041427550291}
- {step_size: 0.00248, mmd: 0.10499187708854069}
- {step_size: 0.00058, mmd: 0.13034098512135095}
- {step_size: 0.000402, mmd: 0.161840804309354}
- {step_size: 0.000357, mmd: 0.1731918146392371}
- {step_size: 0.00022, mmd: 0.22605951005583658}
- {step_size: 0.000136, mmd: 0.281950374994342}
- {step_size: 8.36e-05, mmd: 0.3322088752345794}
- {step_size: 5.15e-05, mmd: 0.37211380209949896}
- {step_size: 3.18e-05, mmd: 0.4015925620430596}
- {step_size: 1.21e-05, mmd: 0.41688420985392916}
- {step_size: 1.96e-05, mmd: 0.41688420985392916}
- {step_size: 0.00402, mmd: .inf}
tuned_on:
  target: g_and_k
  sampler: ula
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
  code_and_data: eb5355c25f808db5da536dc3
