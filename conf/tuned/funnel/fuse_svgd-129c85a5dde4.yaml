values: {bandwidth_scale: 10.0}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 4.1877989010044985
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
- {bandwidth_scale: 10.0, mmd: 0.06813943528659591}
- {bandwidth_scale: 9.53, mmd: 0.0681516875802845}
- {bandwidth_scale: 11.0, mmd: 0.06816663532880127}
- {bandwidth_scale: 9.08, mmd: 0.06823513355773174}
- {bandwidth_scale: 8.25, mmd: 0.06833776764461369}
- {bandwidth_scale: 12.1, mmd: 0.0683896952917531}
- {bandwidth_scale: 14.7, mmd: 0.0690245652528047}
- {bandwidth_scale: 6.81, mmd: 0.06918660291363547}
- {bandwidth_scale: 4.64, mmd: 0.07167472532431957}
- {bandwidth_scale: 21.5, mmd: 0.07221116203502952}
- {bandwidth_scale: 1, mmd: 0.07394761782550675}
- {bandwidth_scale: 2.15, mmd: 0.07454355467759843}
- {bandwidth_scale: 0.464, mmd: 0.08153923973277294}
- {bandwidth_scale: 46.4, mmd: 0.09417609108046657}
- {bandwidth_scale: 0.215, mmd: 0.09817481296468833}
- {bandwidth_scale: 0.1, mmd: 0.1126684861260756}
- {bandwidth_scale: 100.0, mmd: 0.1447159718056257}
- {bandwidth_scale: 0.0464, mmd: 0.18051994924461684}
- {bandwidth_scale: 0.0215, mmd: 0.2834482444753835}
- {bandwidth_scale: 0.01, mmd: 0.31608870574405956}
tuned_on: {target: funnel, sampler: fuse_svgd, n_particles: 256, target.dim: 2, target.sd: 3,
  target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.optimizer: fuse, sampler.kernel: rbf,
  sampler.linear: false, sampler.bandwidth: median, sampler.bandwidth_scale: 1, sampler.batch_size: null,
  code_and_data: eb5355c25f808db5da536dc3}
