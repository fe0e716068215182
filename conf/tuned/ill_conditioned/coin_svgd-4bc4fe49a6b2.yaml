values: {bandwidth_scale: 5.11}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 13.536698957977933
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
- {bandwidth_scale: 5.11, mmd: 0.027973774846255677}
- {bandwidth_scale: 4.87, mmd: 0.02801853659579035}
- {bandwidth_scale: 5.62, mmd: 0.028068170236690136}
- {bandwidth_scale: 4.64, mmd: 0.02811478401571313}
- {bandwidth_scale: 6.19, mmd: 0.028361286702462813}
- {bandwidth_scale: 6.81, mmd: 0.028792331191183896}
- {bandwidth_scale: 3.83, mmd: 0.0292281886092631}
- {bandwidth_scale: 10.0, mmd: 0.0312422538721853}
- {bandwidth_scale: 3.16, mmd: 0.03236234650501786}
- {bandwidth_scale: 21.5, mmd: 0.0380727039364742}
- {bandwidth_scale: 46.4, mmd: 0.045014419605062334}
- {bandwidth_scale: 2.15, mmd: 0.05010043692886764}
- {bandwidth_scale: 100.0, mmd: 0.06725129667544039}
- {bandwidth_scale: 1, mmd: 0.16051829998389547}
- {bandwidth_scale: 0.464, mmd: 0.38595543974231517}
- {bandwidth_scale: 0.1, mmd: 0.45264813057187625}
- {bandwidth_scale: 0.215, mmd: 0.45264813057187625}
- {bandwidth_scale: 0.01, mmd: 0.45264813057187625}
- {bandwidth_scale: 0.0464, mmd: 0.45264813057187625}
- {bandwidth_scale: 0.0215, mmd: 0.45264813057187625}
tuned_on: {target: ill_conditioned, sampler: coin_svgd, n_particles: 256, target.dim: 10,
  target.condition: 100, target.start.mean: 1, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.optimizer: coin, sampler.kernel: rbf,
  sampler.linear: false, sampler.bandwidth: median, sampler.bandwidth_scale: 1, sampler.batch_size: null,
  code_and_data: eb5355c25f808db5da536dc3}
