values: {step_size: 0.00316, rate: 0.07}
cost:
  trials: 20
  seeds: 2
  grad_evals: 5120000.0
  seconds: 51.54093770300278
  metric: mmd
  keys: [step_size, rate]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.03, 10]
    rate:
      range: [0.03, 10]
trials:
- {step_size: 0.00316, rate: 0.07, mmd: 0.0851204734863514}
- {step_size: 0.00316, rate: 0.062, mmd: 0.08562963096470978}
- {step_size: 0.00402, rate: 0.062, mmd: 0.08774214893185499}
- {step_size: 0.00402, rate: 0.0487, mmd: 0.08821346135608399}
- {step_size: 0.00248, rate: 0.079, mmd: 0.08847631481502669}
- {step_size: 0.00402, rate: 0.0382, mmd: 0.09069364490660872}
- {step_size: 0.00569, rate: 0.0487, mmd: 0.1036029443556145}
- {step_size: 0.000941, rate: 3.8, mmd: 0.10877303604386555}
- {step_size: 0.00153, rate: 6.16, mmd: 0.11148381052370857}
- {step_size: 0.00058, rate: 0.128, mmd: 0.11231584677006838}
- {step_size: 0.000402, rate: null, mmd: 0.11611277879864992}
- {step_size: 0.000357, rate: 10.0, mmd: 0.1331831292877787}
- {step_size: 0.00804, rate: 0.0487, mmd: 0.14540296379151313}
- {step_size: 0.00022, rate: 0.03, mmd: 0.2099943252195005}
- {step_size: 0.000136, rate: 0.548, mmd: 0.2622925258073859}
- {step_size: 8.36e-05, rate: 1.44, mmd: 0.31154418146666407}
- {step_size: 5.15e-05, rate: 2.34, mmd: 0.35105026417671886}
- {step_size: 3.18e-05, rate: 0.889, mmd: 0.38342918126349845}
- {step_size: 1.96e-05, rate: 0.338, mmd: 0.41373298407419284}
- {step_size: 1.21e-05, rate: 0.208, mmd: 0.41688420985392916}
tuned_on:
  target: g_and_k
  sampler: birth_death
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
  sampler.rate: null
  sampler.bandwidth: null
  code_and_data: eb5355c25f808db5da536dc3
