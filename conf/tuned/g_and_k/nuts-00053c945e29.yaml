values: {target_acceptance: 0.95}
cost:
  trials: 6
  seeds: 2
  grad_evals: 1536303.0
  seconds: 37.60547891299575
  metric: mmd
  keys: [target_acceptance]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    target_acceptance:
      choices: [0.6, 0.7, 0.8, 0.9, 0.95, 0.99]
trials:
- {target_acceptance: 0.95, mmd: 0.06967644239009672}
- {target_acceptance: 0.99, mmd: 0.07539004666572355}
- {target_acceptance: 0.9, mmd: 0.07546188420748728}
- {target_acceptance: 0.6, mmd: 0.08097210911744604}
- {target_acceptance: 0.8, mmd: 0.08372141689416776}
- {target_acceptance: 0.7, mmd: 0.09419320008734532}
tuned_on:
  target: g_and_k
  sampler: nuts
  n_particles: 128
  target.posterior: mmd_bayes
  target.misspecified: false
  target.outliers: null
  target.data: null
  target.test_data: null
  target.n_observations: 2048
  target.beta: null
  target.prior_mean: 0
  target.prior_sd: [5, 1, 2, 1]
  target.length_scale: 0.15
  target.n_simulations: null
  target.start.mean: [2, 0, 0, -1]
  target.start.sd: 0.25
  n_steps: 1000
  max_grad_evals: 128000.0
  precision: float32
  sampler.step_size: null
  sampler.n_chains: 4
  sampler.warmup_steps: 300
  sampler.target_acceptance: 0.8
  sampler.max_doublings: 10
  sampler.dense_mass: false
  code_and_data: eb5355c25f808db5da536dc3
