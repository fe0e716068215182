values: {step_size: 0.0314, bandwidth_scale: 0.0681}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 5.521500038985323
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
- {step_size: 0.0314, bandwidth_scale: 0.0681, mmd: 0.018804842599301506}
- {step_size: 0.0272, bandwidth_scale: 0.0681, mmd: 0.018807975788169687}
- {step_size: 0.0272, bandwidth_scale: 0.0825, mmd: 0.01881579163459869}
- {step_size: 0.0363, bandwidth_scale: 0.0681, mmd: 0.019019019835389814}
- {step_size: 0.0314, bandwidth_scale: 0.0562, mmd: 0.01902717330678935}
- {step_size: 0.0363, bandwidth_scale: 0.1, mmd: 0.0199763878691964}
- {step_size: 0.0484, bandwidth_scale: 0.1, mmd: 0.0200083423779842}
- {step_size: 0.204, bandwidth_scale: 0.0464, mmd: 0.034829100140589445}
- {step_size: 0.363, bandwidth_scale: 0.0215, mmd: 0.043432212727866876}
- {step_size: 0.0115, bandwidth_scale: 0.01, mmd: 0.08933904163656164}
- {step_size: 0.00646, bandwidth_scale: 1.0, mmd: 0.15588767791420943}
- {step_size: 0.0121, bandwidth_scale: 1, mmd: 0.1760836872429674}
- {step_size: 0.00363, bandwidth_scale: 4.64, mmd: 0.3894890958974966}
- {step_size: 0.0204, bandwidth_scale: 100.0, mmd: 0.4127675139364314}
- {step_size: 0.115, bandwidth_scale: 46.4, mmd: 0.4127675139364314}
- {step_size: 0.00204, bandwidth_scale: 10.0, mmd: 0.4127675139364314}
- {step_size: 0.000363, bandwidth_scale: 0.215, mmd: 0.4127675139364314}
- {step_size: 0.00115, bandwidth_scale: 2.15, mmd: 0.4127675139364314}
- {step_size: 0.000646, bandwidth_scale: 0.464, mmd: 0.4127675139364314}
- {step_size: 0.0646, bandwidth_scale: 21.5, mmd: 0.4127675139364314}
tuned_on:
  target: banana
  sampler: blob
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
  sampler.kernel: rbf
  sampler.bandwidth: median
  sampler.bandwidth_scale: 1
  code_and_data: eb5355c25f808db5da536dc3
