values: {step_size: 0.0281}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 0.3898082160176273
  metric: mmd
  keys: [step_size]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.1, 10]
trials:
- {step_size: 0.0281, mmd: 0.05396673442887917}
- {step_size: 0.0268, mmd: 0.054452133929805774}
- {step_size: 0.0232, mmd: 0.054620934241019964}
- {step_size: 0.0288, mmd: 0.05479775506211787}
- {step_size: 0.0274, mmd: 0.0550459762304965}
- {step_size: 0.0295, mmd: 0.0552172969191502}
- {step_size: 0.0255, mmd: 0.055320325909870446}
- {step_size: 0.031, mmd: 0.05609617167328832}
- {step_size: 0.0734, mmd: 0.05610551369346389}
- {step_size: 0.5, mmd: 0.05746106227273913}
- {step_size: 0.0341, mmd: 0.05828424225411261}
- {step_size: 0.05, mmd: 0.058430346793121535}
- {step_size: 0.108, mmd: 0.06279955712033591}
- {step_size: 0.0158, mmd: 0.0719741332319154}
- {step_size: 0.158, mmd: 0.07861603911752268}
- {step_size: 0.232, mmd: 0.0926693562102563}
- {step_size: 0.341, mmd: 0.10784535198516232}
- {step_size: 0.0108, mmd: 0.1874581923202352}
- {step_size: 0.00734, mmd: 0.36456935019897196}
- {step_size: 0.005, mmd: 0.4127675139364314}
tuned_on:
  target: banana
  sampler: aldi
  n_particles: 256
  target.sd: 2
  target.bend: 0.4
  target.start.mean: [0, 4]
  target.start.sd: 0.5
  n_steps: 1000
  max_grad_evals: 256000.0
  precision: float32
  sampler.step_size: null
  sampler.adaptive: true
  code_and_data: eb5355c25f808db5da536dc3
