values: {bandwidth_scale: 17.8}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 14.204771101005463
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
- {bandwidth_scale: 17.8, mmd: 0.024508275514284333}
- {bandwidth_scale: 18.7, mmd: 0.02451178823031247}
- {bandwidth_scale: 19.6, mmd: 0.024521138162067482}
- {bandwidth_scale: 16.2, mmd: 0.024528045067432863}
- {bandwidth_scale: 21.5, mmd: 0.02455258476634137}
- {bandwidth_scale: 14.7, mmd: 0.024587254250385045}
- {bandwidth_scale: 26.1, mmd: 0.02465818429048767}
- {bandwidth_scale: 31.6, mmd: 0.02479249566018498}
- {bandwidth_scale: 46.4, mmd: 0.025217636294530464}
- {bandwidth_scale: 10.0, mmd: 0.02543202057595307}
- {bandwidth_scale: 4.64, mmd: 0.038985537321124}
- {bandwidth_scale: 100.0, mmd: 0.0405976044591988}
- {bandwidth_scale: 2.15, mmd: 0.14539564177112113}
- {bandwidth_scale: 0.0464, mmd: 0.3374402663280808}
- {bandwidth_scale: 0.1, mmd: 0.3951457977194645}
- {bandwidth_scale: 1, mmd: 0.42316749429897077}
- {bandwidth_scale: 0.0215, mmd: 0.4232219805784132}
- {bandwidth_scale: 0.01, mmd: 0.42576916692485955}
- {bandwidth_scale: 0.215, mmd: 0.464910942631768}
- {bandwidth_scale: 0.464, mmd: 0.48764494419695525}
tuned_on: {target: gaussian, sampler: coin_svgd, n_particles: 256, target.dim: 50,
  target.mean: 0, target.cov: 1, target.start.mean: 2, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.optimizer: coin, sampler.kernel: rbf,
  sampler.linear: false, sampler.bandwidth: median, sampler.bandwidth_scale: 1, sampler.batch_size: null,
  code_and_data: eb5355c25f808db5da536dc3}
