values: {bandwidth_scale: 0.215}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 4.553935576997901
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
- {bandwidth_scale: 0.215, mmd: 0.018766651940462654}
- {bandwidth_scale: 0.237, mmd: 0.018776093552574126}
- {bandwidth_scale: 0.226, mmd: 0.018823533514904275}
- {bandwidth_scale: 0.261, mmd: 0.018869697292110257}
- {bandwidth_scale: 0.196, mmd: 0.019011090356949974}
- {bandwidth_scale: 0.316, mmd: 0.019356504627317247}
- {bandwidth_scale: 0.178, mmd: 0.019518235642600808}
- {bandwidth_scale: 0.147, mmd: 0.02168442980414061}
- {bandwidth_scale: 0.464, mmd: 0.022165825749822246}
- {bandwidth_scale: 1, mmd: 0.02790582928840278}
- {bandwidth_scale: 0.1, mmd: 0.02965660395120781}
- {bandwidth_scale: 2.15, mmd: 0.03394795784570649}
- {bandwidth_scale: 4.64, mmd: 0.04019590187644405}
- {bandwidth_scale: 10.0, mmd: 0.05154259570708469}
- {bandwidth_scale: 21.5, mmd: 0.07154090904365887}
- {bandwidth_scale: 0.0464, mmd: 0.07364856136756326}
- {bandwidth_scale: 46.4, mmd: 0.09575082103493618}
- {bandwidth_scale: 0.0215, mmd: 0.12932375749493957}
- {bandwidth_scale: 100.0, mmd: 0.1386403795049127}
- {bandwidth_scale: 0.01, mmd: 0.15452117577489}
tuned_on:
  target: banana
  sampler: fuse_svgd
  n_particles: 256
  target.sd: 2
  target.bend: 0.4
  target.start.mean: [0, 4]
  target.start.sd: 0.5
  n_steps: 1000
  max_grad_evals: 256000.0
  precision: float32
  sampler.step_size: null
  sampler.optimizer: fuse
  sampler.kernel: rbf
  sampler.linear: false
  sampler.bandwidth: median
  sampler.bandwidth_scale: 1
  sampler.batch_size: null
  code_and_data: eb5355c25f808db5da536dc3
