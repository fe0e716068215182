values: {step_size: 0.0926}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10304000.0
  seconds: 0.19112923199281795
  metric: mmd
  keys: [step_size]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.1, 30]
trials:
- {step_size: 0.0926, mmd: 0.06764876013778306}
- {step_size: 0.11, mmd: 0.06798042189261383}
- {step_size: 0.0778, mmd: 0.06869089710244511}
- {step_size: 0.0849, mmd: 0.06944292553943951}
- {step_size: 0.131, mmd: 0.06959836040088022}
- {step_size: 0.262, mmd: 0.06973255382213156}
- {step_size: 0.0654, mmd: 0.06983496036348871}
- {step_size: 0.0407, mmd: 0.07245771716682135}
- {step_size: 0.0253, mmd: 0.08715738332186984}
- {step_size: 0.0157, mmd: 0.10132300287113007}
- {step_size: 0.00977, mmd: 0.12475375591554239}
- {step_size: 0.00607, mmd: 0.14059756640777588}
- {step_size: 0.00378, mmd: 0.1588882095968853}
- {step_size: 0.00235, mmd: 0.1742637384156799}
- {step_size: 0.00218, mmd: 0.1791753577492053}
- {step_size: 0.00146, mmd: 0.191390793149349}
- {step_size: 0.000907, mmd: 0.22100413241663747}
- {step_size: 0.000564, mmd: 0.24472177098124215}
- {step_size: 0.000351, mmd: 0.26151961316959005}
- {step_size: 0.000218, mmd: 0.2722001042972407}
tuned_on: {target: funnel, sampler: sla, n_particles: 256, target.dim: 2, target.sd: 3,
  target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.tolerance: 0.001, sampler.max_iterations: 50,
  code_and_data: eb5355c25f808db5da536dc3}
