values: {step_size: 0.00246}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10007808.0
  seconds: 0.5574415969877009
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
- {step_size: 0.00246, mmd: 0.1964267357216215}
- {step_size: 0.00207, mmd: 0.19644474039844154}
- {step_size: 0.00293, mmd: 0.1972877127478516}
- {step_size: 0.00174, mmd: 0.19735893786507033}
- {step_size: 0.00146, mmd: 0.19931307254124053}
- {step_size: 0.00414, mmd: 0.20215253497356872}
- {step_size: 0.00103, mmd: 0.2070562335439753}
- {step_size: 0.00672, mmd: 0.22661769191640652}
- {step_size: 0.85, mmd: 0.29587994303996623}
- {step_size: 0.0109, mmd: 0.3059063946383457}
- {step_size: 0.0466, mmd: 0.31966843094238884}
- {step_size: 0.0756, mmd: 0.3197260628483086}
- {step_size: 0.0287, mmd: 0.31988707410917666}
- {step_size: 0.123, mmd: 0.32011260595786506}
- {step_size: 0.0177, mmd: 0.32016948860063915}
- {step_size: 0.138, mmd: 0.32023313016861754}
- {step_size: 0.199, mmd: 0.32061813863362004}
- {step_size: 0.323, mmd: 0.3210037444690602}
- {step_size: 0.524, mmd: 0.3213017688528042}
- {step_size: 1.38, mmd: .inf}
tuned_on:
  target: mixture
  sampler: mean_field_vi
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
