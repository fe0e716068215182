values: {bandwidth_scale: 24.9}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 255.77398112000265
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
- {bandwidth_scale: 24.9, mmd: 0.19441132304130496}
- {bandwidth_scale: 24.3, mmd: 0.21080688251307822}
- {bandwidth_scale: 26.1, mmd: 0.21218262149970513}
- {bandwidth_scale: 21.5, mmd: 0.21269812934219906}
- {bandwidth_scale: 23.7, mmd: 0.21774482570873616}
- {bandwidth_scale: 31.6, mmd: 0.21922863005056892}
- {bandwidth_scale: 10.0, mmd: 0.22587321199090515}
- {bandwidth_scale: 14.7, mmd: 0.22987586009985878}
- {bandwidth_scale: 4.64, mmd: 0.23766943003548757}
- {bandwidth_scale: 2.15, mmd: 0.23861464772476176}
- {bandwidth_scale: 1, mmd: 0.2396543461047718}
- {bandwidth_scale: 0.01, mmd: 0.2517840088328495}
- {bandwidth_scale: 0.215, mmd: 0.25349304243802656}
- {bandwidth_scale: 0.0215, mmd: 0.2560212092987244}
- {bandwidth_scale: 0.464, mmd: 0.26524833395253417}
- {bandwidth_scale: 0.1, mmd: 0.27365402080679174}
- {bandwidth_scale: 0.0464, mmd: 0.2764575318738114}
- {bandwidth_scale: 100.0, mmd: 0.28638015946129974}
- {bandwidth_scale: 28.7, mmd: 0.3027770581378426}
- {bandwidth_scale: 46.4, mmd: 0.32177500017230276}
tuned_on:
  target: lotka_volterra
  sampler: coin_svgd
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
  sampler.optimizer: coin
  sampler.kernel: rbf
  sampler.linear: false
  sampler.bandwidth: median
  sampler.bandwidth_scale: 1
  sampler.batch_size: null
  code_and_data: eb5355c25f808db5da536dc3
