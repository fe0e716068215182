values: {step_size: 0.01}
cost:
  trials: 20
  seeds: 2
  grad_evals: 5120000.0
  seconds: 39.003409439008465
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
- {step_size: 0.01, mmd: 0.18984919635087616}
- {step_size: 0.0109, mmd: 0.1917053877468668}
- {step_size: 0.00886, mmd: 0.19194181465676993}
- {step_size: 0.00785, mmd: 0.1942174246335561}
- {step_size: 0.00616, mmd: 0.1969594168954708}
- {step_size: 0.0038, mmd: 0.19812543465426696}
- {step_size: 0.0119, mmd: 0.19939931300667252}
- {step_size: 0.00234, mmd: 0.20026980357404364}
- {step_size: 0.00144, mmd: 0.20331088047132512}
- {step_size: 0.001, mmd: 0.20777059528822778}
- {step_size: 0.000889, mmd: 0.2100830096105932}
- {step_size: 0.000548, mmd: 0.22617760509523774}
- {step_size: 0.0141, mmd: 0.23775191816109253}
- {step_size: 0.000338, mmd: 0.25469329678355423}
- {step_size: 0.000208, mmd: 0.293804605614927}
- {step_size: 0.000128, mmd: 0.3365895316399332}
- {step_size: 7.9e-05, mmd: 0.37654817291216736}
- {step_size: 0.02, mmd: 0.37971103995412103}
- {step_size: 4.87e-05, mmd: 0.41092532832564754}
- {step_size: 3.0e-05, mmd: 0.41688420985392916}
tuned_on:
  target: g_and_k
  sampler: mean_field_vi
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
