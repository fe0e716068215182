values: {target_acceptance: 0.9}
cost:
  trials: 6
  seeds: 2
  grad_evals: 3072805.0
  seconds: 20.617869374991642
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
- {target_acceptance: 0.9, mmd: 0.051661602973803386}
- {target_acceptance: 0.6, mmd: 0.05242221649070583}
- {target_acceptance: 0.99, mmd: 0.05514089383233867}
- {target_acceptance: 0.7, mmd: 0.05615647692542186}
- {target_acceptance: 0.95, mmd: 0.05766541706785415}
- {target_acceptance: 0.8, mmd: 0.058997347317490664}
tuned_on: {target: ill_conditioned, sampler: nuts, n_particles: 256, target.dim: 10,
  target.condition: 100, target.start.mean: 1, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, sampler.n_chains: 4,
  sampler.warmup_steps: 300, sampler.target_acceptance: 0.8, sampler.max_doublings: 10,
  sampler.dense_mass: false, code_and_data: eb5355c25f808db5da536dc3}
