values: {step_size: 0.982, bandwidth_scale: 0.0681}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10283520.0
  seconds: 3.869638969006701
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
- {step_size: 0.982, bandwidth_scale: 0.0681, mmd: 0.01923687376081508}
- {step_size: 0.982, bandwidth_scale: 0.0825, mmd: 0.019497499374241136}
- {step_size: 0.85, bandwidth_scale: 0.0681, mmd: 0.019766144286324686}
- {step_size: 0.982, bandwidth_scale: 0.0464, mmd: 0.020080514614616473}
- {step_size: 1.31, bandwidth_scale: 0.0464, mmd: 0.020194728782479306}
- {step_size: 0.736, bandwidth_scale: 0.0464, mmd: 0.020825006780121627}
- {step_size: 0.175, bandwidth_scale: 0.1, mmd: 0.023387905213957536}
- {step_size: 0.982, bandwidth_scale: 0.0316, mmd: 0.02799966159159402}
- {step_size: 1.75, bandwidth_scale: 0.0215, mmd: 0.05991821510178224}
- {step_size: 0.0552, bandwidth_scale: 0.01, mmd: 0.1408590848418855}
- {step_size: 0.0582, bandwidth_scale: 1, mmd: 0.14675494273989703}
- {step_size: 0.031, bandwidth_scale: 1.0, mmd: 0.1477922358455469}
- {step_size: 0.0175, bandwidth_scale: 4.64, mmd: 0.19116566935269}
- {step_size: 0.00552, bandwidth_scale: 2.15, mmd: 0.2827046792872659}
- {step_size: 0.0031, bandwidth_scale: 0.464, mmd: 0.28688141168558645}
- {step_size: 0.00982, bandwidth_scale: 10.0, mmd: 0.30313312205245335}
- {step_size: 0.00175, bandwidth_scale: 0.215, mmd: 0.3330657931763603}
- {step_size: 0.0982, bandwidth_scale: 100.0, mmd: 0.4127675139364314}
- {step_size: 0.552, bandwidth_scale: 46.4, mmd: 0.4127675139364314}
- {step_size: 0.31, bandwidth_scale: 21.5, mmd: 0.4127675139364314}
tuned_on:
  target: banana
  sampler: jko
  n_particles: 256
  target.sd: 2
  target.bend: 0.4
  target.start.mean: [0, 4]
  target.start.sd: 0.5
  n_steps: 1000
  max_grad_evals: 256000.0
  precision: float32
  sampler.step_size: null
  sampler.bandwidth: median
  sampler.bandwidth_scale: 1
  sampler.tolerance: 0.01
  sampler.max_iterations: 20
  code_and_data: eb5355c25f808db5da536dc3
