values: {target_ess: 0.8}
cost:
  trials: 6
  seeds: 2
  grad_evals: 3078144.0
  seconds: 1.263239325995528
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
- {target_ess: 0.8, mmd: 0.05207558114522988}
- {target_ess: 0.7, mmd: 0.052409188253034464}
- {target_ess: 0.5, mmd: 0.052666836662913975}
- {target_ess: 0.9, mmd: 0.052873695776912845}
- {target_ess: 0.95, mmd: 0.05529458204736293}
- {target_ess: 0.99, mmd: 0.2786655367214025}
tuned_on: {target: gaussian, sampler: tempered_smc, n_particles: 256, target.dim: 50,
  target.mean: 0, target.cov: 1, target.start.mean: 2, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.target_ess: 0.9, sampler.leapfrog_steps: 5,
  code_and_data: eb5355c25f808db5da536dc3}
