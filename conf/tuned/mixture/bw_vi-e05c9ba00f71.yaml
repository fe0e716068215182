values: {step_size: 0.00146}
cost:
  trials: 20
  seeds: 2
  grad_evals: 9778688.0
  seconds: 0.7972169120075705
  metric: mmd
  keys: [step_size]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.03, 10]
trials:
- {step_size: 0.00146, mmd: 0.20704657689931363}
- {step_size: 0.00123, mmd: 0.2071817396308765}
- {step_size: 0.00174, mmd: 0.20825271095548897}
- {step_size: 0.00103, mmd: 0.20931231577245885}
- {step_size: 0.00207, mmd: 0.210117293029557}
- {step_size: 0.00414, mmd: 0.21811456650985123}
- {step_size: 0.00672, mmd: 0.2255498842936237}
- {step_size: 0.0109, mmd: 0.2388384714869738}
- {step_size: 0.000515, mmd: 0.24138842897418478}
- {step_size: 0.0177, mmd: 0.27369051367574504}
- {step_size: 0.323, mmd: 0.302560179207791}
- {step_size: 0.0287, mmd: 0.3028122226163644}
- {step_size: 0.123, mmd: 0.3030097742097715}
- {step_size: 0.138, mmd: 0.30305694544438416}
- {step_size: 0.0466, mmd: 0.30307774182230485}
- {step_size: 0.0756, mmd: 0.3030823998295978}
- {step_size: 0.199, mmd: 0.30368348153067015}
- {step_size: 0.524, mmd: 0.304962286219266}
- {step_size: 1.38, mmd: .inf}
- {step_size: 0.85, mmd: .inf}
tuned_on:
  target: mixture
  sampler: bw_vi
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
  code_and_data: eb5355c25f808db5da536dc3
