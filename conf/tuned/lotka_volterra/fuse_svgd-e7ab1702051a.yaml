values: {bandwidth_scale: 2.37}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 86.73255755899118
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
- {bandwidth_scale: 2.37, mmd: 0.17743645460152732}
- {bandwidth_scale: 2.15, mmd: 0.1783240205989502}
- {bandwidth_scale: 0.464, mmd: 0.1838571566686243}
- {bandwidth_scale: 2.49, mmd: 0.18542778423449896}
- {bandwidth_scale: 2.26, mmd: 0.18735326621510628}
- {bandwidth_scale: 2.61, mmd: 0.18780705884926846}
- {bandwidth_scale: 1, mmd: 0.18800886352395596}
- {bandwidth_scale: 0.1, mmd: 0.18819565552756962}
- {bandwidth_scale: 1.78, mmd: 0.18921734780839403}
- {bandwidth_scale: 1.47, mmd: 0.1908115581305143}
- {bandwidth_scale: 0.215, mmd: 0.19083139596197635}
- {bandwidth_scale: 3.16, mmd: 0.19133328098790758}
- {bandwidth_scale: 21.5, mmd: 0.1990735608495631}
- {bandwidth_scale: 10.0, mmd: 0.20033605750368555}
- {bandwidth_scale: 0.0464, mmd: 0.20405087569552957}
- {bandwidth_scale: 4.64, mmd: 0.20461176976817913}
- {bandwidth_scale: 46.4, mmd: 0.22844094713290106}
- {bandwidth_scale: 100.0, mmd: 0.2406176774103086}
- {bandwidth_scale: 0.0215, mmd: 0.24870021791937041}
- {bandwidth_scale: 0.01, mmd: 0.272948909663615}
tuned_on:
  target: lotka_volterra
  sampler: fuse_svgd
  n_particles: 64
  target.posterior: pcuq
  target.misspecified: false
  target.data: null
  target.test_data: null
  target.initial: 10
  target.beta: null
  target.noise_sd: 1
  target.prior_mean: 0
  target.prior_sd: 1
  target.length_scale: 0.31622776601683794
  target.solver_step: 0.55
  target.start.mean: [-2, -4]
  target.start.sd: 0.02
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
