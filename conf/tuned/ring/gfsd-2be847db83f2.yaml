values: {step_size: 0.0178, bandwidth_scale: 0.00492}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 6.572646428008738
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
- {step_size: 0.0178, bandwidth_scale: 0.00492, mmd: 0.06975145155976482}
- {step_size: 0.0154, bandwidth_scale: 0.00492, mmd: 0.07011964406592597}
- {step_size: 0.0178, bandwidth_scale: 0.00345, mmd: 0.07064356593679261}
- {step_size: 0.0237, bandwidth_scale: 0.00492, mmd: 0.07079120232558146}
- {step_size: 0.0178, bandwidth_scale: 0.00701, mmd: 0.07264905306508733}
- {step_size: 0.0237, bandwidth_scale: 0.00242, mmd: 0.07353720605421837}
- {step_size: 0.0237, bandwidth_scale: 0.01, mmd: 0.07889830384605509}
- {step_size: 0.075, bandwidth_scale: 0.1, mmd: 0.2209584067560922}
- {step_size: 0.0422, bandwidth_scale: 100.0, mmd: 0.22173366174564108}
- {step_size: 0.00422, bandwidth_scale: 10.0, mmd: 0.2230255422049347}
- {step_size: 0.0075, bandwidth_scale: 4.64, mmd: 0.22332688010861862}
- {step_size: 0.133, bandwidth_scale: 21.5, mmd: 0.2237614449430928}
- {step_size: 0.025, bandwidth_scale: 1, mmd: 0.22406555577404075}
- {step_size: 0.0133, bandwidth_scale: 1.0, mmd: 0.22416273662646738}
- {step_size: 0.237, bandwidth_scale: 46.4, mmd: 0.22790584699246247}
- {step_size: 0.422, bandwidth_scale: 0.0464, mmd: 0.25227854075089684}
- {step_size: 0.75, bandwidth_scale: 0.0215, mmd: 0.2720390714169613}
- {step_size: 0.00237, bandwidth_scale: 2.15, mmd: 0.32077049532441604}
- {step_size: 0.00133, bandwidth_scale: 0.464, mmd: 0.35776014842686654}
- {step_size: 0.00075, bandwidth_scale: 0.215, mmd: 0.3829083933505862}
tuned_on: {target: ring, sampler: gfsd, n_particles: 256, target.modes: 8, target.radius: 8,
  target.sd: 0.5, target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop, sampler.kernel: rbf,
  sampler.bandwidth: median, sampler.bandwidth_scale: 1, code_and_data: eb5355c25f808db5da536dc3}
