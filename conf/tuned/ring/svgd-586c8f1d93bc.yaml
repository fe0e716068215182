values: {step_size: 0.0178, bandwidth_scale: 0.00701}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 6.18067073200109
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
- {step_size: 0.0178, bandwidth_scale: 0.00701, mmd: 0.0627518946476758}
- {step_size: 0.0178, bandwidth_scale: 0.00492, mmd: 0.06417646427666913}
- {step_size: 0.0154, bandwidth_scale: 0.00492, mmd: 0.06439764155816151}
- {step_size: 0.0237, bandwidth_scale: 0.00492, mmd: 0.06442809387937477}
- {step_size: 0.0237, bandwidth_scale: 0.01, mmd: 0.06467452792692902}
- {step_size: 0.0178, bandwidth_scale: 0.00345, mmd: 0.06737041497560531}
- {step_size: 0.0237, bandwidth_scale: 0.00242, mmd: 0.07092396626463528}
- {step_size: 0.422, bandwidth_scale: 0.0464, mmd: 0.12594118303474192}
- {step_size: 0.075, bandwidth_scale: 0.1, mmd: 0.14020118247968236}
- {step_size: 0.75, bandwidth_scale: 0.0215, mmd: 0.15269471472526264}
- {step_size: 0.0133, bandwidth_scale: 1.0, mmd: 0.18348638782661558}
- {step_size: 0.025, bandwidth_scale: 1, mmd: 0.18464907144349862}
- {step_size: 0.0075, bandwidth_scale: 4.64, mmd: 0.1941426748103057}
- {step_size: 0.00237, bandwidth_scale: 2.15, mmd: 0.3355285630068097}
- {step_size: 0.00422, bandwidth_scale: 10.0, mmd: 0.35864264169891613}
- {step_size: 0.00133, bandwidth_scale: 0.464, mmd: 0.3673728579785004}
- {step_size: 0.00075, bandwidth_scale: 0.215, mmd: 0.38520510096427624}
- {step_size: 0.133, bandwidth_scale: 21.5, mmd: 0.41456892395810285}
- {step_size: 0.0422, bandwidth_scale: 100.0, mmd: 0.4290798629314054}
- {step_size: 0.237, bandwidth_scale: 46.4, mmd: 0.4290798629314054}
tuned_on: {target: ring, sampler: svgd, n_particles: 256, target.modes: 8, target.radius: 8,
  target.sd: 0.5, target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop, sampler.kernel: rbf,
  sampler.linear: false, sampler.bandwidth: median, sampler.bandwidth_scale: 1, sampler.batch_size: null,
  code_and_data: eb5355c25f808db5da536dc3}
