values: {target_acceptance: 0.99}
cost:
  trials: 6
  seeds: 2
  grad_evals: 3072829.0
  seconds: 33.764486959009446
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
- {target_acceptance: 0.99, mmd: 0.053873605517983564}
- {target_acceptance: 0.9, mmd: 0.05670426941627746}
- {target_acceptance: 0.8, mmd: 0.05701508458994239}
- {target_acceptance: 0.95, mmd: 0.057222798445248094}
- {target_acceptance: 0.7, mmd: 0.05768847206575894}
- {target_acceptance: 0.6, mmd: 0.06037545058681601}
tuned_on: {target: breast_cancer, sampler: nuts, n_particles: 256, target.data: load_breast_cancer,
  target.prior: gaussian, target.prior_sd: 1, target.test_share: 0, target.start.mean: 0,
  target.start.sd: 0.1, n_steps: 1000, max_grad_evals: 256000.0, precision: float32,
  sampler.step_size: null, sampler.n_chains: 4, sampler.warmup_steps: 300, sampler.target_acceptance: 0.8,
  sampler.max_doublings: 10, sampler.dense_mass: false, code_and_data: eb5355c25f808db5da536dc3}
