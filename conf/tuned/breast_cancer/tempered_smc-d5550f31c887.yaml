values: {target_ess: 0.7}
cost:
  trials: 6
  seeds: 2
  grad_evals: 3078144.0
  seconds: 3.3800578139998834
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
- {target_ess: 0.7, mmd: 0.05362704148972641}
- {target_ess: 0.8, mmd: 0.054015181272806266}
- {target_ess: 0.95, mmd: 0.05464725066287232}
- {target_ess: 0.5, mmd: 0.05495141152989823}
- {target_ess: 0.9, mmd: 0.05509979914347367}
- {target_ess: 0.99, mmd: 0.5084348938588816}
tuned_on: {target: breast_cancer, sampler: tempered_smc, n_particles: 256, target.data: load_breast_cancer,
  target.prior: gaussian, target.prior_sd: 1, target.test_share: 0, target.start.mean: 0,
  target.start.sd: 0.1, n_steps: 1000, max_grad_evals: 256000.0, precision: float32,
  sampler.target_ess: 0.9, sampler.leapfrog_steps: 5, code_and_data: eb5355c25f808db5da536dc3}
