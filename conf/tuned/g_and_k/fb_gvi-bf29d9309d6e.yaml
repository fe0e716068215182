values: {step_size: 0.00128}
cost:
  trials: 20
  seeds: 2
  grad_evals: 5120000.0
  seconds: 38.84079042202029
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
- {step_size: 0.00128, mmd: 0.09984719136600637}
- {step_size: 0.00125, mmd: 0.10033356543527353}
- {step_size: 0.0012, mmd: 0.10095014229023913}
- {step_size: 0.00131, mmd: 0.1032298196498852}
- {step_size: 0.00144, mmd: 0.10338073790478455}
- {step_size: 0.0011, mmd: 0.10400895749856388}
- {step_size: 0.001, mmd: 0.10450450805203086}
- {step_size: 0.00184, mmd: 0.10453893710232308}
- {step_size: 0.00234, mmd: 0.10500468199360609}
- {step_size: 0.00616, mmd: 0.10530895838657048}
- {step_size: 0.0038, mmd: 0.10742626892077595}
- {step_size: 0.000889, mmd: 0.10754839098966121}
- {step_size: 0.01, mmd: 0.13831366303075981}
- {step_size: 0.000548, mmd: 0.15413863150080098}
- {step_size: 0.000338, mmd: 0.2280122032626029}
- {step_size: 0.000208, mmd: 0.27198848723184244}
- {step_size: 0.000128, mmd: 0.31670583261936236}
- {step_size: 7.9e-05, mmd: 0.35361427167340076}
- {step_size: 4.87e-05, mmd: 0.3814256898541541}
- {step_size: 3.0e-05, mmd: 0.41688420985392916}
tuned_on:
  target: g_and_k
  sampler: fb_gvi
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
