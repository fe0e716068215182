values: {step_size: 1.56e-06, bandwidth_scale: 0.0464}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10248128.0
  seconds: 85.52245863099597
  metric: mmd
  keys: [step_size, bandwidth_scale]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.03, 30]
    bandwidth_scale:
      range: [0.01, 100]
trials:
- {step_size: 1.56e-06, bandwidth_scale: 0.0464, mmd: 0.1977245584049927}
- {step_size: 1.56e-06, bandwidth_scale: 0.0316, mmd: 0.1980210844225186}
- {step_size: 1.35e-06, bandwidth_scale: 0.0464, mmd: 0.19805768853085695}
- {step_size: 2.08e-06, bandwidth_scale: 0.0464, mmd: 0.19911220045476583}
- {step_size: 1.56e-06, bandwidth_scale: 0.0383, mmd: 0.19942826524980053}
- {step_size: 1.8e-06, bandwidth_scale: 0.0464, mmd: 0.1996952191275171}
- {step_size: 1.56e-06, bandwidth_scale: 0.0681, mmd: 0.2168782005462584}
- {step_size: 3.69e-06, bandwidth_scale: 0.0215, mmd: 0.22012194655133727}
- {step_size: 3.69e-09, bandwidth_scale: 0.215, mmd: 0.23336653813062366}
- {step_size: 1.17e-08, bandwidth_scale: 2.15, mmd: 0.23402775716822533}
- {step_size: 6.56e-09, bandwidth_scale: 0.464, mmd: 0.24172617932322554}
- {step_size: 2.08e-08, bandwidth_scale: 10.0, mmd: 0.25672787887149284}
- {step_size: 3.69e-07, bandwidth_scale: 0.1, mmd: 0.25946626999063693}
- {step_size: 1.17e-07, bandwidth_scale: 0.01, mmd: 0.291987373424058}
- {step_size: 3.69e-08, bandwidth_scale: 4.64, mmd: 0.29205108448467687}
- {step_size: 6.56e-08, bandwidth_scale: 1.0, mmd: 0.2958913471369635}
- {step_size: 1.23e-07, bandwidth_scale: 1, mmd: 0.3032608327212929}
- {step_size: 2.08e-07, bandwidth_scale: 100.0, mmd: 0.41199560567554816}
- {step_size: 1.17e-06, bandwidth_scale: 46.4, mmd: 0.41199560567554816}
- {step_size: 6.56e-07, bandwidth_scale: 21.5, mmd: 0.41199560567554816}
tuned_on:
  target: lotka_volterra
  sampler: jko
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
  sampler.bandwidth: median
  sampler.bandwidth_scale: 1
  sampler.tolerance: 0.01
  sampler.max_iterations: 20
  code_and_data: eb5355c25f808db5da536dc3
