values: {step_size: 0.0436, bandwidth_scale: 0.147}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10284800.0
  seconds: 3.483147270002519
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
- {step_size: 0.0436, bandwidth_scale: 0.147, mmd: 0.07045854874744487}
- {step_size: 0.0378, bandwidth_scale: 0.147, mmd: 0.0718940565959803}
- {step_size: 0.0436, bandwidth_scale: 0.121, mmd: 0.07607948661163597}
- {step_size: 0.0436, bandwidth_scale: 0.1, mmd: 0.08220627626447197}
- {step_size: 0.0327, bandwidth_scale: 0.1, mmd: 0.08603062183573844}
- {step_size: 0.0109, bandwidth_scale: 1, mmd: 0.09016908861709161}
- {step_size: 0.184, bandwidth_scale: 0.0464, mmd: 0.09055554545872899}
- {step_size: 0.0245, bandwidth_scale: 0.1, mmd: 0.09177267246666858}
- {step_size: 0.0327, bandwidth_scale: 0.0681, mmd: 0.10288249165213095}
- {step_size: 0.00581, bandwidth_scale: 1.0, mmd: 0.10917620236926423}
- {step_size: 0.00327, bandwidth_scale: 4.64, mmd: 0.17068714284741132}
- {step_size: 0.327, bandwidth_scale: 0.0215, mmd: 0.19207128044406002}
- {step_size: 0.00184, bandwidth_scale: 10.0, mmd: 0.24102286519911928}
- {step_size: 0.00103, bandwidth_scale: 2.15, mmd: 0.24283339901378825}
- {step_size: 0.000581, bandwidth_scale: 0.464, mmd: 0.26301739930781554}
- {step_size: 0.000327, bandwidth_scale: 0.215, mmd: 0.2768395991081154}
- {step_size: 0.0581, bandwidth_scale: 21.5, mmd: 0.28461380484556875}
- {step_size: 0.0103, bandwidth_scale: 0.01, mmd: 0.34994527712711265}
- {step_size: 0.0184, bandwidth_scale: 100.0, mmd: 0.38084020256812795}
- {step_size: 0.103, bandwidth_scale: 46.4, mmd: 0.38948195307477995}
tuned_on: {target: funnel, sampler: jko, n_particles: 256, target.dim: 2, target.sd: 3,
  target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.bandwidth: median, sampler.bandwidth_scale: 1,
  sampler.tolerance: 0.01, sampler.max_iterations: 20, code_and_data: eb5355c25f808db5da536dc3}
