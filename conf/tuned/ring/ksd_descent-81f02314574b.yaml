values: {step_size: 0.274, bandwidth_scale: 0.0316}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 25.770021284000904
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
- {step_size: 0.274, bandwidth_scale: 0.0316, mmd: 0.041877058601810464}
- {step_size: 0.274, bandwidth_scale: 0.0383, mmd: 0.042162047985167886}
- {step_size: 0.316, bandwidth_scale: 0.0316, mmd: 0.04736708023386345}
- {step_size: 0.365, bandwidth_scale: 0.0316, mmd: 0.048645083680607805}
- {step_size: 0.316, bandwidth_scale: 0.0261, mmd: 0.04874727413210006}
- {step_size: 0.316, bandwidth_scale: 0.0464, mmd: 0.04995338545681292}
- {step_size: 0.422, bandwidth_scale: 0.0464, mmd: 0.05995187329552458}
- {step_size: 0.75, bandwidth_scale: 0.0215, mmd: 0.08616657852951412}
- {step_size: 0.0237, bandwidth_scale: 0.01, mmd: 0.1868309867815796}
- {step_size: 0.075, bandwidth_scale: 0.1, mmd: 0.22636995874974358}
- {step_size: 0.025, bandwidth_scale: 1, mmd: 0.4179042226309818}
- {step_size: 0.0422, bandwidth_scale: 100.0, mmd: 0.4290798629314054}
- {step_size: 0.237, bandwidth_scale: 46.4, mmd: 0.4290798629314054}
- {step_size: 0.00422, bandwidth_scale: 10.0, mmd: 0.4290798629314054}
- {step_size: 0.0133, bandwidth_scale: 1.0, mmd: 0.4290798629314054}
- {step_size: 0.0075, bandwidth_scale: 4.64, mmd: 0.4290798629314054}
- {step_size: 0.00075, bandwidth_scale: 0.215, mmd: 0.4290798629314054}
- {step_size: 0.00237, bandwidth_scale: 2.15, mmd: 0.4290798629314054}
- {step_size: 0.00133, bandwidth_scale: 0.464, mmd: 0.4290798629314054}
- {step_size: 0.133, bandwidth_scale: 21.5, mmd: 0.4290798629314054}
tuned_on: {target: ring, sampler: ksd_descent, n_particles: 256, target.modes: 8,
  target.radius: 8, target.sd: 0.5, target.start.mean: 0, target.start.sd: 1, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop,
  sampler.kernel: imq, sampler.bandwidth: median, sampler.bandwidth_scale: 1, code_and_data: eb5355c25f808db5da536dc3}
