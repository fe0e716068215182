values: {step_size: 7.01e-05}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 77.19313248099934
  metric: mmd
  keys: [step_size]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.1, 10]
trials:
- {step_size: 7.01e-05, mmd: 0.17589267710990447}
- {step_size: 6.68e-05, mmd: 0.1775804663914824}
- {step_size: 6.37e-05, mmd: 0.17785739222828573}
- {step_size: 7.18e-05, mmd: 0.1810982709091069}
- {step_size: 7.36e-05, mmd: 0.1820605552966244}
- {step_size: 7.72e-05, mmd: 0.1848003731710624}
- {step_size: 5.79e-05, mmd: 0.1849160198797567}
- {step_size: 4.78e-05, mmd: 0.18515936795400362}
- {step_size: 0.000103, mmd: 0.18597106528978963}
- {step_size: 8.5e-05, mmd: 0.18762842538282742}
- {step_size: 0.000222, mmd: 0.19382202209740965}
- {step_size: 0.000151, mmd: 0.19631425405244973}
- {step_size: 0.000701, mmd: 0.19864870766156092}
- {step_size: 0.000325, mmd: 0.19919474006865787}
- {step_size: 3.25e-05, mmd: 0.21083708004807322}
- {step_size: 0.000478, mmd: 0.22062154040358029}
- {step_size: 2.22e-05, mmd: 0.22807288718157928}
- {step_size: 1.51e-05, mmd: 0.24022961228294415}
- {step_size: 1.03e-05, mmd: 0.25464541785269434}
- {step_size: 7.01e-06, mmd: 0.28254034201567313}
tuned_on:
  target: lotka_volterra
  sampler: underdamped
  n_particles: 64
  target.posterior: pcuq
  target.misspecified: false
  target.data: null
  target.test_data: null
  target.initial: 10
  target.beta: null
  target.noise_sd: 1
  target.prior_mean: 0
  target.prior_sd: 1
  target.length_scale: 0.31622776601683794
  target.solver_step: 0.55
  target.start.mean: [-2, -4]
  target.start.sd: 0.02
  n_steps: 1000
  max_grad_evals: 256000.0
  precision: float32
  sampler.step_size: null
  sampler.friction: null
  code_and_data: eb5355c25f808db5da536dc3
