values: {target_ess: 0.99}
cost:
  trials: 6
  seeds: 2
  grad_evals: 3078144.0
  seconds: 3.028254423990802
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
- {target_ess: 0.99, mmd: 0.10805252439004243}
- {target_ess: 0.95, mmd: 0.10951923894194537}
- {target_ess: 0.8, mmd: 0.1170323517396679}
- {target_ess: 0.9, mmd: 0.1173313878306859}
- {target_ess: 0.7, mmd: 0.15988441774637194}
- {target_ess: 0.5, mmd: 0.20007398116669411}
tuned_on: {target: ring, sampler: tempered_smc, n_particles: 256, target.modes: 8,
  target.radius: 8, target.sd: 0.5, target.start.mean: 0, target.start.sd: 1, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.target_ess: 0.9, sampler.leapfrog_steps: 5,
  code_and_data: eb5355c25f808db5da536dc3}
