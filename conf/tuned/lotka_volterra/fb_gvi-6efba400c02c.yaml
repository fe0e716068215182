values: {step_size: 5.96e-08}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 77.27266158900056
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
- {step_size: 5.96e-08, mmd: 0.2513384481902441}
- {step_size: 6.05e-08, mmd: 0.25134122704651557}
- {step_size: 5.79e-08, mmd: 0.251341667494344}
- {step_size: 6.14e-08, mmd: 0.25134233737313505}
- {step_size: 6.73e-08, mmd: 0.25134496969055026}
- {step_size: 5.87e-08, mmd: 0.25134557157588583}
- {step_size: 7.38e-08, mmd: 0.2513567052450237}
- {step_size: 5.46e-08, mmd: 0.25136776201189054}
- {step_size: 8.86e-08, mmd: 0.25144363863080077}
- {step_size: 1.44e-07, mmd: 0.251841052983123}
- {step_size: 3.36e-08, mmd: 0.2523228164326684}
- {step_size: 2.33e-07, mmd: 0.25243579835957874}
- {step_size: 2.07e-08, mmd: 0.25504584133390884}
- {step_size: 1.84e-09, mmd: 0.2584434908065981}
- {step_size: 1.28e-08, mmd: 0.25868858022094765}
- {step_size: 2.99e-09, mmd: 0.25979192139306845}
- {step_size: 7.87e-09, mmd: 0.2610046194968681}
- {step_size: 4.85e-09, mmd: 0.26100822216675507}
- {step_size: 3.78e-07, mmd: 0.3967993615794667}
- {step_size: 6.14e-07, mmd: 0.41199560567554816}
tuned_on:
  target: lotka_volterra
  sampler: fb_gvi
  n_particles: 64
  target.posterior: pcuq
  target.misspecified: false
  target.data: null
  target.test_data: null
  target.initial: 10
  target.beta: null
  target.noise_sd: 1
  target.prior_mean: 0
  target.prior_sd: 1
  target.length_scale: 0.31622776601683794
  target.solver_step: 0.55
  target.start.mean: [-2, -4]
  target.start.sd: 0.02
  n_steps: 1000
  max_grad_evals: 256000.0
  precision: float32
  sampler.step_size: null
  code_and_data: eb5355c25f808db5da536dc3
