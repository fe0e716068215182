values: {step_size: 0.379}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 0.5325442720222782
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
- {step_size: 0.379, mmd: 0.052555081507977386}
- {step_size: 0.219, mmd: 0.05344952292414029}
- {step_size: 0.236, mmd: 0.053896191476562855}
- {step_size: 0.481, mmd: 0.055901963741646014}
- {step_size: 0.357, mmd: 0.05608701732910563}
- {step_size: 0.337, mmd: 0.05614308598618897}
- {step_size: 1.58, mmd: 0.05687990826608935}
- {step_size: 0.427, mmd: 0.057081576513519264}
- {step_size: 0.147, mmd: 0.05747466869687405}
- {step_size: 2.54, mmd: 0.058668407558002886}
- {step_size: 0.61, mmd: 0.05881911056416012}
- {step_size: 6.57, mmd: 0.05977606965629931}
- {step_size: 0.299, mmd: 0.059851054192182236}
- {step_size: 0.0352, mmd: 0.061133071927971364}
- {step_size: 0.981, mmd: 0.06256978127422766}
- {step_size: 0.0911, mmd: 0.06352408079392138}
- {step_size: 0.402, mmd: 0.06518365461965772}
- {step_size: 0.0219, mmd: 0.06640245969529854}
- {step_size: 4.08, mmd: 0.06666460049253783}
- {step_size: 0.0567, mmd: 0.06969011824401616}
tuned_on:
  target: mixture
  sampler: mala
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
  sampler.ramp_steps: 50
  sampler.n_chains: null
  code_and_data: eb5355c25f808db5da536dc3
