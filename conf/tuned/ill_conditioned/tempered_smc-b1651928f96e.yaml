values: {target_ess: 0.8}
cost:
  trials: 6
  seeds: 2
  grad_evals: 3078144.0
  seconds: 0.8809637160065904
  metric: mmd
  keys: [target_ess]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    target_ess:
      choices: [0.5, 0.7, 0.8, 0.9, 0.95, 0.99]
trials:
- {target_ess: 0.8, mmd: 0.05523438926011476}
- {target_ess: 0.7, mmd: 0.055728323459785456}
- {target_ess: 0.99, mmd: 0.05659470120874663}
- {target_ess: 0.9, mmd: 0.05775725289263191}
- {target_ess: 0.95, mmd: 0.05932004872809796}
- {target_ess: 0.5, mmd: 0.05960220031359137}
tuned_on: {target: ill_conditioned, sampler: tempered_smc, n_particles: 256, target.dim: 10,
  target.condition: 100, target.start.mean: 1, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.target_ess: 0.9, sampler.leapfrog_steps: 5,
  code_and_data: eb5355c25f808db5da536dc3}
