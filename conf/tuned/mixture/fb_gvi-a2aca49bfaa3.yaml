values: {step_size: 1.22}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10023168.0
  seconds: 1.3542054080044181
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
- {step_size: 1.22, mmd: 0.18208680695829263}
- {step_size: 1.18, mmd: 0.18293958922400652}
- {step_size: 1.3, mmd: 0.1834656447008162}
- {step_size: 1.15, mmd: 0.1852996945211518}
- {step_size: 1.26, mmd: 0.1856108647634409}
- {step_size: 1.08, mmd: 0.18790161397536195}
- {step_size: 0.85, mmd: 0.2216976445088982}
- {step_size: 0.00414, mmd: 0.2217949040937398}
- {step_size: 0.00672, mmd: 0.22972018834551633}
- {step_size: 0.0109, mmd: 0.2446506300074085}
- {step_size: 0.0177, mmd: 0.28130989776698334}
- {step_size: 0.524, mmd: 0.3001231048578201}
- {step_size: 0.0287, mmd: 0.30196893764808075}
- {step_size: 0.0466, mmd: 0.30262952447420133}
- {step_size: 0.323, mmd: 0.30300318870529186}
- {step_size: 0.0756, mmd: 0.3031047744990797}
- {step_size: 0.123, mmd: 0.30343772749829123}
- {step_size: 0.199, mmd: 0.3034467974994304}
- {step_size: 0.138, mmd: 0.3034749805993733}
- {step_size: 1.38, mmd: .inf}
tuned_on:
  target: mixture
  sampler: fb_gvi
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
