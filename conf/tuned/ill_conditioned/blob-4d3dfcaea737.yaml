values: {step_size: 0.0057, bandwidth_scale: 0.562}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 12.644488529020236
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
- {step_size: 0.0057, bandwidth_scale: 0.562, mmd: 0.3073530814069284}
- {step_size: 0.0057, bandwidth_scale: 0.681, mmd: 0.3174747633488664}
- {step_size: 0.00609, bandwidth_scale: 0.681, mmd: 0.31752352939054723}
- {step_size: 0.0065, bandwidth_scale: 0.681, mmd: 0.31774872920343217}
- {step_size: 0.0057, bandwidth_scale: 0.825, mmd: 0.3289328448921444}
- {step_size: 0.0065, bandwidth_scale: 1, mmd: 0.34807874494573177}
- {step_size: 0.005, bandwidth_scale: 1, mmd: 0.34896182345145776}
- {step_size: 0.00267, bandwidth_scale: 1.0, mmd: 0.3490621975230576}
- {step_size: 0.0015, bandwidth_scale: 4.64, mmd: 0.3928681400984486}
- {step_size: 0.15, bandwidth_scale: 0.0215, mmd: 0.3964935210356859}
- {step_size: 0.000844, bandwidth_scale: 10.0, mmd: 0.40473510316022254}
- {step_size: 0.00844, bandwidth_scale: 100.0, mmd: 0.45264813057187625}
- {step_size: 0.0474, bandwidth_scale: 46.4, mmd: 0.45264813057187625}
- {step_size: 0.0844, bandwidth_scale: 0.0464, mmd: 0.45264813057187625}
- {step_size: 0.015, bandwidth_scale: 0.1, mmd: 0.45264813057187625}
- {step_size: 0.00015, bandwidth_scale: 0.215, mmd: 0.45264813057187625}
- {step_size: 0.000474, bandwidth_scale: 2.15, mmd: 0.45264813057187625}
- {step_size: 0.000267, bandwidth_scale: 0.464, mmd: 0.45264813057187625}
- {step_size: 0.0267, bandwidth_scale: 21.5, mmd: 0.45264813057187625}
- {step_size: 0.00474, bandwidth_scale: 0.01, mmd: 0.45264813057187625}
tuned_on: {target: ill_conditioned, sampler: blob, n_particles: 256, target.dim: 10,
  target.condition: 100, target.start.mean: 1, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop,
  sampler.kernel: rbf, sampler.bandwidth: median, sampler.bandwidth_scale: 1, code_and_data: eb5355c25f808db5da536dc3}
