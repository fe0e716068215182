values: {step_size: 0.0857}
cost:
  trials: 20
  seeds: 2
  grad_evals: 9814272.0
  seconds: 0.2763561150059104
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
- {step_size: 0.0857, mmd: 0.052661626874985726}
- {step_size: 0.0878, mmd: 0.05266523031116001}
- {step_size: 0.0899, mmd: 0.05281133343021445}
- {step_size: 0.0837, mmd: 0.05318722678012466}
- {step_size: 0.104, mmd: 0.05379653558835772}
- {step_size: 0.0817, mmd: 0.05439412096590096}
- {step_size: 0.0944, mmd: 0.055137832075646584}
- {step_size: 0.0707, mmd: 0.0556494554696995}
- {step_size: 0.0778, mmd: 0.05647839005557492}
- {step_size: 0.224, mmd: 0.05734117066385122}
- {step_size: 0.152, mmd: 0.05776998263346823}
- {step_size: 0.0482, mmd: 0.06983994859338777}
- {step_size: 0.0328, mmd: 0.10204646127710645}
- {step_size: 0.0224, mmd: 0.19278317586931926}
- {step_size: 0.0152, mmd: 0.29245956961228625}
- {step_size: 0.0104, mmd: 0.39237254297391994}
- {step_size: 0.00482, mmd: 0.4127675139364314}
- {step_size: 0.00707, mmd: 0.4127675139364314}
- {step_size: 0.482, mmd: .inf}
- {step_size: 0.328, mmd: .inf}
tuned_on:
  target: banana
  sampler: underdamped
  n_particles: 256
  target.sd: 2
  target.bend: 0.4
  target.start.mean: [0, 4]
  target.start.sd: 0.5
  n_steps: 1000
  max_grad_evals: 256000.0
  precision: float32
  sampler.step_size: null
  sampler.friction: null
  code_and_data: eb5355c25f808db5da536dc3
