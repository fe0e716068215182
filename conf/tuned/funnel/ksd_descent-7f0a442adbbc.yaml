values: {step_size: 0.00771, bandwidth_scale: 0.681}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 15.343289838005148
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
- {step_size: 0.00771, bandwidth_scale: 0.681, mmd: 0.0883242554814038}
- {step_size: 0.00771, bandwidth_scale: 0.562, mmd: 0.08832577609475875}
- {step_size: 0.00677, bandwidth_scale: 0.681, mmd: 0.09224888482524427}
- {step_size: 0.00677, bandwidth_scale: 1, mmd: 0.09254875294605171}
- {step_size: 0.00677, bandwidth_scale: 0.825, mmd: 0.0927643225032018}
- {step_size: 0.00594, bandwidth_scale: 0.681, mmd: 0.09696212104119548}
- {step_size: 0.00521, bandwidth_scale: 1, mmd: 0.10392422775771636}
- {step_size: 0.00278, bandwidth_scale: 1.0, mmd: 0.1487511268870073}
- {step_size: 0.0278, bandwidth_scale: 21.5, mmd: 0.17979860012012955}
- {step_size: 0.00156, bandwidth_scale: 4.64, mmd: 0.19722602593942387}
- {step_size: 0.00879, bandwidth_scale: 100.0, mmd: 0.21427504184163015}
- {step_size: 0.156, bandwidth_scale: 0.0215, mmd: 0.21613279214318448}
- {step_size: 0.0879, bandwidth_scale: 0.0464, mmd: 0.23237913594932033}
- {step_size: 0.0156, bandwidth_scale: 0.1, mmd: 0.23505883980026382}
- {step_size: 0.000879, bandwidth_scale: 10.0, mmd: 0.24405942816587875}
- {step_size: 0.000494, bandwidth_scale: 2.15, mmd: 0.2693394255136994}
- {step_size: 0.0494, bandwidth_scale: 46.4, mmd: 0.2764090441564866}
- {step_size: 0.000278, bandwidth_scale: 0.464, mmd: 0.28524291412819336}
- {step_size: 0.000156, bandwidth_scale: 0.215, mmd: 0.29218871835348964}
- {step_size: 0.00494, bandwidth_scale: 0.01, mmd: 0.4068317398504914}
tuned_on: {target: funnel, sampler: ksd_descent, n_particles: 256, target.dim: 2,
  target.sd: 3, target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop, sampler.kernel: imq,
  sampler.bandwidth: median, sampler.bandwidth_scale: 1, code_and_data: eb5355c25f808db5da536dc3}
