values: {step_size: 0.00771, bandwidth_scale: 0.562}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 2.3967813980198116
  metric: mmd
  keys: [step_size, bandwidth_scale]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.03, 30]
    bandwidth_scale:
      range: [0.01, 100]
trials:
- {step_size: 0.00771, bandwidth_scale: 0.562, mmd: 0.036589084993767465}
- {step_size: 0.00771, bandwidth_scale: 0.681, mmd: 0.036732534639974765}
- {step_size: 0.00677, bandwidth_scale: 0.681, mmd: 0.03782451517427164}
- {step_size: 0.00677, bandwidth_scale: 0.825, mmd: 0.03884610930011988}
- {step_size: 0.00594, bandwidth_scale: 0.681, mmd: 0.03988531230800421}
- {step_size: 0.00677, bandwidth_scale: 1, mmd: 0.03990536143299156}
- {step_size: 0.00521, bandwidth_scale: 1, mmd: 0.044039624672792516}
- {step_size: 0.0278, bandwidth_scale: 21.5, mmd: 0.06385417337722421}
- {step_size: 0.00278, bandwidth_scale: 1.0, mmd: 0.07228996918200711}
- {step_size: 0.0494, bandwidth_scale: 46.4, mmd: 0.0842261062280242}
- {step_size: 0.0156, bandwidth_scale: 0.1, mmd: 0.0849964540907839}
- {step_size: 0.00879, bandwidth_scale: 100.0, mmd: 0.14118412617511716}
- {step_size: 0.00156, bandwidth_scale: 4.64, mmd: 0.151728153264063}
- {step_size: 0.0879, bandwidth_scale: 0.0464, mmd: 0.17619620267539038}
- {step_size: 0.000879, bandwidth_scale: 10.0, mmd: 0.19522203740110305}
- {step_size: 0.000494, bandwidth_scale: 2.15, mmd: 0.2229269576070178}
- {step_size: 0.156, bandwidth_scale: 0.0215, mmd: 0.23481784280731538}
- {step_size: 0.000278, bandwidth_scale: 0.464, mmd: 0.25754995940266917}
- {step_size: 0.000156, bandwidth_scale: 0.215, mmd: 0.2777785122054057}
- {step_size: 0.00494, bandwidth_scale: 0.01, mmd: 0.41509180319316197}
tuned_on: {target: funnel, sampler: svgd, n_particles: 256, target.dim: 2, target.sd: 3,
  target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop, sampler.kernel: rbf,
  sampler.linear: false, sampler.bandwidth: median, sampler.bandwidth_scale: 1, sampler.batch_size: null,
  code_and_data: eb5355c25f808db5da536dc3}
