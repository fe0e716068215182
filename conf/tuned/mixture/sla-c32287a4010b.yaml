values: {step_size: 0.971}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10284288.0
  seconds: 0.7105086919982568
  metric: mmd
  keys: [step_size]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.1, 30]
trials:
- {step_size: 0.971, mmd: 0.06540761592128957}
- {step_size: 0.915, mmd: 0.07145545789575655}
- {step_size: 1.03, mmd: 0.0730450760191836}
- {step_size: 0.0595, mmd: 0.07314616445508054}
- {step_size: 0.023, mmd: 0.0759028243897984}
- {step_size: 0.154, mmd: 0.07653125739773307}
- {step_size: 0.813, mmd: 0.07717723760684843}
- {step_size: 0.0553, mmd: 0.07721630212273375}
- {step_size: 0.943, mmd: 0.07758787171900164}
- {step_size: 1.16, mmd: 0.07775122857253323}
- {step_size: 0.641, mmd: 0.07805478046767184}
- {step_size: 0.0958, mmd: 0.0797578479656381}
- {step_size: 0.037, mmd: 0.08211245279040033}
- {step_size: 0.0143, mmd: 0.08303738027417437}
- {step_size: 1.31, mmd: 0.08807905519385606}
- {step_size: 0.399, mmd: 0.09165144536453271}
- {step_size: 0.0089, mmd: 0.09446824179803859}
- {step_size: 0.248, mmd: 0.09563254901558543}
- {step_size: 1.66, mmd: 0.10289786550448397}
- {step_size: 0.00553, mmd: 0.10597955175195989}
tuned_on:
  target: mixture
  sampler: sla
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
  sampler.step_size: null
  sampler.tolerance: 0.001
  sampler.max_iterations: 50
  code_and_data: eb5355c25f808db5da536dc3
