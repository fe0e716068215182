values: {step_size: 0.0113, bandwidth_scale: 56.2}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 9.554018786002416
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
- {step_size: 0.0113, bandwidth_scale: 56.2, mmd: 0.041622642159345774}
- {step_size: 0.0113, bandwidth_scale: 68.1, mmd: 0.04376461121719311}
- {step_size: 0.0113, bandwidth_scale: 82.5, mmd: 0.046843215784845446}
- {step_size: 0.00844, bandwidth_scale: 68.1, mmd: 0.04726550421881633}
- {step_size: 0.00977, bandwidth_scale: 68.1, mmd: 0.04822311427374737}
- {step_size: 0.00844, bandwidth_scale: 100.0, mmd: 0.05774553304175645}
- {step_size: 0.0474, bandwidth_scale: 46.4, mmd: 0.07928542094767868}
- {step_size: 0.0267, bandwidth_scale: 21.5, mmd: 0.08704810238684346}
- {step_size: 0.00844, bandwidth_scale: 203.0, mmd: 0.09518141629258386}
- {step_size: 0.0015, bandwidth_scale: 4.64, mmd: 0.11482779142092499}
- {step_size: 0.00267, bandwidth_scale: 1.0, mmd: 0.1577143955261716}
- {step_size: 0.005, bandwidth_scale: 1, mmd: 0.15818230718379678}
- {step_size: 0.15, bandwidth_scale: 0.0215, mmd: 0.40122465308393085}
- {step_size: 0.000844, bandwidth_scale: 10.0, mmd: 0.42414852681281145}
- {step_size: 0.0844, bandwidth_scale: 0.0464, mmd: 0.45264813057187625}
- {step_size: 0.015, bandwidth_scale: 0.1, mmd: 0.45264813057187625}
- {step_size: 0.00015, bandwidth_scale: 0.215, mmd: 0.45264813057187625}
- {step_size: 0.000474, bandwidth_scale: 2.15, mmd: 0.45264813057187625}
- {step_size: 0.000267, bandwidth_scale: 0.464, mmd: 0.45264813057187625}
- {step_size: 0.00474, bandwidth_scale: 0.01, mmd: 0.45264813057187625}
tuned_on: {target: ill_conditioned, sampler: svgd, n_particles: 256, target.dim: 10,
  target.condition: 100, target.start.mean: 1, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop,
  sampler.kernel: rbf, sampler.linear: false, sampler.bandwidth: median, sampler.bandwidth_scale: 1,
  sampler.batch_size: null, code_and_data: eb5355c25f808db5da536dc3}
