values: {step_size: 0.00718}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 5.297817414983001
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
- {step_size: 0.00718, mmd: 0.05818011572842733}
- {step_size: 0.00707, mmd: 0.05818033626057856}
- {step_size: 0.00729, mmd: 0.058180408648020585}
- {step_size: 0.00686, mmd: 0.058181980069387955}
- {step_size: 0.00752, mmd: 0.058182561940147384}
- {step_size: 0.00775, mmd: 0.05818703913461346}
- {step_size: 0.00608, mmd: 0.05820103027946461}
- {step_size: 0.00375, mmd: 0.0583441632257036}
- {step_size: 0.0026, mmd: 0.058442668890382306}
- {step_size: 0.00987, mmd: 0.05846095736341785}
- {step_size: 0.00231, mmd: 0.05846845657292514}
- {step_size: 0.00142, mmd: 0.05854431578814101}
- {step_size: 0.000878, mmd: 0.05858498777328329}
- {step_size: 0.000541, mmd: 0.05860421461315604}
- {step_size: 0.000333, mmd: 0.05860892666557439}
- {step_size: 0.000205, mmd: 0.058628803033397264}
- {step_size: 0.000127, mmd: 0.05897912164760233}
- {step_size: 7.8e-05, mmd: 0.061063040433236904}
- {step_size: 0.016, mmd: 0.30884708506054165}
- {step_size: 0.026, mmd: 0.41960994098810817}
tuned_on: {target: gaussian_location, sampler: fb_gvi, n_particles: 256, target.posterior: pcuq,
  target.misspecified: false, target.data: null, target.test_data: null, target.n_observations: 1000,
  target.beta: null, target.noise_sd: 1, target.prior_sd: 2, target.length_scale: 1,
  target.start.mean: 0, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
