values: {step_size: 0.0745}
cost:
  trials: 20
  seeds: 2
  grad_evals: 9853952.0
  seconds: 1.632563013019535
  metric: mmd
  keys: [step_size]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.01, 30]
trials:
- {step_size: 0.0745, mmd: 0.05877098268398148}
- {step_size: 0.081, mmd: 0.058910287271182055}
- {step_size: 0.104, mmd: 0.05895472137103948}
- {step_size: 0.0631, mmd: 0.05908471607490466}
- {step_size: 0.0686, mmd: 0.05909001260491449}
- {step_size: 0.088, mmd: 0.05931386282751373}
- {step_size: 0.0534, mmd: 0.05989006164794352}
- {step_size: 0.145, mmd: 0.060100412364068934}
- {step_size: 0.05, mmd: 0.060930043763602386}
- {step_size: 0.0019, mmd: 0.06125070896791879}
- {step_size: 0.0274, mmd: 0.06237625522289192}
- {step_size: 0.00721, mmd: 0.06463956473822849}
- {step_size: 0.0141, mmd: 0.06494225223772546}
- {step_size: 0.0037, mmd: 0.06649813242140798}
- {step_size: 0.203, mmd: 0.06654537636934263}
- {step_size: 0.000974, mmd: 0.06702726702755338}
- {step_size: 0.395, mmd: 0.10738095631740141}
- {step_size: 0.0005, mmd: 0.15560187919870982}
- {step_size: 1.5, mmd: .inf}
- {step_size: 0.77, mmd: .inf}
tuned_on: {target: ring, sampler: sgld, n_particles: 256, target.modes: 8, target.radius: 8,
  target.sd: 0.5, target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.batch_size: auto, code_and_data: eb5355c25f808db5da536dc3}
