values: {bandwidth_scale: 0.261}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 6.148025907999909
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
- {bandwidth_scale: 0.261, mmd: 0.029871172373420185}
- {bandwidth_scale: 0.287, mmd: 0.03044375379018554}
- {bandwidth_scale: 0.274, mmd: 0.030574589508476604}
- {bandwidth_scale: 0.267, mmd: 0.030578487363512773}
- {bandwidth_scale: 0.316, mmd: 0.03061172320808904}
- {bandwidth_scale: 0.464, mmd: 0.03125266556074602}
- {bandwidth_scale: 1, mmd: 0.03233214342502094}
- {bandwidth_scale: 0.215, mmd: 0.03424017664241469}
- {bandwidth_scale: 0.249, mmd: 0.03448414751971014}
- {bandwidth_scale: 2.15, mmd: 0.03497038662633224}
- {bandwidth_scale: 0.1, mmd: 0.03705480286377891}
- {bandwidth_scale: 0.237, mmd: 0.03793771615169165}
- {bandwidth_scale: 4.64, mmd: 0.03840939255450127}
- {bandwidth_scale: 10.0, mmd: 0.039851947022990636}
- {bandwidth_scale: 21.5, mmd: 0.041338207050608894}
- {bandwidth_scale: 46.4, mmd: 0.043245873966805265}
- {bandwidth_scale: 0.0464, mmd: 0.04345292268285791}
- {bandwidth_scale: 100.0, mmd: 0.04589353731909899}
- {bandwidth_scale: 0.0215, mmd: 0.04658876917912058}
- {bandwidth_scale: 0.01, mmd: 0.05914578002819342}
tuned_on: {target: gaussian_location, sampler: fuse_svgd, n_particles: 256, target.posterior: pcuq,
  target.misspecified: false, target.data: null, target.test_data: null, target.n_observations: 1000,
  target.beta: null, target.noise_sd: 1, target.prior_sd: 2, target.length_scale: 1,
  target.start.mean: 0, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.optimizer: fuse, sampler.kernel: rbf,
  sampler.linear: false, sampler.bandwidth: median, sampler.bandwidth_scale: 1, sampler.batch_size: null,
  code_and_data: eb5355c25f808db5da536dc3}
