values: {step_size: 30.0, bandwidth_scale: 0.0215}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10294784.0
  seconds: 15.137648477000766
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
- {step_size: 30.0, bandwidth_scale: 0.0215, mmd: 0.38669704233162955}
- {step_size: 1.0, bandwidth_scale: 1, mmd: 0.41671540071150415}
- {step_size: 0.533, bandwidth_scale: 1.0, mmd: 0.4168187957906827}
- {step_size: 0.0949, bandwidth_scale: 2.15, mmd: 0.42383842483710416}
- {step_size: 5.33, bandwidth_scale: 21.5, mmd: 0.4547450491340618}
- {step_size: 0.3, bandwidth_scale: 4.64, mmd: 0.4560646752749414}
- {step_size: 30.0, bandwidth_scale: 0.0147, mmd: 0.4650302460591652}
- {step_size: 22.5, bandwidth_scale: 0.0215, mmd: 0.4651887097915996}
- {step_size: 0.169, bandwidth_scale: 10.0, mmd: 0.4729095055031411}
- {step_size: 30.0, bandwidth_scale: 0.0261, mmd: 0.4796482081710125}
- {step_size: 9.49, bandwidth_scale: 46.4, mmd: 0.4806585097205932}
- {step_size: 30.0, bandwidth_scale: 0.0316, mmd: 0.4848011109199424}
- {step_size: 1.69, bandwidth_scale: 100.0, mmd: 0.4868643406924894}
- {step_size: 0.0533, bandwidth_scale: 0.464, mmd: 0.4872575626139771}
- {step_size: 60.0, bandwidth_scale: 0.0215, mmd: 0.4874395360116077}
- {step_size: 42.4, bandwidth_scale: 0.0215, mmd: 0.4879445167168469}
- {step_size: 16.9, bandwidth_scale: 0.0464, mmd: 0.4879918251923997}
- {step_size: 0.949, bandwidth_scale: 0.01, mmd: 0.48799208771831126}
- {step_size: 0.03, bandwidth_scale: 0.215, mmd: 0.4879943195433051}
- {step_size: 3.0, bandwidth_scale: 0.1, mmd: 0.48805519102442696}
tuned_on: {target: gaussian, sampler: jko, n_particles: 256, target.dim: 50, target.mean: 0,
  target.cov: 1, target.start.mean: 2, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.bandwidth: median, sampler.bandwidth_scale: 1,
  sampler.tolerance: 0.01, sampler.max_iterations: 20, code_and_data: eb5355c25f808db5da536dc3}
