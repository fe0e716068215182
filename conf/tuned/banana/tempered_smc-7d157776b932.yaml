values: {target_ess: 0.8}
cost:
  trials: 6
  seeds: 2
  grad_evals: 3078144.0
  seconds: 0.12611937500878412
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
- {target_ess: 0.8, mmd: 0.056042836208791434}
- {target_ess: 0.99, mmd: 0.056654773055722446}
- {target_ess: 0.5, mmd: 0.05753983588149692}
- {target_ess: 0.95, mmd: 0.05947970698956689}
- {target_ess: 0.9, mmd: 0.060478404521266425}
- {target_ess: 0.7, mmd: 0.06636456435633613}
tuned_on:
  target: banana
  sampler: tempered_smc
  n_particles: 256
  target.sd: 2
  target.bend: 0.4
  target.start.mean: [0, 4]
  target.start.sd: 0.5
  n_steps: 1000
  max_grad_evals: 256000.0
  precision: float32
  sampler.target_ess: 0.9
  sampler.leapfrog_steps: 5
  code_and_data: eb5355c25f808db5da536dc3
