values: {step_size: 5.25e-05, bandwidth_scale: 0.147}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 87.03715131898934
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
- {step_size: 5.25e-05, bandwidth_scale: 0.147, mmd: 0.14100015222165402}
- {step_size: 5.25e-05, bandwidth_scale: 0.121, mmd: 0.1434851781366126}
- {step_size: 6.06e-05, bandwidth_scale: 0.147, mmd: 0.14822504636338527}
- {step_size: 5.25e-05, bandwidth_scale: 0.1, mmd: 0.15131588030213844}
- {step_size: 7.0e-05, bandwidth_scale: 0.1, mmd: 0.15284003219325676}
- {step_size: 3.94e-05, bandwidth_scale: 0.1, mmd: 0.15765419846599102}
- {step_size: 5.25e-05, bandwidth_scale: 0.0681, mmd: 0.1617922945173234}
- {step_size: 0.000295, bandwidth_scale: 0.0464, mmd: 0.16216053702176983}
- {step_size: 1.75e-05, bandwidth_scale: 1, mmd: 0.18777861519831213}
- {step_size: 0.000525, bandwidth_scale: 0.0215, mmd: 0.20165045483140043}
- {step_size: 9.34e-06, bandwidth_scale: 1.0, mmd: 0.20570803091270456}
- {step_size: 0.000166, bandwidth_scale: 46.4, mmd: 0.21197114664819064}
- {step_size: 9.34e-05, bandwidth_scale: 21.5, mmd: 0.21687256299842372}
- {step_size: 2.95e-05, bandwidth_scale: 100.0, mmd: 0.2223148245169265}
- {step_size: 1.66e-05, bandwidth_scale: 0.01, mmd: 0.3842804749853848}
- {step_size: 5.25e-07, bandwidth_scale: 0.215, mmd: 0.3942605743230494}
- {step_size: 9.34e-07, bandwidth_scale: 0.464, mmd: 0.4081195557645034}
- {step_size: 2.95e-06, bandwidth_scale: 10.0, mmd: 0.4101669177173983}
- {step_size: 5.25e-06, bandwidth_scale: 4.64, mmd: 0.41199560567554816}
- {step_size: 1.66e-06, bandwidth_scale: 2.15, mmd: 0.41199560567554816}
tuned_on:
  target: lotka_volterra
  sampler: svgd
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
  sampler.linear: false
  sampler.bandwidth: median
  sampler.bandwidth_scale: 1
  sampler.batch_size: null
  code_and_data: eb5355c25f808db5da536dc3
