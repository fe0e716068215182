values: {step_size: 0.0138, bandwidth_scale: 0.562}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 4.148336841995842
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
- {step_size: 0.0138, bandwidth_scale: 0.562, mmd: 0.02279207392086889}
- {step_size: 0.0138, bandwidth_scale: 0.681, mmd: 0.023853316516108426}
- {step_size: 0.0157, bandwidth_scale: 0.681, mmd: 0.024387526957737635}
- {step_size: 0.0179, bandwidth_scale: 0.681, mmd: 0.024910381577413182}
- {step_size: 0.0157, bandwidth_scale: 0.825, mmd: 0.027203623385519057}
- {step_size: 0.0157, bandwidth_scale: 1, mmd: 0.029320369357653087}
- {step_size: 0.0121, bandwidth_scale: 1, mmd: 0.03068931220138668}
- {step_size: 0.0363, bandwidth_scale: 0.1, mmd: 0.031086751717597363}
- {step_size: 0.00646, bandwidth_scale: 1.0, mmd: 0.03390800627796933}
- {step_size: 0.363, bandwidth_scale: 0.0215, mmd: 0.0734468646299423}
- {step_size: 0.204, bandwidth_scale: 0.0464, mmd: 0.0853489755861008}
- {step_size: 0.0204, bandwidth_scale: 100.0, mmd: 0.09659221983099886}
- {step_size: 0.0646, bandwidth_scale: 21.5, mmd: 0.10701177132124545}
- {step_size: 0.115, bandwidth_scale: 46.4, mmd: 0.17097452830654036}
- {step_size: 0.0115, bandwidth_scale: 0.01, mmd: 0.21033709221235983}
- {step_size: 0.00363, bandwidth_scale: 4.64, mmd: 0.3434366204283045}
- {step_size: 0.00204, bandwidth_scale: 10.0, mmd: 0.4127675139364314}
- {step_size: 0.000363, bandwidth_scale: 0.215, mmd: 0.4127675139364314}
- {step_size: 0.00115, bandwidth_scale: 2.15, mmd: 0.4127675139364314}
- {step_size: 0.000646, bandwidth_scale: 0.464, mmd: 0.4127675139364314}
tuned_on:
  target: banana
  sampler: svgd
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
  sampler.linear: false
  sampler.bandwidth: median
  sampler.bandwidth_scale: 1
  sampler.batch_size: null
  code_and_data: eb5355c25f808db5da536dc3
