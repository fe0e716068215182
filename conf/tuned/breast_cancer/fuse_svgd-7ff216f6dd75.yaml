values: {bandwidth_scale: 2.67}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 13.04499762901105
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
- {bandwidth_scale: 2.67, mmd: 0.38360873027529696}
- {bandwidth_scale: 2.74, mmd: 0.38362392894070263}
- {bandwidth_scale: 2.61, mmd: 0.3836663512420275}
- {bandwidth_scale: 2.87, mmd: 0.3839019407342452}
- {bandwidth_scale: 2.49, mmd: 0.38406653639166394}
- {bandwidth_scale: 2.37, mmd: 0.384928573338796}
- {bandwidth_scale: 3.16, mmd: 0.3853951513834313}
- {bandwidth_scale: 2.15, mmd: 0.3880272522957981}
- {bandwidth_scale: 4.64, mmd: 0.39866801564471394}
- {bandwidth_scale: 10.0, mmd: 0.4334345349521555}
- {bandwidth_scale: 21.5, mmd: 0.46428358779449497}
- {bandwidth_scale: 1, mmd: 0.47710251365495393}
- {bandwidth_scale: 46.4, mmd: 0.48329483623015107}
- {bandwidth_scale: 100.0, mmd: 0.4931663614272891}
- {bandwidth_scale: 0.1, mmd: 0.5084348938588816}
- {bandwidth_scale: 0.464, mmd: 0.5084348938588816}
- {bandwidth_scale: 0.215, mmd: 0.5084348938588816}
- {bandwidth_scale: 0.01, mmd: 0.5084348938588816}
- {bandwidth_scale: 0.0464, mmd: 0.5084348938588816}
- {bandwidth_scale: 0.0215, mmd: 0.5084348938588816}
tuned_on: {target: breast_cancer, sampler: fuse_svgd, n_particles: 256, target.data: load_breast_cancer,
  target.prior: gaussian, target.prior_sd: 1, target.test_share: 0, target.start.mean: 0,
  target.start.sd: 0.1, n_steps: 1000, max_grad_evals: 256000.0, precision: float32,
  sampler.step_size: null, sampler.optimizer: fuse, sampler.kernel: rbf, sampler.linear: false,
  sampler.bandwidth: median, sampler.bandwidth_scale: 1, sampler.batch_size: null,
  code_and_data: eb5355c25f808db5da536dc3}
