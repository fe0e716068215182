values: {bandwidth_scale: 0.715}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 4.2313160939975205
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
- {bandwidth_scale: 0.715, mmd: 0.036195895353078426}
- {bandwidth_scale: 0.681, mmd: 0.038513860161394894}
- {bandwidth_scale: 0.562, mmd: 0.0390521870908106}
- {bandwidth_scale: 0.619, mmd: 0.039749812053810875}
- {bandwidth_scale: 0.75, mmd: 0.03975291088498255}
- {bandwidth_scale: 0.464, mmd: 0.040342383405910495}
- {bandwidth_scale: 0.825, mmd: 0.040739047193826254}
- {bandwidth_scale: 1, mmd: 0.04075272454059003}
- {bandwidth_scale: 0.316, mmd: 0.04320326390522132}
- {bandwidth_scale: 0.215, mmd: 0.050382061464496114}
- {bandwidth_scale: 2.15, mmd: 0.05234953090985258}
- {bandwidth_scale: 4.64, mmd: 0.07623659308974126}
- {bandwidth_scale: 0.1, mmd: 0.08244568254581056}
- {bandwidth_scale: 10.0, mmd: 0.10501971243967369}
- {bandwidth_scale: 21.5, mmd: 0.11540038736703925}
- {bandwidth_scale: 0.0464, mmd: 0.1428402139000451}
- {bandwidth_scale: 46.4, mmd: 0.15988982577906302}
- {bandwidth_scale: 100.0, mmd: 0.2009098050329115}
- {bandwidth_scale: 0.0215, mmd: 0.2482542866683037}
- {bandwidth_scale: 0.01, mmd: 0.3204556223064442}
tuned_on: {target: funnel, sampler: coin_svgd, n_particles: 256, target.dim: 2, target.sd: 3,
  target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.optimizer: coin, sampler.kernel: rbf, sampler.linear: false,
  sampler.bandwidth: median, sampler.bandwidth_scale: 1, sampler.batch_size: null,
  code_and_data: eb5355c25f808db5da536dc3}
