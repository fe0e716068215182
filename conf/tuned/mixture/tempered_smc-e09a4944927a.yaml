values: {target_ess: 0.9}
cost:
  trials: 6
  seeds: 2
  grad_evals: 3078144.0
  seconds: 0.24087543100176845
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
- {target_ess: 0.9, mmd: 0.05165366708830765}
- {target_ess: 0.7, mmd: 0.05480958997626807}
- {target_ess: 0.95, mmd: 0.059491023761544796}
- {target_ess: 0.8, mmd: 0.06148810717847484}
- {target_ess: 0.5, mmd: 0.06401446065904942}
- {target_ess: 0.99, mmd: 0.06679450030728101}
tuned_on:
  target: mixture
  sampler: tempered_smc
  n_particles: 256
  target.means:
  - [-2, 0]
  - [2, 1.5]
  - [1.5, -2]
  target.covariances:
  - - [0.8, 0.3]
    - [0.3, 0.8]
  - - [0.6, -0.2]
    - [-0.2, 0.4]
  - - [0.3, 0]
    - [0, 0.3]
  target.weights: [0.5, 0.3, 0.2]
  target.start.mean: 0
  target.start.sd: 0.5
  n_steps: 1000
  max_grad_evals: 256000.0
  precision: float32
  sampler.target_ess: 0.9
  sampler.leapfrog_steps: 5
  code_and_data: eb5355c25f808db5da536dc3
