values: {bandwidth_scale: 0.0127}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 6.910068208006123
  metric: mmd
  keys: [bandwidth_scale]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    bandwidth_scale:
      range: [0.01, 100]
trials:
- {bandwidth_scale: 0.0127, mmd: 0.04932937394676201}
- {bandwidth_scale: 0.0133, mmd: 0.04949771530185351}
- {bandwidth_scale: 0.014, mmd: 0.0500028887586505}
- {bandwidth_scale: 0.0121, mmd: 0.050391079628583614}
- {bandwidth_scale: 0.01, mmd: 0.05041852853227792}
- {bandwidth_scale: 0.0147, mmd: 0.050427137136755826}
- {bandwidth_scale: 0.00701, mmd: 0.05117104381858038}
- {bandwidth_scale: 0.0215, mmd: 0.051237008445718386}
- {bandwidth_scale: 0.00492, mmd: 0.05171708036098798}
- {bandwidth_scale: 0.0464, mmd: 0.051819629092299355}
- {bandwidth_scale: 0.1, mmd: 0.05580404209428538}
- {bandwidth_scale: 0.215, mmd: 0.060143153312414384}
- {bandwidth_scale: 0.464, mmd: 0.06964731529741264}
- {bandwidth_scale: 1, mmd: 0.09318106560300154}
- {bandwidth_scale: 2.15, mmd: 0.1284625604991209}
- {bandwidth_scale: 4.64, mmd: 0.14614534316976507}
- {bandwidth_scale: 10.0, mmd: 0.3776462242892842}
- {bandwidth_scale: 21.5, mmd: 0.4290798629314054}
- {bandwidth_scale: 100.0, mmd: 0.4290798629314054}
- {bandwidth_scale: 46.4, mmd: 0.4290798629314054}
tuned_on: {target: ring, sampler: fuse_svgd, n_particles: 256, target.modes: 8, target.radius: 8,
  target.sd: 0.5, target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.optimizer: fuse, sampler.kernel: rbf,
  sampler.linear: false, sampler.bandwidth: median, sampler.bandwidth_scale: 1, sampler.batch_size: null,
  code_and_data: eb5355c25f808db5da536dc3}
