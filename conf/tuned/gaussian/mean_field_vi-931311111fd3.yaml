values: {step_size: 0.0063}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10194944.0
  seconds: 2.7842649160102155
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
- {step_size: 0.0063, mmd: 0.052974676573662366}
- {step_size: 0.00687, mmd: 0.052979213009961855}
- {step_size: 0.0075, mmd: 0.05299847516698538}
- {step_size: 0.0106, mmd: 0.05309712774761595}
- {step_size: 0.0053, mmd: 0.05315242338529863}
- {step_size: 0.015, mmd: 0.053214301886266496}
- {step_size: 0.0243, mmd: 0.05341266463631396}
- {step_size: 0.0395, mmd: 0.05365935565038823}
- {step_size: 0.0641, mmd: 0.05397718759996129}
- {step_size: 0.104, mmd: 0.05442544455515712}
- {step_size: 0.169, mmd: 0.05506520657733814}
- {step_size: 0.274, mmd: 0.05594702360096342}
- {step_size: 0.444, mmd: 0.05741217599083352}
- {step_size: 0.5, mmd: 0.05796275975847765}
- {step_size: 0.00375, mmd: 0.059082809937479455}
- {step_size: 0.721, mmd: 0.06058329393167891}
- {step_size: 1.17, mmd: 0.14440618559055704}
- {step_size: 1.9, mmd: 0.5301277470004421}
- {step_size: 5.0, mmd: .inf}
- {step_size: 3.08, mmd: .inf}
tuned_on: {target: gaussian, sampler: mean_field_vi, n_particles: 256, target.dim: 50,
  target.mean: 0, target.cov: 1, target.start.mean: 2, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
