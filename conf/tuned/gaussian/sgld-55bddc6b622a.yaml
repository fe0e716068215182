values: {step_size: 0.0161}
cost:
  trials: 20
  seeds: 2
  grad_evals: 9865472.0
  seconds: 1.3657326429965906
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
- {step_size: 0.0161, mmd: 0.052378785228713934}
- {step_size: 0.0148, mmd: 0.052381984972367096}
- {step_size: 0.0175, mmd: 0.05238390456503858}
- {step_size: 0.0136, mmd: 0.052391054204194404}
- {step_size: 0.0125, mmd: 0.052403659485495885}
- {step_size: 0.0206, mmd: 0.05242728682249577}
- {step_size: 0.0106, mmd: 0.05243222701818083}
- {step_size: 0.0076, mmd: 0.05250459429787821}
- {step_size: 0.0288, mmd: 0.05271368971149623}
- {step_size: 0.0562, mmd: 0.054491077700857884}
- {step_size: 0.0039, mmd: 0.05796157172527808}
- {step_size: 0.11, mmd: 0.05865686600306547}
- {step_size: 0.2, mmd: 0.06635454341475165}
- {step_size: 0.213, mmd: 0.06766814697255119}
- {step_size: 0.416, mmd: 0.09678029135486772}
- {step_size: 0.002, mmd: 0.1651000654556622}
- {step_size: 0.811, mmd: 0.1900677778027709}
- {step_size: 1.58, mmd: 0.4722958275587344}
- {step_size: 6.0, mmd: .inf}
- {step_size: 3.08, mmd: .inf}
tuned_on: {target: gaussian, sampler: sgld, n_particles: 256, target.dim: 50, target.mean: 0,
  target.cov: 1, target.start.mean: 2, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.batch_size: auto, code_and_data: eb5355c25f808db5da536dc3}
