values: {bandwidth_scale: 3.65}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 21.391419637007857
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
- {bandwidth_scale: 3.65, mmd: 0.19140406938267984}
- {bandwidth_scale: 3.83, mmd: 0.19165571726313052}
- {bandwidth_scale: 3.48, mmd: 0.19180238872101887}
- {bandwidth_scale: 4.02, mmd: 0.19349906648717105}
- {bandwidth_scale: 3.16, mmd: 0.1935786424436467}
- {bandwidth_scale: 4.22, mmd: 0.19490022637706234}
- {bandwidth_scale: 4.64, mmd: 0.19771757693714337}
- {bandwidth_scale: 2.61, mmd: 0.20531360728379483}
- {bandwidth_scale: 2.15, mmd: 0.2290490912117243}
- {bandwidth_scale: 10.0, mmd: 0.2515239855635072}
- {bandwidth_scale: 21.5, mmd: 0.31277970935274124}
- {bandwidth_scale: 46.4, mmd: 0.3652530492587873}
- {bandwidth_scale: 100.0, mmd: 0.4081607943444103}
- {bandwidth_scale: 1, mmd: 0.4217254118703472}
- {bandwidth_scale: 0.1, mmd: 0.5084348938588816}
- {bandwidth_scale: 0.464, mmd: 0.5084348938588816}
- {bandwidth_scale: 0.215, mmd: 0.5084348938588816}
- {bandwidth_scale: 0.01, mmd: 0.5084348938588816}
- {bandwidth_scale: 0.0464, mmd: 0.5084348938588816}
- {bandwidth_scale: 0.0215, mmd: 0.5084348938588816}
tuned_on: {target: breast_cancer, sampler: coin_svgd, n_particles: 256, target.data: load_breast_cancer,
  target.prior: gaussian, target.prior_sd: 1, target.test_share: 0, target.start.mean: 0,
  target.start.sd: 0.1, n_steps: 1000, max_grad_evals: 256000.0, precision: float32,
  sampler.optimizer: coin, sampler.kernel: rbf, sampler.linear: false, sampler.bandwidth: median,
  sampler.bandwidth_scale: 1, sampler.batch_size: null, code_and_data: eb5355c25f808db5da536dc3}
