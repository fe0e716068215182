values: {step_size: 1.5, bandwidth_scale: 0.0121}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 16.762281579001865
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
- {step_size: 1.5, bandwidth_scale: 0.0121, mmd: 0.18975321170183246}
- {step_size: 1.5, bandwidth_scale: 0.0147, mmd: 0.19003821617280528}
- {step_size: 1.5, bandwidth_scale: 0.0215, mmd: 0.19788665906150812}
- {step_size: 1.5, bandwidth_scale: 0.0316, mmd: 0.20346852121385392}
- {step_size: 1.13, bandwidth_scale: 0.0147, mmd: 0.3054722117531747}
- {step_size: 0.844, bandwidth_scale: 0.0464, mmd: 0.37671273990293885}
- {step_size: 2.12, bandwidth_scale: 0.0215, mmd: 0.4050479408670117}
- {step_size: 0.05, bandwidth_scale: 1, mmd: 0.41534314664820515}
- {step_size: 0.0267, bandwidth_scale: 1.0, mmd: 0.41616172035429067}
- {step_size: 0.00474, bandwidth_scale: 2.15, mmd: 0.42201609093977477}
- {step_size: 0.015, bandwidth_scale: 4.64, mmd: 0.4556647241979115}
- {step_size: 0.00844, bandwidth_scale: 10.0, mmd: 0.47323781971718043}
- {step_size: 0.00267, bandwidth_scale: 0.464, mmd: 0.4789571205463727}
- {step_size: 0.15, bandwidth_scale: 0.1, mmd: 0.4841508192860521}
- {step_size: 0.0844, bandwidth_scale: 100.0, mmd: 0.4872757912691861}
- {step_size: 0.0474, bandwidth_scale: 0.01, mmd: 0.48761210029553037}
- {step_size: 0.267, bandwidth_scale: 21.5, mmd: 0.4931538752182465}
- {step_size: 0.474, bandwidth_scale: 46.4, mmd: 0.5024750749908922}
- {step_size: 0.0015, bandwidth_scale: 0.215, mmd: 0.5301277470004421}
- {step_size: 3.0, bandwidth_scale: 0.0215, mmd: 0.5301277470004421}
tuned_on: {target: gaussian, sampler: blob, n_particles: 256, target.dim: 50, target.mean: 0,
  target.cov: 1, target.start.mean: 2, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop, sampler.kernel: rbf,
  sampler.bandwidth: median, sampler.bandwidth_scale: 1, code_and_data: eb5355c25f808db5da536dc3}
