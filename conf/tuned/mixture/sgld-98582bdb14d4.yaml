values: {step_size: 0.0571}
cost:
  trials: 20
  seeds: 2
  grad_evals: 9908992.0
  seconds: 1.2111260080000648
  metric: mmd
  keys: [step_size]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.01, 30]
trials:
- {step_size: 0.0571, mmd: 0.05556031926913929}
- {step_size: 0.0553, mmd: 0.056078318438046414}
- {step_size: 0.0513, mmd: 0.05808444588038083}
- {step_size: 0.0533, mmd: 0.058123181004982115}
- {step_size: 0.059, mmd: 0.058671742630346135}
- {step_size: 0.058, mmd: 0.05882740805779616}
- {step_size: 0.0409, mmd: 0.06851403233573083}
- {step_size: 0.0476, mmd: 0.06927123861296675}
- {step_size: 0.115, mmd: 0.07469988310940544}
- {step_size: 0.0303, mmd: 0.07551775243980582}
- {step_size: 0.0155, mmd: 0.08262997616368842}
- {step_size: 0.224, mmd: 0.1002070579628366}
- {step_size: 0.00798, mmd: 0.10187326871822122}
- {step_size: 0.00409, mmd: 0.11963353133883153}
- {step_size: 0.0021, mmd: 0.12445357591317485}
- {step_size: 0.00108, mmd: 0.1462278702897192}
- {step_size: 0.437, mmd: 0.15336402492589346}
- {step_size: 0.851, mmd: 0.1842426709171328}
- {step_size: 0.000553, mmd: 0.19880288319977613}
- {step_size: 1.66, mmd: .inf}
tuned_on:
  target: mixture
  sampler: sgld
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
  sampler.batch_size: auto
  code_and_data: eb5355c25f808db5da536dc3
