values: {step_size: 0.0187, bandwidth_scale: 0.00701}
cost:
  trials: 20
  seeds: 2
  grad_evals: 0.0
  seconds: 11.800158706009825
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
- {step_size: 0.0187, bandwidth_scale: 0.00701, mmd: 0.01854578381675934}
- {step_size: 0.0187, bandwidth_scale: 0.00492, mmd: 0.018740637941096643}
- {step_size: 0.0187, bandwidth_scale: 0.00345, mmd: 0.019111545108263735}
- {step_size: 0.0216, bandwidth_scale: 0.00492, mmd: 0.019516336194933002}
- {step_size: 0.025, bandwidth_scale: 0.00492, mmd: 0.020262599705003066}
- {step_size: 0.025, bandwidth_scale: 0.01, mmd: 0.020275329151972124}
- {step_size: 0.025, bandwidth_scale: 0.00242, mmd: 0.020678417079383206}
- {step_size: 0.0789, bandwidth_scale: 0.1, mmd: 0.03101290677010084}
- {step_size: 0.0263, bandwidth_scale: 1, mmd: 0.0340433789867311}
- {step_size: 0.014, bandwidth_scale: 1.0, mmd: 0.034998962598777265}
- {step_size: 0.0025, bandwidth_scale: 2.15, mmd: 0.06161373816907864}
- {step_size: 0.00789, bandwidth_scale: 4.64, mmd: 0.0667380406819123}
- {step_size: 0.444, bandwidth_scale: 0.0464, mmd: 0.07718016565830808}
- {step_size: 0.00444, bandwidth_scale: 10.0, mmd: 0.09389427017697023}
- {step_size: 0.25, bandwidth_scale: 46.4, mmd: 0.09455547808303905}
- {step_size: 0.0014, bandwidth_scale: 0.464, mmd: 0.09963498709463564}
- {step_size: 0.0444, bandwidth_scale: 100.0, mmd: 0.10381532817190853}
- {step_size: 0.14, bandwidth_scale: 21.5, mmd: 0.10477032032902867}
- {step_size: 0.789, bandwidth_scale: 0.0215, mmd: 0.11347073507470552}
- {step_size: 0.000789, bandwidth_scale: 0.215, mmd: 0.22510801641548728}
tuned_on:
  target: mixture
  sampler: mmd_flow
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
  sampler.noise: 0
  code_and_data: eb5355c25f808db5da536dc3
