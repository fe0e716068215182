values: {step_size: 0.000425}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10241799.2578125
  seconds: 60.156995294006265
  metric: mmd
  keys: [step_size]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.01, 30]
trials:
- {step_size: 0.000425, mmd: 0.05522778898625265}
- {step_size: 0.000441, mmd: 0.05523212105446847}
- {step_size: 0.000409, mmd: 0.05524170632274797}
- {step_size: 0.000458, mmd: 0.05525171225390099}
- {step_size: 0.000394, mmd: 0.055276508733965835}
- {step_size: 0.000494, mmd: 0.05532728211824882}
- {step_size: 0.000527, mmd: 0.05542050638418737}
- {step_size: 0.000366, mmd: 0.05542111469759843}
- {step_size: 0.00103, mmd: 0.05701973528851882}
- {step_size: 0.000271, mmd: 0.05781366968332068}
- {step_size: 0.002, mmd: 0.06059191462145089}
- {step_size: 0.0039, mmd: 0.07096876967901258}
- {step_size: 0.000139, mmd: 0.09019218804207989}
- {step_size: 0.0076, mmd: 0.10855181139240277}
- {step_size: 7.12e-05, mmd: 0.18219416744092973}
- {step_size: 0.0148, mmd: 0.23955741882046944}
- {step_size: 3.66e-05, mmd: 0.3195684721491986}
- {step_size: 1.88e-05, mmd: 0.47191790423494645}
- {step_size: 4.94e-06, mmd: 0.5084348938588816}
- {step_size: 9.63e-06, mmd: 0.5084348938588816}
tuned_on: {target: breast_cancer, sampler: sgld, n_particles: 256, target.data: load_breast_cancer,
  target.prior: gaussian, target.prior_sd: 1, target.test_share: 0, target.start.mean: 0,
  target.start.sd: 0.1, n_steps: 1000, max_grad_evals: 256000.0, precision: float32,
  sampler.step_size: null, sampler.batch_size: auto, code_and_data: eb5355c25f808db5da536dc3}
