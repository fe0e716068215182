values: {target_acceptance: 0.99}
cost:
  trials: 6
  seeds: 2
  grad_evals: 3072182.0
  seconds: 14.746454858996003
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
- {target_acceptance: 0.99, mmd: 0.0512491622850635}
- {target_acceptance: 0.95, mmd: 0.05346387617463529}
- {target_acceptance: 0.9, mmd: 0.05424138701346766}
- {target_acceptance: 0.7, mmd: 0.056031764324759994}
- {target_acceptance: 0.8, mmd: 0.05635412511116157}
- {target_acceptance: 0.6, mmd: 0.059198947951953074}
tuned_on:
  target: banana
  sampler: nuts
  n_particles: 256
  target.sd: 2
  target.bend: 0.4
  target.start.mean: [0, 4]
  target.start.sd: 0.5
  n_steps: 1000
  max_grad_evals: 256000.0
  precision: float32
  sampler.step_size: null
  sampler.n_chains: 4
  sampler.warmup_steps: 300
  sampler.target_acceptance: 0.8
  sampler.max_doublings: 10
  sampler.dense_mass: false
  code_and_data: eb5355c25f808db5da536dc3
