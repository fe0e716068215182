values: {step_size: 0.00718}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 5.105152023004848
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
- {step_size: 0.00718, mmd: 0.05817978931678521}
- {step_size: 0.00707, mmd: 0.058179898616614115}
- {step_size: 0.00729, mmd: 0.0581801510906995}
- {step_size: 0.00686, mmd: 0.05818138600913002}
- {step_size: 0.00752, mmd: 0.05818247125104346}
- {step_size: 0.00775, mmd: 0.05818710675325543}
- {step_size: 0.00608, mmd: 0.05819992801434316}
- {step_size: 0.00375, mmd: 0.0583418098216565}
- {step_size: 0.0026, mmd: 0.058440434523472654}
- {step_size: 0.00987, mmd: 0.058463276353827746}
- {step_size: 0.00231, mmd: 0.05846639063537999}
- {step_size: 0.00142, mmd: 0.05854315519655143}
- {step_size: 0.000878, mmd: 0.05858450615618785}
- {step_size: 0.000541, mmd: 0.058604122611140855}
- {step_size: 0.000333, mmd: 0.05860885485549036}
- {step_size: 0.000205, mmd: 0.05862851839352565}
- {step_size: 0.000127, mmd: 0.05897751586667354}
- {step_size: 7.8e-05, mmd: 0.061059167781272045}
- {step_size: 0.016, mmd: 0.21597761259817416}
- {step_size: 0.026, mmd: 0.3702316614615794}
tuned_on: {target: gaussian_location, sampler: bw_vi, n_particles: 256, target.posterior: pcuq,
  target.misspecified: false, target.data: null, target.test_data: null, target.n_observations: 1000,
  target.beta: null, target.noise_sd: 1, target.prior_sd: 2, target.length_scale: 1,
  target.start.mean: 0, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
