values: {bandwidth_scale: 0.01}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 13.770915542994771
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
- {bandwidth_scale: 0.01, mmd: 0.0578273073849853}
- {bandwidth_scale: 0.00915, mmd: 0.05815481506415135}
- {bandwidth_scale: 0.0147, mmd: 0.059631612924197386}
- {bandwidth_scale: 0.0121, mmd: 0.0615924102944984}
- {bandwidth_scale: 0.011, mmd: 0.06431464658167291}
- {bandwidth_scale: 0.00701, mmd: 0.0651968718807353}
- {bandwidth_scale: 0.00837, mmd: 0.07184330216967787}
- {bandwidth_scale: 0.00492, mmd: 0.07668055181974394}
- {bandwidth_scale: 0.0215, mmd: 0.07836894428375647}
- {bandwidth_scale: 0.0464, mmd: 0.09365289732254278}
- {bandwidth_scale: 0.1, mmd: 0.11432944042614804}
- {bandwidth_scale: 0.215, mmd: 0.14719954143963232}
- {bandwidth_scale: 0.464, mmd: 0.17337837969208675}
- {bandwidth_scale: 1, mmd: 0.18241874716399603}
- {bandwidth_scale: 4.64, mmd: 0.18904463818234563}
- {bandwidth_scale: 2.15, mmd: 0.1961340493581476}
- {bandwidth_scale: 10.0, mmd: 0.3525686626608018}
- {bandwidth_scale: 21.5, mmd: 0.40881465011027435}
- {bandwidth_scale: 46.4, mmd: 0.4197419897028899}
- {bandwidth_scale: 100.0, mmd: 0.4290798629314054}
tuned_on: {target: ring, sampler: coin_svgd, n_particles: 256, target.modes: 8, target.radius: 8,
  target.sd: 0.5, target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.optimizer: coin, sampler.kernel: rbf, sampler.linear: false,
  sampler.bandwidth: median, sampler.bandwidth_scale: 1, sampler.batch_size: null,
  code_and_data: eb5355c25f808db5da536dc3}
