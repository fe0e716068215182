values: {target_acceptance: 0.95}
cost:
  trials: 6
  seeds: 2
  grad_evals: 3072318.0
  seconds: 9.183384400002979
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
- {target_acceptance: 0.95, mmd: 0.062039330955595426}
- {target_acceptance: 0.99, mmd: 0.06343700373333397}
- {target_acceptance: 0.9, mmd: 0.0704894927196566}
- {target_acceptance: 0.8, mmd: 0.07608171733076283}
- {target_acceptance: 0.7, mmd: 0.09725213204991168}
- {target_acceptance: 0.6, mmd: 0.12572001585891981}
tuned_on: {target: funnel, sampler: nuts, n_particles: 256, target.dim: 2, target.sd: 3,
  target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.n_chains: 4, sampler.warmup_steps: 300,
  sampler.target_acceptance: 0.8, sampler.max_doublings: 10, sampler.dense_mass: false,
  code_and_data: eb5355c25f808db5da536dc3}
