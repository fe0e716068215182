values: {bandwidth_scale: 0.249}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 4.454897344001438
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
- {bandwidth_scale: 0.249, mmd: 0.018834235189932512}
- {bandwidth_scale: 0.237, mmd: 0.019123584983073656}
- {bandwidth_scale: 0.261, mmd: 0.019224704417894544}
- {bandwidth_scale: 0.226, mmd: 0.019315738251087372}
- {bandwidth_scale: 0.243, mmd: 0.01939425468698053}
- {bandwidth_scale: 0.215, mmd: 0.019401846767534085}
- {bandwidth_scale: 0.316, mmd: 0.020250014928626936}
- {bandwidth_scale: 0.147, mmd: 0.021453488759885654}
- {bandwidth_scale: 0.464, mmd: 0.024058903647778084}
- {bandwidth_scale: 0.1, mmd: 0.028147726103068572}
- {bandwidth_scale: 1, mmd: 0.03113869682936894}
- {bandwidth_scale: 2.15, mmd: 0.0404091639603754}
- {bandwidth_scale: 4.64, mmd: 0.05315859309706601}
- {bandwidth_scale: 0.0464, mmd: 0.060547082471296226}
- {bandwidth_scale: 10.0, mmd: 0.06898003499544648}
- {bandwidth_scale: 21.5, mmd: 0.08814412067677443}
- {bandwidth_scale: 46.4, mmd: 0.11609799205166771}
- {bandwidth_scale: 0.0215, mmd: 0.15108802914012504}
- {bandwidth_scale: 100.0, mmd: 0.1688786428987814}
- {bandwidth_scale: 0.01, mmd: 0.23589104033960678}
tuned_on:
  target: banana
  sampler: coin_svgd
  n_particles: 256
  target.sd: 2
  target.bend: 0.4
  target.start.mean: [0, 4]
  target.start.sd: 0.5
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
