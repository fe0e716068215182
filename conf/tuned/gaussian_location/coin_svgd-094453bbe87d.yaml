values: {bandwidth_scale: 0.0237}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 6.205842287992709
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
- {bandwidth_scale: 0.0237, mmd: 0.022742932538102008}
- {bandwidth_scale: 0.0261, mmd: 0.023513625330864783}
- {bandwidth_scale: 0.0215, mmd: 0.023724890296172717}
- {bandwidth_scale: 0.0249, mmd: 0.023794405919163004}
- {bandwidth_scale: 0.0243, mmd: 0.024132366979165067}
- {bandwidth_scale: 0.0226, mmd: 0.024186641979991742}
- {bandwidth_scale: 0.0316, mmd: 0.02444621438993223}
- {bandwidth_scale: 0.0147, mmd: 0.02491825064518339}
- {bandwidth_scale: 0.0464, mmd: 0.025025354708671115}
- {bandwidth_scale: 0.01, mmd: 0.028190718251815322}
- {bandwidth_scale: 0.1, mmd: 0.03137843870576411}
- {bandwidth_scale: 0.464, mmd: 0.03351300434033416}
- {bandwidth_scale: 1, mmd: 0.03490061203550892}
- {bandwidth_scale: 0.215, mmd: 0.03691714222037593}
- {bandwidth_scale: 2.15, mmd: 0.03815847199787324}
- {bandwidth_scale: 4.64, mmd: 0.04004861809522939}
- {bandwidth_scale: 10.0, mmd: 0.041649390277170836}
- {bandwidth_scale: 46.4, mmd: 0.0446301912643421}
- {bandwidth_scale: 21.5, mmd: 0.04476783296331534}
- {bandwidth_scale: 100.0, mmd: 0.04656383775686174}
tuned_on: {target: gaussian_location, sampler: coin_svgd, n_particles: 256, target.posterior: pcuq,
  target.misspecified: false, target.data: null, target.test_data: null, target.n_observations: 1000,
  target.beta: null, target.noise_sd: 1, target.prior_sd: 2, target.length_scale: 1,
  target.start.mean: 0, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.optimizer: coin, sampler.kernel: rbf, sampler.linear: false,
  sampler.bandwidth: median, sampler.bandwidth_scale: 1, sampler.batch_size: null,
  code_and_data: eb5355c25f808db5da536dc3}
