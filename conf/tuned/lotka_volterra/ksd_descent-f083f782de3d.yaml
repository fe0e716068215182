values: {step_size: 7.0e-05, bandwidth_scale: 0.0562}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 119.09366366398899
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
- {step_size: 7.0e-05, bandwidth_scale: 0.0562, mmd: 0.272205220701423}
- {step_size: 7.0e-05, bandwidth_scale: 0.0681, mmd: 0.2737728366387113}
- {step_size: 8.09e-05, bandwidth_scale: 0.0681, mmd: 0.2738986183402594}
- {step_size: 7.0e-05, bandwidth_scale: 0.0825, mmd: 0.27564526080635376}
- {step_size: 5.25e-05, bandwidth_scale: 0.0681, mmd: 0.2778019011284375}
- {step_size: 5.25e-05, bandwidth_scale: 0.1, mmd: 0.283063999077239}
- {step_size: 3.94e-05, bandwidth_scale: 0.1, mmd: 0.2902127433726609}
- {step_size: 0.000295, bandwidth_scale: 0.0464, mmd: 0.2918785955874138}
- {step_size: 1.66e-05, bandwidth_scale: 0.01, mmd: 0.29307077885819244}
- {step_size: 1.75e-05, bandwidth_scale: 1, mmd: 0.32188944858174995}
- {step_size: 9.34e-06, bandwidth_scale: 1.0, mmd: 0.3345651096867096}
- {step_size: 9.34e-05, bandwidth_scale: 21.5, mmd: 0.34968479511370276}
- {step_size: 0.000525, bandwidth_scale: 0.0215, mmd: 0.3537773823702879}
- {step_size: 0.000166, bandwidth_scale: 46.4, mmd: 0.3672445606140875}
- {step_size: 5.25e-06, bandwidth_scale: 4.64, mmd: 0.3757602350504306}
- {step_size: 2.95e-05, bandwidth_scale: 100.0, mmd: 0.3806730527015977}
- {step_size: 9.34e-07, bandwidth_scale: 0.464, mmd: 0.39890217149096996}
- {step_size: 5.25e-07, bandwidth_scale: 0.215, mmd: 0.40325876837804653}
- {step_size: 1.66e-06, bandwidth_scale: 2.15, mmd: 0.40813240746351115}
- {step_size: 2.95e-06, bandwidth_scale: 10.0, mmd: 0.4114757446277205}
tuned_on:
  target: lotka_volterra
  sampler: ksd_descent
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
  sampler.kernel: imq
  sampler.bandwidth: median
  sampler.bandwidth_scale: 1
  code_and_data: eb5355c25f808db5da536dc3
