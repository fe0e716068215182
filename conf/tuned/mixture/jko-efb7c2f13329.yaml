values: {step_size: 1.27, bandwidth_scale: 0.0681}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10293248.0
  seconds: 4.539678268003627
  metric: mmd
  keys: [step_size, bandwidth_scale]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.03, 30]
    bandwidth_scale:
      range: [0.01, 100]
trials:
- {step_size: 1.27, bandwidth_scale: 0.0681, mmd: 0.030711461175909886}
- {step_size: 1.1, bandwidth_scale: 0.0681, mmd: 0.03281148312582903}
- {step_size: 1.27, bandwidth_scale: 0.0562, mmd: 0.041730827363049734}
- {step_size: 1.1, bandwidth_scale: 0.0825, mmd: 0.04297310472379226}
- {step_size: 0.828, bandwidth_scale: 0.0681, mmd: 0.04917743229312726}
- {step_size: 0.828, bandwidth_scale: 0.1, mmd: 0.06713968306450331}
- {step_size: 4.66, bandwidth_scale: 0.0464, mmd: 0.0737275880246944}
- {step_size: 0.621, bandwidth_scale: 0.1, mmd: 0.07968744381260537}
- {step_size: 8.28, bandwidth_scale: 0.0215, mmd: 0.08338479374281685}
- {step_size: 0.00828, bandwidth_scale: 0.215, mmd: 0.12673067397974036}
- {step_size: 0.0147, bandwidth_scale: 0.464, mmd: 0.13103974649572464}
- {step_size: 0.262, bandwidth_scale: 0.01, mmd: 0.13501928366739024}
- {step_size: 0.276, bandwidth_scale: 1, mmd: 0.1571371601016275}
- {step_size: 0.147, bandwidth_scale: 1.0, mmd: 0.15775198992000788}
- {step_size: 0.0262, bandwidth_scale: 2.15, mmd: 0.21659308508001146}
- {step_size: 0.0828, bandwidth_scale: 4.64, mmd: 0.292052645043672}
- {step_size: 0.0466, bandwidth_scale: 10.0, mmd: 0.4014418666388444}
- {step_size: 2.62, bandwidth_scale: 46.4, mmd: 0.402944633004122}
- {step_size: 0.466, bandwidth_scale: 100.0, mmd: 0.4301575231534754}
- {step_size: 1.47, bandwidth_scale: 21.5, mmd: 0.4301575231534754}
tuned_on:
  target: mixture
  sampler: jko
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
  sampler.bandwidth: median
  sampler.bandwidth_scale: 1
  sampler.tolerance: 0.01
  sampler.max_iterations: 20
  code_and_data: eb5355c25f808db5da536dc3
