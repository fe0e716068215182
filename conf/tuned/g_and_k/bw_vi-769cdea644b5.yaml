values: {step_size: 0.0038}
cost:
  trials: 20
  seeds: 2
  grad_evals: 5030016.0
  seconds: 37.92207624597904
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
- {step_size: 0.0038, mmd: 0.09845302548093272}
- {step_size: 0.00337, mmd: 0.0988170284386222}
- {step_size: 0.00358, mmd: 0.09936900202914631}
- {step_size: 0.00298, mmd: 0.09944152089532543}
- {step_size: 0.00404, mmd: 0.10150347391747724}
- {step_size: 0.00484, mmd: 0.1016359833546278}
- {step_size: 0.00429, mmd: 0.10205809653029757}
- {step_size: 0.00234, mmd: 0.10299452389943883}
- {step_size: 0.00144, mmd: 0.10456340367480456}
- {step_size: 0.001, mmd: 0.11124604087782156}
- {step_size: 0.000889, mmd: 0.11687713873609763}
- {step_size: 0.000548, mmd: 0.16585168558297714}
- {step_size: 0.000338, mmd: 0.23687138930051793}
- {step_size: 0.000208, mmd: 0.29167563426377213}
- {step_size: 0.000128, mmd: 0.3315994158199548}
- {step_size: 7.9e-05, mmd: 0.3649642328610828}
- {step_size: 4.87e-05, mmd: 0.39441735293692193}
- {step_size: 0.00616, mmd: 0.41688420985392916}
- {step_size: 3.0e-05, mmd: 0.41688420985392916}
- {step_size: 0.01, mmd: .inf}
tuned_on:
  target: g_and_k
  sampler: bw_vi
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
