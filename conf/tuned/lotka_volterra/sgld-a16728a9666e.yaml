values: {step_size: 2.54e-08}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 81.67679686899646
  metric: mmd
  keys: [step_size]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.01, 30]
trials:
- {step_size: 2.54e-08, mmd: 0.1922585972163666}
- {step_size: 2.58e-08, mmd: 0.19289637219308214}
- {step_size: 2.63e-08, mmd: 0.19334576240644716}
- {step_size: 2.74e-08, mmd: 0.19361814489224033}
- {step_size: 5.12e-08, mmd: 0.19811618362773858}
- {step_size: 1.35e-08, mmd: 0.19819179165724812}
- {step_size: 9.97e-08, mmd: 0.19831196503376783}
- {step_size: 2.86e-08, mmd: 0.199020187965633}
- {step_size: 2.46e-08, mmd: 0.1990958566447326}
- {step_size: 1.94e-07, mmd: 0.20057600972670586}
- {step_size: 3.11e-08, mmd: 0.20072765881117483}
- {step_size: 3.67e-08, mmd: 0.20744753052148873}
- {step_size: 6.91e-09, mmd: 0.21159672631150295}
- {step_size: 3.55e-09, mmd: 0.2256725848774826}
- {step_size: 1.82e-09, mmd: 0.23443966525107945}
- {step_size: 9.34e-10, mmd: 0.24611217954098416}
- {step_size: 4.79e-10, mmd: 0.2563343362885617}
- {step_size: 2.46e-10, mmd: 0.28307627941063673}
- {step_size: 3.79e-07, mmd: 0.39666512643600454}
- {step_size: 7.38e-07, mmd: 0.41199560567554816}
tuned_on:
  target: lotka_volterra
  sampler: sgld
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
  sampler.batch_size: auto
  code_and_data: eb5355c25f808db5da536dc3
