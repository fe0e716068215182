values: {step_size: 0.0208, bandwidth_scale: 0.1}
cost:
  trials: 20
  seeds: 2
  grad_evals: 0.0
  seconds: 6.355108190000465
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
- {step_size: 0.0208, bandwidth_scale: 0.1, mmd: 0.024713496081630218}
- {step_size: 0.0208, bandwidth_scale: 0.147, mmd: 0.024713931353173617}
- {step_size: 0.0208, bandwidth_scale: 0.121, mmd: 0.024734037065375504}
- {step_size: 0.018, bandwidth_scale: 0.1, mmd: 0.024784148617635705}
- {step_size: 0.024, bandwidth_scale: 0.1, mmd: 0.024797587496944908}
- {step_size: 0.0208, bandwidth_scale: 0.0681, mmd: 0.025004201710900398}
- {step_size: 0.0156, bandwidth_scale: 0.1, mmd: 0.02506377933329436}
- {step_size: 0.0879, bandwidth_scale: 0.0464, mmd: 0.03352901539949578}
- {step_size: 0.00521, bandwidth_scale: 1, mmd: 0.040691206040012064}
- {step_size: 0.00494, bandwidth_scale: 0.01, mmd: 0.04305485812038616}
- {step_size: 0.156, bandwidth_scale: 0.0215, mmd: 0.04322621599991523}
- {step_size: 0.0494, bandwidth_scale: 46.4, mmd: 0.053162111913563376}
- {step_size: 0.0278, bandwidth_scale: 21.5, mmd: 0.053276784498576854}
- {step_size: 0.00278, bandwidth_scale: 1.0, mmd: 0.06039548462020252}
- {step_size: 0.00879, bandwidth_scale: 100.0, mmd: 0.12531908943896625}
- {step_size: 0.00156, bandwidth_scale: 4.64, mmd: 0.13060112302238264}
- {step_size: 0.000879, bandwidth_scale: 10.0, mmd: 0.1821448556168091}
- {step_size: 0.000494, bandwidth_scale: 2.15, mmd: 0.2094099765947782}
- {step_size: 0.000278, bandwidth_scale: 0.464, mmd: 0.23716320953151604}
- {step_size: 0.000156, bandwidth_scale: 0.215, mmd: 0.2588758600730847}
tuned_on: {target: funnel, sampler: mmd_flow, n_particles: 256, target.dim: 2, target.sd: 3,
  target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop, sampler.kernel: imq,
  sampler.bandwidth: median, sampler.bandwidth_scale: 1, sampler.noise: 0, code_and_data: eb5355c25f808db5da536dc3}
