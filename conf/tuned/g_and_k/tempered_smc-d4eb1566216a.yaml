values: {target_ess: 0.99}
cost:
  trials: 6
  seeds: 2
  grad_evals: 1539072.0
  seconds: 34.727936596009386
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
- {target_ess: 0.99, mmd: 0.08009546206124245}
- {target_ess: 0.95, mmd: 0.08087994039057494}
- {target_ess: 0.5, mmd: 0.08756938244500752}
- {target_ess: 0.8, mmd: 0.08767990742349982}
- {target_ess: 0.9, mmd: 0.08952225614348623}
- {target_ess: 0.7, mmd: 0.09138002246092844}
tuned_on:
  target: g_and_k
  sampler: tempered_smc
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
  sampler.target_ess: 0.9
  sampler.leapfrog_steps: 5
  code_and_data: eb5355c25f808db5da536dc3
