values: {step_size: 0.0272, bandwidth_scale: 0.0908}
cost:
  trials: 20
  seeds: 2
  grad_evals: 0.0
  seconds: 5.349617870011571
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
- {step_size: 0.0272, bandwidth_scale: 0.0908, mmd: 0.020181827523773628}
- {step_size: 0.0272, bandwidth_scale: 0.0825, mmd: 0.02023712749598605}
- {step_size: 0.0272, bandwidth_scale: 0.0681, mmd: 0.020317669531404736}
- {step_size: 0.0314, bandwidth_scale: 0.0825, mmd: 0.020726076624621566}
- {step_size: 0.0363, bandwidth_scale: 0.0681, mmd: 0.021506265119782524}
- {step_size: 0.0363, bandwidth_scale: 0.1, mmd: 0.021654669914531896}
- {step_size: 0.0484, bandwidth_scale: 0.1, mmd: 0.024448524235451918}
- {step_size: 0.0121, bandwidth_scale: 1, mmd: 0.029886761526114438}
- {step_size: 0.0115, bandwidth_scale: 0.01, mmd: 0.04666910735315148}
- {step_size: 0.204, bandwidth_scale: 0.0464, mmd: 0.052243918229207445}
- {step_size: 0.00646, bandwidth_scale: 1.0, mmd: 0.05269306467674796}
- {step_size: 0.363, bandwidth_scale: 0.0215, mmd: 0.055537110799330186}
- {step_size: 0.0204, bandwidth_scale: 100.0, mmd: 0.08061766068883508}
- {step_size: 0.115, bandwidth_scale: 46.4, mmd: 0.08907447252490083}
- {step_size: 0.0646, bandwidth_scale: 21.5, mmd: 0.09229711709044877}
- {step_size: 0.00363, bandwidth_scale: 4.64, mmd: 0.256687539721285}
- {step_size: 0.00204, bandwidth_scale: 10.0, mmd: 0.4127675139364314}
- {step_size: 0.000363, bandwidth_scale: 0.215, mmd: 0.4127675139364314}
- {step_size: 0.00115, bandwidth_scale: 2.15, mmd: 0.4127675139364314}
- {step_size: 0.000646, bandwidth_scale: 0.464, mmd: 0.4127675139364314}
tuned_on:
  target: banana
  sampler: mmd_flow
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
  sampler.noise: 0
  code_and_data: eb5355c25f808db5da536dc3
