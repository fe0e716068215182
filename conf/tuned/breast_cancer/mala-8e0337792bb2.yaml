values: {step_size: 0.031}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 11.399419368992312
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
- {step_size: 0.031, mmd: 0.05549068751144469}
- {step_size: 0.0292, mmd: 0.05562251917942298}
- {step_size: 0.0349, mmd: 0.055735955232228934}
- {step_size: 0.0442, mmd: 0.05687697356616918}
- {step_size: 0.0301, mmd: 0.05714664607074116}
- {step_size: 0.0217, mmd: 0.05739993305391301}
- {step_size: 0.00838, mmd: 0.05742377539297687}
- {step_size: 0.0329, mmd: 0.05754877787605123}
- {step_size: 0.00201, mmd: 0.058082289941381635}
- {step_size: 0.00324, mmd: 0.05808318101723692}
- {step_size: 0.00187, mmd: 0.05827678609335907}
- {step_size: 0.00521, mmd: 0.05851558221578057}
- {step_size: 0.0135, mmd: 0.058898043418486264}
- {step_size: 0.0275, mmd: 0.062409478424810205}
- {step_size: 0.00125, mmd: 0.06541976730199767}
- {step_size: 0.000778, mmd: 0.0959703699866922}
- {step_size: 0.000484, mmd: 0.1573458386757262}
- {step_size: 0.000301, mmd: 0.24563299276538875}
- {step_size: 0.000187, mmd: 0.3508710515892927}
- {step_size: 0.0561, mmd: 0.4726389331290498}
tuned_on: {target: breast_cancer, sampler: mala, n_particles: 256, target.data: load_breast_cancer,
  target.prior: gaussian, target.prior_sd: 1, target.test_share: 0, target.start.mean: 0,
  target.start.sd: 0.1, n_steps: 1000, max_grad_evals: 256000.0, precision: float32,
  sampler.step_size: null, sampler.ramp_steps: 50, sampler.n_chains: null, code_and_data: eb5355c25f808db5da536dc3}
