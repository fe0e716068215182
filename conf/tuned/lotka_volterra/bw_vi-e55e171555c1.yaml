values: {step_size: 2.79e-07}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 80.97803129798376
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
- {step_size: 2.79e-07, mmd: 0.24914077128077078}
- {step_size: 2.71e-07, mmd: 0.24954653328600074}
- {step_size: 2.63e-07, mmd: 0.24969682539374954}
- {step_size: 2.33e-07, mmd: 0.24991088669488412}
- {step_size: 1.83e-07, mmd: 0.25021855176514957}
- {step_size: 1.44e-07, mmd: 0.25050240152243025}
- {step_size: 8.86e-08, mmd: 0.2509024607794763}
- {step_size: 6.14e-08, mmd: 0.2512007540414623}
- {step_size: 5.46e-08, mmd: 0.2513439025138823}
- {step_size: 3.36e-08, mmd: 0.25279937930734475}
- {step_size: 2.07e-08, mmd: 0.25670740022564564}
- {step_size: 1.28e-08, mmd: 0.26282806607150466}
- {step_size: 7.87e-09, mmd: 0.26859234776175867}
- {step_size: 4.85e-09, mmd: 0.2719816196491373}
- {step_size: 2.99e-09, mmd: 0.27353466882730304}
- {step_size: 1.84e-09, mmd: 0.2742092864606561}
- {step_size: 2.88e-07, mmd: 0.2916508058961051}
- {step_size: 2.97e-07, mmd: 0.35043448037252645}
- {step_size: 6.14e-07, mmd: 0.3908370547582941}
- {step_size: 3.78e-07, mmd: 0.41199560567554816}
tuned_on:
  target: lotka_volterra
  sampler: bw_vi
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
  code_and_data: eb5355c25f808db5da536dc3
