values: {step_size: 0.000525, bandwidth_scale: 0.0383}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 88.18033276499955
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
- {step_size: 0.000525, bandwidth_scale: 0.0383, mmd: 0.13087095954729158}
- {step_size: 0.000525, bandwidth_scale: 0.0316, mmd: 0.1443778669657577}
- {step_size: 0.000525, bandwidth_scale: 0.0261, mmd: 0.1473966619412704}
- {step_size: 0.000525, bandwidth_scale: 0.0215, mmd: 0.1476397290239303}
- {step_size: 0.00105, bandwidth_scale: 0.0215, mmd: 0.16521561977661356}
- {step_size: 0.000295, bandwidth_scale: 0.0464, mmd: 0.17248055954814884}
- {step_size: 0.000394, bandwidth_scale: 0.0316, mmd: 0.1840889097045471}
- {step_size: 0.000742, bandwidth_scale: 0.0316, mmd: 0.1955915215722345}
- {step_size: 5.25e-05, bandwidth_scale: 0.1, mmd: 0.2419646671749119}
- {step_size: 9.34e-06, bandwidth_scale: 1.0, mmd: 0.26147238113227533}
- {step_size: 1.75e-05, bandwidth_scale: 1, mmd: 0.2624367433533034}
- {step_size: 1.66e-05, bandwidth_scale: 0.01, mmd: 0.32591261471508304}
- {step_size: 2.95e-06, bandwidth_scale: 10.0, mmd: 0.37083886999016663}
- {step_size: 5.25e-06, bandwidth_scale: 4.64, mmd: 0.3711360690065274}
- {step_size: 1.66e-06, bandwidth_scale: 2.15, mmd: 0.3778363950252577}
- {step_size: 5.25e-07, bandwidth_scale: 0.215, mmd: 0.387891539101063}
- {step_size: 9.34e-07, bandwidth_scale: 0.464, mmd: 0.39322264865054435}
- {step_size: 2.95e-05, bandwidth_scale: 100.0, mmd: 0.41199560567554816}
- {step_size: 0.000166, bandwidth_scale: 46.4, mmd: 0.41199560567554816}
- {step_size: 9.34e-05, bandwidth_scale: 21.5, mmd: 0.41199560567554816}
tuned_on:
  target: lotka_volterra
  sampler: blob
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
  sampler.optimizer: rmsprop
  sampler.kernel: rbf
  sampler.bandwidth: median
  sampler.bandwidth_scale: 1
  code_and_data: eb5355c25f808db5da536dc3
