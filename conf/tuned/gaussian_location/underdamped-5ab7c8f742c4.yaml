values: {step_size: 0.0226}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 4.231797436994384
  metric: mmd
  keys: [step_size]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.1, 10]
trials:
- {step_size: 0.0226, mmd: 0.040915521940834074}
- {step_size: 0.0221, mmd: 0.040949914882406346}
- {step_size: 0.0211, mmd: 0.04265910031542038}
- {step_size: 0.0229, mmd: 0.042682427139494855}
- {step_size: 0.0232, mmd: 0.04313455530969035}
- {step_size: 0.0256, mmd: 0.04536688203405424}
- {step_size: 0.00668, mmd: 0.04749605588123074}
- {step_size: 0.00455, mmd: 0.051499771525941596}
- {step_size: 0.0981, mmd: 0.05201830950743483}
- {step_size: 0.0455, mmd: 0.0522529549645698}
- {step_size: 0.0144, mmd: 0.05299055745229582}
- {step_size: 0.031, mmd: 0.053008196412473244}
- {step_size: 0.00981, mmd: 0.053355738252486795}
- {step_size: 0.0192, mmd: 0.05388440039268427}
- {step_size: 0.0174, mmd: 0.05475364590310053}
- {step_size: 0.0668, mmd: 0.05580121564734672}
- {step_size: 0.144, mmd: 0.06227237036250802}
- {step_size: 0.0031, mmd: 0.06649836125839759}
- {step_size: 0.00211, mmd: 0.089682112631336}
- {step_size: 0.00144, mmd: 0.11383132082867675}
tuned_on: {target: gaussian_location, sampler: underdamped, n_particles: 256, target.posterior: pcuq,
  target.misspecified: false, target.data: null, target.test_data: null, target.n_observations: 1000,
  target.beta: null, target.noise_sd: 1, target.prior_sd: 2, target.length_scale: 1,
  target.start.mean: 0, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.friction: null, code_and_data: eb5355c25f808db5da536dc3}
