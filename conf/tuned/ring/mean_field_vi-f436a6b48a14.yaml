values: {step_size: 0.0491}
cost:
  trials: 20
  seeds: 2
  grad_evals: 9948672.0
  seconds: 0.8772337140035233
  metric: mmd
  keys: [step_size]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.03, 10]
trials:
- {step_size: 0.0491, mmd: 0.20026838973443833}
- {step_size: 0.0506, mmd: 0.2002689303613235}
- {step_size: 0.0483, mmd: 0.2002690436215555}
- {step_size: 0.0476, mmd: 0.20027005518179497}
- {step_size: 0.0522, mmd: 0.20027890787646604}
- {step_size: 0.0538, mmd: 0.20030715945670652}
- {step_size: 0.0422, mmd: 0.20034684874280828}
- {step_size: 0.026, mmd: 0.20070162096264998}
- {step_size: 0.016, mmd: 0.20178283699090938}
- {step_size: 0.00987, mmd: 0.20318784111790994}
- {step_size: 0.00609, mmd: 0.2039134115468436}
- {step_size: 0.00375, mmd: 0.2042620879272803}
- {step_size: 0.0685, mmd: 0.3156193939686968}
- {step_size: 0.125, mmd: 0.4290798629314054}
- {step_size: 0.111, mmd: 0.4290798629314054}
- {step_size: 0.475, mmd: 0.4290798629314054}
- {step_size: 0.18, mmd: 0.4290798629314054}
- {step_size: 0.293, mmd: 0.4290798629314054}
- {step_size: 1.25, mmd: .inf}
- {step_size: 0.77, mmd: .inf}
tuned_on: {target: ring, sampler: mean_field_vi, n_particles: 256, target.modes: 8,
  target.radius: 8, target.sd: 0.5, target.start.mean: 0, target.start.sd: 1, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
