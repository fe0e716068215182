values: {step_size: 0.00142}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 8.525296482008343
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
- {step_size: 0.00142, mmd: 0.16716846060941606}
- {step_size: 0.00146, mmd: 0.16717013519164758}
- {step_size: 0.00151, mmd: 0.1671792419875628}
- {step_size: 0.00134, mmd: 0.1671862888449933}
- {step_size: 0.00161, mmd: 0.1672129959565948}
- {step_size: 0.00126, mmd: 0.16724567070356564}
- {step_size: 0.00688, mmd: 0.16738286277680223}
- {step_size: 0.00424, mmd: 0.16738442129208553}
- {step_size: 0.00205, mmd: 0.1674135878042226}
- {step_size: 0.00261, mmd: 0.16754470227081547}
- {step_size: 0.00294, mmd: 0.1675511972013895}
- {step_size: 0.000992, mmd: 0.16815125859127666}
- {step_size: 0.0112, mmd: 0.16912396070257918}
- {step_size: 0.0181, mmd: 0.1756519716993925}
- {step_size: 0.000612, mmd: 0.1779398206755384}
- {step_size: 0.0294, mmd: 0.18041026849365116}
- {step_size: 0.000377, mmd: 0.21113290100455595}
- {step_size: 0.000232, mmd: 0.27622684751303506}
- {step_size: 0.000143, mmd: 0.3658650145113385}
- {step_size: 8.82e-05, mmd: 0.4668552907100619}
tuned_on: {target: breast_cancer, sampler: mean_field_vi, n_particles: 256, target.data: load_breast_cancer,
  target.prior: gaussian, target.prior_sd: 1, target.test_share: 0, target.start.mean: 0,
  target.start.sd: 0.1, n_steps: 1000, max_grad_evals: 256000.0, precision: float32,
  sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
