values: {step_size: 0.00354}
cost:
  trials: 20
  seeds: 2
  grad_evals: 5120000.0
  seconds: 51.318421015979766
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
- {step_size: 0.00354, mmd: 0.07557502355824704}
- {step_size: 0.00314, mmd: 0.07588275234778011}
- {step_size: 0.00399, mmd: 0.07605191285085332}
- {step_size: 0.00333, mmd: 0.0764910894850028}
- {step_size: 0.00376, mmd: 0.07685450798135969}
- {step_size: 0.0381, mmd: 0.07951978562404585}
- {step_size: 0.00279, mmd: 0.08088613829150285}
- {step_size: 0.0022, mmd: 0.0811535071154688}
- {step_size: 0.0147, mmd: 0.08133821749760453}
- {step_size: 0.00449, mmd: 0.08280826380505849}
- {step_size: 0.00137, mmd: 0.08282273035645338}
- {step_size: 0.00569, mmd: 0.08448290676718256}
- {step_size: 0.00127, mmd: 0.08485177414526948}
- {step_size: 0.0237, mmd: 0.0874495028702719}
- {step_size: 0.00915, mmd: 0.08929983313463424}
- {step_size: 0.00085, mmd: 0.09396194052258633}
- {step_size: 0.000529, mmd: 0.12103125032996621}
- {step_size: 0.000329, mmd: 0.16464621025980275}
- {step_size: 0.000204, mmd: 0.22177117609403274}
- {step_size: 0.000127, mmd: 0.2774202314900056}
tuned_on:
  target: g_and_k
  sampler: mala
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
  sampler.ramp_steps: 50
  sampler.n_chains: null
  code_and_data: eb5355c25f808db5da536dc3
