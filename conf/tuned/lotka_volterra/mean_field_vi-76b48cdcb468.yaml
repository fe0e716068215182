values: {step_size: 5.3e-08}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 80.61687436699503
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
- {step_size: 5.3e-08, mmd: 0.29020431683372977}
- {step_size: 5.22e-08, mmd: 0.2902196160560889}
- {step_size: 5.46e-08, mmd: 0.29022081257266796}
- {step_size: 5.79e-08, mmd: 0.2902247355988193}
- {step_size: 5.14e-08, mmd: 0.2902282995693342}
- {step_size: 6.14e-08, mmd: 0.2902563458461056}
- {step_size: 4.83e-08, mmd: 0.2902808730735042}
- {step_size: 4.28e-08, mmd: 0.2904079531095477}
- {step_size: 3.36e-08, mmd: 0.2908403967299227}
- {step_size: 8.86e-08, mmd: 0.2911345422822775}
- {step_size: 2.07e-08, mmd: 0.2921129829173069}
- {step_size: 1.44e-07, mmd: 0.2936865878598578}
- {step_size: 1.28e-08, mmd: 0.2938244479747766}
- {step_size: 2.33e-07, mmd: 0.29455596540321594}
- {step_size: 7.87e-09, mmd: 0.2961950095344599}
- {step_size: 4.85e-09, mmd: 0.29695591453419545}
- {step_size: 2.99e-09, mmd: 0.30299188907456354}
- {step_size: 1.84e-09, mmd: 0.3309465609784212}
- {step_size: 6.14e-07, mmd: 0.41199560567554816}
- {step_size: 3.78e-07, mmd: 0.41199560567554816}
tuned_on:
  target: lotka_volterra
  sampler: mean_field_vi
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
