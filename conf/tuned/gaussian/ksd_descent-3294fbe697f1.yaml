values: {step_size: 0.0113, bandwidth_scale: 14.7}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 17.944889684998998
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
- {step_size: 0.0113, bandwidth_scale: 14.7, mmd: 0.0321784324533059}
- {step_size: 0.00977, bandwidth_scale: 14.7, mmd: 0.03319924228069081}
- {step_size: 0.0113, bandwidth_scale: 12.1, mmd: 0.03320436651444155}
- {step_size: 0.0113, bandwidth_scale: 10.0, mmd: 0.03478077324220003}
- {step_size: 0.00844, bandwidth_scale: 10.0, mmd: 0.03645465689668293}
- {step_size: 0.00844, bandwidth_scale: 6.81, mmd: 0.04091651886627368}
- {step_size: 0.015, bandwidth_scale: 4.64, mmd: 0.04486803274052016}
- {step_size: 0.00632, bandwidth_scale: 10.0, mmd: 0.04993137275581747}
- {step_size: 0.0844, bandwidth_scale: 100.0, mmd: 0.05148590271039882}
- {step_size: 0.00474, bandwidth_scale: 2.15, mmd: 0.06315091360301085}
- {step_size: 0.05, bandwidth_scale: 1, mmd: 0.08721247499147144}
- {step_size: 0.0267, bandwidth_scale: 1.0, mmd: 0.08867863896541131}
- {step_size: 0.267, bandwidth_scale: 21.5, mmd: 0.12237409823287843}
- {step_size: 0.15, bandwidth_scale: 0.1, mmd: 0.17397848838638846}
- {step_size: 0.0474, bandwidth_scale: 0.01, mmd: 0.2798271081989666}
- {step_size: 0.844, bandwidth_scale: 0.0464, mmd: 0.2942172047161655}
- {step_size: 0.474, bandwidth_scale: 46.4, mmd: 0.3136356328968286}
- {step_size: 1.5, bandwidth_scale: 0.0215, mmd: 0.4791018381604878}
- {step_size: 0.00267, bandwidth_scale: 0.464, mmd: 0.4833836845305671}
- {step_size: 0.0015, bandwidth_scale: 0.215, mmd: 0.5301277470004421}
tuned_on: {target: gaussian, sampler: ksd_descent, n_particles: 256, target.dim: 50,
  target.mean: 0, target.cov: 1, target.start.mean: 2, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop,
  sampler.kernel: imq, sampler.bandwidth: median, sampler.bandwidth_scale: 1, code_and_data: eb5355c25f808db5da536dc3}
