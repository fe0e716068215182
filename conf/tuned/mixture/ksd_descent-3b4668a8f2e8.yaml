values: {step_size: 0.333, bandwidth_scale: 0.0825}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 27.173383425009888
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
- {step_size: 0.333, bandwidth_scale: 0.0825, mmd: 0.05949787285192339}
- {step_size: 0.333, bandwidth_scale: 0.0681, mmd: 0.05977051640970832}
- {step_size: 0.385, bandwidth_scale: 0.0681, mmd: 0.0658289242138399}
- {step_size: 0.333, bandwidth_scale: 0.0464, mmd: 0.06654865867163298}
- {step_size: 0.444, bandwidth_scale: 0.0464, mmd: 0.08057057657577185}
- {step_size: 0.0789, bandwidth_scale: 0.1, mmd: 0.09237049082254586}
- {step_size: 0.444, bandwidth_scale: 0.0316, mmd: 0.09277877231745443}
- {step_size: 0.592, bandwidth_scale: 0.0464, mmd: 0.09826472586155997}
- {step_size: 0.789, bandwidth_scale: 0.0215, mmd: 0.1488133376961845}
- {step_size: 0.25, bandwidth_scale: 46.4, mmd: 0.16476524654697192}
- {step_size: 0.14, bandwidth_scale: 21.5, mmd: 0.18279887143269458}
- {step_size: 0.014, bandwidth_scale: 1.0, mmd: 0.19801772945344578}
- {step_size: 0.0263, bandwidth_scale: 1, mmd: 0.19879332563704283}
- {step_size: 0.0025, bandwidth_scale: 2.15, mmd: 0.23891400060090767}
- {step_size: 0.00789, bandwidth_scale: 4.64, mmd: 0.24682445959786908}
- {step_size: 0.00444, bandwidth_scale: 10.0, mmd: 0.259112974950339}
- {step_size: 0.0444, bandwidth_scale: 100.0, mmd: 0.2732267235641832}
- {step_size: 0.0014, bandwidth_scale: 0.464, mmd: 0.2807976771947282}
- {step_size: 0.000789, bandwidth_scale: 0.215, mmd: 0.34149909212242324}
- {step_size: 0.025, bandwidth_scale: 0.01, mmd: 0.4301575231534754}
tuned_on:
  target: mixture
  sampler: ksd_descent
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
  sampler.optimizer: rmsprop
  sampler.kernel: imq
  sampler.bandwidth: median
  sampler.bandwidth_scale: 1
  code_and_data: eb5355c25f808db5da536dc3
