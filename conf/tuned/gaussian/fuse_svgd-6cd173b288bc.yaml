values: {bandwidth_scale: 11.0}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 11.618685387984442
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
- {bandwidth_scale: 11.0, mmd: 0.030784202489747454}
- {bandwidth_scale: 11.5, mmd: 0.030823000595256545}
- {bandwidth_scale: 10.5, mmd: 0.030857241730597226}
- {bandwidth_scale: 12.1, mmd: 0.031003773829272663}
- {bandwidth_scale: 10.0, mmd: 0.031048962159096843}
- {bandwidth_scale: 13.3, mmd: 0.03175140612238119}
- {bandwidth_scale: 14.7, mmd: 0.03321826542071204}
- {bandwidth_scale: 6.81, mmd: 0.03683263030337897}
- {bandwidth_scale: 21.5, mmd: 0.04738376414946385}
- {bandwidth_scale: 4.64, mmd: 0.05113633778458532}
- {bandwidth_scale: 0.1, mmd: 0.09153959476410939}
- {bandwidth_scale: 46.4, mmd: 0.11709118816979781}
- {bandwidth_scale: 2.15, mmd: 0.14956582751520933}
- {bandwidth_scale: 100.0, mmd: 0.1989059317431522}
- {bandwidth_scale: 1, mmd: 0.42186765528279246}
- {bandwidth_scale: 0.0464, mmd: 0.4772750413013642}
- {bandwidth_scale: 0.0215, mmd: 0.48521492181189396}
- {bandwidth_scale: 0.464, mmd: 0.4876986837876949}
- {bandwidth_scale: 0.01, mmd: 0.4877925046593732}
- {bandwidth_scale: 0.215, mmd: 0.48794645269717285}
tuned_on: {target: gaussian, sampler: fuse_svgd, n_particles: 256, target.dim: 50,
  target.mean: 0, target.cov: 1, target.start.mean: 2, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, sampler.optimizer: fuse,
  sampler.kernel: rbf, sampler.linear: false, sampler.bandwidth: median, sampler.bandwidth_scale: 1,
  sampler.batch_size: null, code_and_data: eb5355c25f808db5da536dc3}
