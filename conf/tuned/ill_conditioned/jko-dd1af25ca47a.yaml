values: {step_size: 0.00616, bandwidth_scale: 0.562}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10266880.0
  seconds: 11.148811409006157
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
- {step_size: 0.00616, bandwidth_scale: 0.562, mmd: 0.3084824884471452}
- {step_size: 0.00616, bandwidth_scale: 0.681, mmd: 0.3186226156811025}
- {step_size: 0.00533, bandwidth_scale: 0.681, mmd: 0.3189387599842204}
- {step_size: 0.004, bandwidth_scale: 0.681, mmd: 0.3201607380578113}
- {step_size: 0.00533, bandwidth_scale: 0.825, mmd: 0.33203601144630435}
- {step_size: 0.00533, bandwidth_scale: 1.0, mmd: 0.34985335235977355}
- {step_size: 0.01, bandwidth_scale: 1, mmd: 0.3499052419104418}
- {step_size: 0.00711, bandwidth_scale: 1.0, mmd: 0.3499389619932237}
- {step_size: 0.000949, bandwidth_scale: 2.15, mmd: 0.43188433107700686}
- {step_size: 0.000533, bandwidth_scale: 0.464, mmd: 0.4376247093858314}
- {step_size: 0.0169, bandwidth_scale: 100.0, mmd: 0.45264813057187625}
- {step_size: 0.0949, bandwidth_scale: 46.4, mmd: 0.45264813057187625}
- {step_size: 0.3, bandwidth_scale: 0.0215, mmd: 0.45264813057187625}
- {step_size: 0.00169, bandwidth_scale: 10.0, mmd: 0.45264813057187625}
- {step_size: 0.169, bandwidth_scale: 0.0464, mmd: 0.45264813057187625}
- {step_size: 0.03, bandwidth_scale: 0.1, mmd: 0.45264813057187625}
- {step_size: 0.003, bandwidth_scale: 4.64, mmd: 0.45264813057187625}
- {step_size: 0.0003, bandwidth_scale: 0.215, mmd: 0.45264813057187625}
- {step_size: 0.0533, bandwidth_scale: 21.5, mmd: 0.45264813057187625}
- {step_size: 0.00949, bandwidth_scale: 0.01, mmd: 0.45264813057187625}
tuned_on: {target: ill_conditioned, sampler: jko, n_particles: 256, target.dim: 10,
  target.condition: 100, target.start.mean: 1, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, sampler.bandwidth: median,
  sampler.bandwidth_scale: 1, sampler.tolerance: 0.01, sampler.max_iterations: 20,
  code_and_data: eb5355c25f808db5da536dc3}
