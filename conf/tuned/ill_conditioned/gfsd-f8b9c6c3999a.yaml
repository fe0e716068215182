values: {step_size: 0.212, bandwidth_scale: 0.0147}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 7.9165260099925945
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
- {step_size: 0.212, bandwidth_scale: 0.0147, mmd: 0.360556987602824}
- {step_size: 0.212, bandwidth_scale: 0.0121, mmd: 0.3629890686299715}
- {step_size: 0.212, bandwidth_scale: 0.0215, mmd: 0.36306761923033803}
- {step_size: 0.252, bandwidth_scale: 0.0147, mmd: 0.37344610446831594}
- {step_size: 0.15, bandwidth_scale: 0.0215, mmd: 0.4010518600610841}
- {step_size: 0.15, bandwidth_scale: 0.0316, mmd: 0.4027560203269096}
- {step_size: 0.000844, bandwidth_scale: 10.0, mmd: 0.4056394476640611}
- {step_size: 0.3, bandwidth_scale: 0.0215, mmd: 0.40659537523069694}
- {step_size: 0.0015, bandwidth_scale: 4.64, mmd: 0.42883156268191247}
- {step_size: 0.005, bandwidth_scale: 1, mmd: 0.44250080406418585}
- {step_size: 0.00267, bandwidth_scale: 1.0, mmd: 0.4430704559294809}
- {step_size: 0.00844, bandwidth_scale: 100.0, mmd: 0.45264813057187625}
- {step_size: 0.0474, bandwidth_scale: 46.4, mmd: 0.45264813057187625}
- {step_size: 0.0844, bandwidth_scale: 0.0464, mmd: 0.45264813057187625}
- {step_size: 0.015, bandwidth_scale: 0.1, mmd: 0.45264813057187625}
- {step_size: 0.00015, bandwidth_scale: 0.215, mmd: 0.45264813057187625}
- {step_size: 0.000474, bandwidth_scale: 2.15, mmd: 0.45264813057187625}
- {step_size: 0.000267, bandwidth_scale: 0.464, mmd: 0.45264813057187625}
- {step_size: 0.0267, bandwidth_scale: 21.5, mmd: 0.45264813057187625}
- {step_size: 0.00474, bandwidth_scale: 0.01, mmd: 0.45264813057187625}
tuned_on: {target: ill_conditioned, sampler: gfsd, n_particles: 256, target.dim: 10,
  target.condition: 100, target.start.mean: 1, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop,
  sampler.kernel: rbf, sampler.bandwidth: median, sampler.bandwidth_scale: 1, code_and_data: eb5355c25f808db5da536dc3}
