values: {target_acceptance: 0.95}
cost:
  trials: 6
  seeds: 2
  grad_evals: 3072106.0
  seconds: 22.463071884989404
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
- {target_acceptance: 0.95, mmd: 0.25263175324520115}
- {target_acceptance: 0.99, mmd: 0.25355580008455747}
- {target_acceptance: 0.7, mmd: 0.2572908979876731}
- {target_acceptance: 0.9, mmd: 0.25732415943262876}
- {target_acceptance: 0.8, mmd: 0.25739558097844056}
- {target_acceptance: 0.6, mmd: 0.258528164733529}
tuned_on: {target: ring, sampler: nuts, n_particles: 256, target.modes: 8, target.radius: 8,
  target.sd: 0.5, target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.n_chains: 4, sampler.warmup_steps: 300,
  sampler.target_acceptance: 0.8, sampler.max_doublings: 10, sampler.dense_mass: false,
  code_and_data: eb5355c25f808db5da536dc3}
