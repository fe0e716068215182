values: {target_ess: 0.99}
cost:
  trials: 6
  seeds: 2
  grad_evals: 3078144.0
  seconds: 0.08681505100321374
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
- {target_ess: 0.99, mmd: 0.07462010327183176}
- {target_ess: 0.9, mmd: 0.07878254924398581}
- {target_ess: 0.5, mmd: 0.08367582633756834}
- {target_ess: 0.95, mmd: 0.08521436595747349}
- {target_ess: 0.8, mmd: 0.09145240679113986}
- {target_ess: 0.7, mmd: 0.09826862122961791}
tuned_on: {target: funnel, sampler: tempered_smc, n_particles: 256, target.dim: 2,
  target.sd: 3, target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.target_ess: 0.9, sampler.leapfrog_steps: 5, code_and_data: eb5355c25f808db5da536dc3}
