values: {step_size: 0.314, bandwidth_scale: 0.0825}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 16.04343949000031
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
- {step_size: 0.314, bandwidth_scale: 0.0825, mmd: 0.04764601695861467}
- {step_size: 0.314, bandwidth_scale: 0.0681, mmd: 0.05067518144951321}
- {step_size: 0.338, bandwidth_scale: 0.0681, mmd: 0.051687208641651244}
- {step_size: 0.314, bandwidth_scale: 0.0464, mmd: 0.06814427152264299}
- {step_size: 0.272, bandwidth_scale: 0.0464, mmd: 0.06923472047846677}
- {step_size: 0.204, bandwidth_scale: 0.0464, mmd: 0.07296636316589511}
- {step_size: 0.272, bandwidth_scale: 0.0316, mmd: 0.09107289026433807}
- {step_size: 0.363, bandwidth_scale: 0.0215, mmd: 0.11036966771691673}
- {step_size: 0.0363, bandwidth_scale: 0.1, mmd: 0.15229879741297558}
- {step_size: 0.0121, bandwidth_scale: 1, mmd: 0.27893548317061245}
- {step_size: 0.00646, bandwidth_scale: 1.0, mmd: 0.39688307262940914}
- {step_size: 0.0204, bandwidth_scale: 100.0, mmd: 0.4127675139364314}
- {step_size: 0.115, bandwidth_scale: 46.4, mmd: 0.4127675139364314}
- {step_size: 0.00204, bandwidth_scale: 10.0, mmd: 0.4127675139364314}
- {step_size: 0.00363, bandwidth_scale: 4.64, mmd: 0.4127675139364314}
- {step_size: 0.000363, bandwidth_scale: 0.215, mmd: 0.4127675139364314}
- {step_size: 0.00115, bandwidth_scale: 2.15, mmd: 0.4127675139364314}
- {step_size: 0.000646, bandwidth_scale: 0.464, mmd: 0.4127675139364314}
- {step_size: 0.0646, bandwidth_scale: 21.5, mmd: 0.4127675139364314}
- {step_size: 0.0115, bandwidth_scale: 0.01, mmd: 0.4127675139364314}
tuned_on:
  target: banana
  sampler: ksd_descent
  n_particles: 256
  target.sd: 2
  target.bend: 0.4
  target.start.mean: [0, 4]
  target.start.sd: 0.5
  n_steps: 1000
  max_grad_evals: 256000.0
  precision: float32
  sampler.step_size: null
  sampler.optimizer: rmsprop
  sampler.kernel: imq
  sampler.bandwidth: median
  sampler.bandwidth_scale: 1
  code_and_data: eb5355c25f808db5da536dc3
