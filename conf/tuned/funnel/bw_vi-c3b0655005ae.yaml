values: {step_size: 0.0094}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 0.7508467050101899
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
- {step_size: 0.0094, mmd: 0.271052195552812}
- {step_size: 0.00998, mmd: 0.2710529661244351}
- {step_size: 0.00912, mmd: 0.27105324371569794}
- {step_size: 0.00885, mmd: 0.2710553200497158}
- {step_size: 0.0106, mmd: 0.2710574842804936}
- {step_size: 0.0113, mmd: 0.2710660828545915}
- {step_size: 0.00785, mmd: 0.27107651970745167}
- {step_size: 0.0127, mmd: 0.2710914396200167}
- {step_size: 0.00544, mmd: 0.2713712368901928}
- {step_size: 0.0207, mmd: 0.2713731379517294}
- {step_size: 0.00484, mmd: 0.271599543781902}
- {step_size: 0.0335, mmd: 0.2721588921774101}
- {step_size: 0.00298, mmd: 0.273956712637187}
- {step_size: 0.0544, mmd: 0.2740800296701365}
- {step_size: 0.00184, mmd: 0.27942904149976505}
- {step_size: 0.00113, mmd: 0.28763160193773774}
- {step_size: 0.000697, mmd: 0.29601213683094085}
- {step_size: 0.00043, mmd: 0.3019724740645964}
- {step_size: 0.000265, mmd: 0.3046490380798903}
- {step_size: 0.000163, mmd: 0.3049122437196352}
tuned_on: {target: funnel, sampler: bw_vi, n_particles: 256, target.dim: 2, target.sd: 3,
  target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
