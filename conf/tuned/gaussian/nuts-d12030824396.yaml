values: {target_acceptance: 0.99}
cost:
  trials: 6
  seeds: 2
  grad_evals: 3072299.0
  seconds: 11.540663573990969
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
- {target_acceptance: 0.99, mmd: 0.049254545638121025}
- {target_acceptance: 0.95, mmd: 0.04981947384640635}
- {target_acceptance: 0.8, mmd: 0.05098827692645597}
- {target_acceptance: 0.9, mmd: 0.053310511082687584}
- {target_acceptance: 0.7, mmd: 0.05376985762653979}
- {target_acceptance: 0.6, mmd: 0.05483657785014176}
tuned_on: {target: gaussian, sampler: nuts, n_particles: 256, target.dim: 50, target.mean: 0,
  target.cov: 1, target.start.mean: 2, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.n_chains: 4, sampler.warmup_steps: 300,
  sampler.target_acceptance: 0.8, sampler.max_doublings: 10, sampler.dense_mass: false,
  code_and_data: eb5355c25f808db5da536dc3}
