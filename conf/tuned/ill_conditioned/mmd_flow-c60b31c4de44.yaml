values: {step_size: 0.0173, bandwidth_scale: 31.6}
cost:
  trials: 20
  seeds: 2
  grad_evals: 0.0
  seconds: 28.60863346199767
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
- {step_size: 0.0173, bandwidth_scale: 31.6, mmd: 0.041105945526977085}
- {step_size: 0.02, bandwidth_scale: 31.6, mmd: 0.04119048399444347}
- {step_size: 0.02, bandwidth_scale: 26.1, mmd: 0.04170667700064625}
- {step_size: 0.0231, bandwidth_scale: 31.6, mmd: 0.04176944373209244}
- {step_size: 0.02, bandwidth_scale: 21.5, mmd: 0.04269992975322962}
- {step_size: 0.0267, bandwidth_scale: 21.5, mmd: 0.04452657896057449}
- {step_size: 0.0173, bandwidth_scale: 38.3, mmd: 0.04490388822993403}
- {step_size: 0.0474, bandwidth_scale: 46.4, mmd: 0.05196968887768412}
- {step_size: 0.005, bandwidth_scale: 1, mmd: 0.06272683147707384}
- {step_size: 0.00267, bandwidth_scale: 1.0, mmd: 0.08743166444513287}
- {step_size: 0.00474, bandwidth_scale: 0.01, mmd: 0.10597314982080076}
- {step_size: 0.015, bandwidth_scale: 0.1, mmd: 0.11152762392099433}
- {step_size: 0.0844, bandwidth_scale: 0.0464, mmd: 0.11394488732742311}
- {step_size: 0.00844, bandwidth_scale: 100.0, mmd: 0.12991240584400832}
- {step_size: 0.15, bandwidth_scale: 0.0215, mmd: 0.15054172707955277}
- {step_size: 0.0015, bandwidth_scale: 4.64, mmd: 0.19183235489455872}
- {step_size: 0.000844, bandwidth_scale: 10.0, mmd: 0.40185853095062307}
- {step_size: 0.00015, bandwidth_scale: 0.215, mmd: 0.45264813057187625}
- {step_size: 0.000474, bandwidth_scale: 2.15, mmd: 0.45264813057187625}
- {step_size: 0.000267, bandwidth_scale: 0.464, mmd: 0.45264813057187625}
tuned_on: {target: ill_conditioned, sampler: mmd_flow, n_particles: 256, target.dim: 10,
  target.condition: 100, target.start.mean: 1, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop,
  sampler.kernel: imq, sampler.bandwidth: median, sampler.bandwidth_scale: 1, sampler.noise: 0,
  code_and_data: eb5355c25f808db5da536dc3}
