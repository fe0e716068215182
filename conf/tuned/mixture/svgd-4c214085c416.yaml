values: {step_size: 0.592, bandwidth_scale: 0.0316}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 7.7202711930040095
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
- {step_size: 0.592, bandwidth_scale: 0.0316, mmd: 0.058884015859064234}
- {step_size: 0.513, bandwidth_scale: 0.0316, mmd: 0.0666595284785139}
- {step_size: 0.592, bandwidth_scale: 0.0383, mmd: 0.06972249359118263}
- {step_size: 0.592, bandwidth_scale: 0.0464, mmd: 0.07500041983050204}
- {step_size: 0.683, bandwidth_scale: 0.0316, mmd: 0.0754498142341026}
- {step_size: 0.592, bandwidth_scale: 0.0261, mmd: 0.07914577054264295}
- {step_size: 0.444, bandwidth_scale: 0.0464, mmd: 0.08301668620375577}
- {step_size: 0.789, bandwidth_scale: 0.0215, mmd: 0.0942695934460125}
- {step_size: 0.0263, bandwidth_scale: 1, mmd: 0.10717075271485375}
- {step_size: 0.014, bandwidth_scale: 1.0, mmd: 0.11369227397362025}
- {step_size: 0.00789, bandwidth_scale: 4.64, mmd: 0.1254473466654982}
- {step_size: 0.0014, bandwidth_scale: 0.464, mmd: 0.18469682161475937}
- {step_size: 0.0789, bandwidth_scale: 0.1, mmd: 0.1895555107282459}
- {step_size: 0.00444, bandwidth_scale: 10.0, mmd: 0.19212046976513736}
- {step_size: 0.0025, bandwidth_scale: 2.15, mmd: 0.21924660952545316}
- {step_size: 0.14, bandwidth_scale: 21.5, mmd: 0.2404171321022333}
- {step_size: 0.25, bandwidth_scale: 46.4, mmd: 0.25914075696148364}
- {step_size: 0.0444, bandwidth_scale: 100.0, mmd: 0.2597131613408836}
- {step_size: 0.000789, bandwidth_scale: 0.215, mmd: 0.2721887023765941}
- {step_size: 0.025, bandwidth_scale: 0.01, mmd: 0.41994448141422225}
tuned_on:
  target: mixture
  sampler: svgd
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
  sampler.kernel: rbf
  sampler.linear: false
  sampler.bandwidth: median
  sampler.bandwidth_scale: 1
  sampler.batch_size: null
  code_and_data: eb5355c25f808db5da536dc3
