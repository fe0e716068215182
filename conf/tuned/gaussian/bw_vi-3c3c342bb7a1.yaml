values: {step_size: 0.169}
cost:
  trials: 20
  seeds: 2
  grad_evals: 9629696.0
  seconds: 15.353170204005437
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
- {step_size: 0.169, mmd: 0.052850077763397146}
- {step_size: 0.104, mmd: 0.052850078509647735}
- {step_size: 0.0641, mmd: 0.05285007895047243}
- {step_size: 0.444, mmd: 0.052850079129502514}
- {step_size: 0.191, mmd: 0.05285007993195763}
- {step_size: 0.133, mmd: 0.0528500801526215}
- {step_size: 0.721, mmd: 0.05285008017676748}
- {step_size: 0.215, mmd: 0.0528500803769847}
- {step_size: 0.159, mmd: 0.052850080414331424}
- {step_size: 0.274, mmd: 0.052850080459435136}
- {step_size: 0.15, mmd: 0.05285008049371901}
- {step_size: 0.18, mmd: 0.05285008061020512}
- {step_size: 0.5, mmd: 0.05285008210716161}
- {step_size: 0.0243, mmd: 0.05285008237551271}
- {step_size: 0.0395, mmd: 0.05285008479190674}
- {step_size: 0.015, mmd: 0.052850093094079106}
- {step_size: 1.9, mmd: .inf}
- {step_size: 5.0, mmd: .inf}
- {step_size: 3.08, mmd: .inf}
- {step_size: 1.17, mmd: .inf}
tuned_on: {target: gaussian, sampler: bw_vi, n_particles: 256, target.dim: 50, target.mean: 0,
  target.cov: 1, target.start.mean: 2, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
