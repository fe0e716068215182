values: {step_size: 0.00331}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 6.741784331998133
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
- {step_size: 0.00331, mmd: 0.05899273459593818}
- {step_size: 0.00341, mmd: 0.05899411775468393}
- {step_size: 0.00312, mmd: 0.05899469856435631}
- {step_size: 0.00352, mmd: 0.05899683984896027}
- {step_size: 0.00293, mmd: 0.05900635391131841}
- {step_size: 0.00276, mmd: 0.059030468806212835}
- {step_size: 0.00448, mmd: 0.05904067555498925}
- {step_size: 0.00217, mmd: 0.059369217408026545}
- {step_size: 0.00727, mmd: 0.05968616581624875}
- {step_size: 0.0017, mmd: 0.06065623459882723}
- {step_size: 0.0118, mmd: 0.06441048440172831}
- {step_size: 0.00118, mmd: 0.06786716194975244}
- {step_size: 0.00105, mmd: 0.07271184497858672}
- {step_size: 0.000646, mmd: 0.11324927825150707}
- {step_size: 0.000398, mmd: 0.1870190945787975}
- {step_size: 0.000245, mmd: 0.28512713503795967}
- {step_size: 0.000151, mmd: 0.3947457943426015}
- {step_size: 9.32e-05, mmd: 0.504058011639319}
- {step_size: 3.54e-05, mmd: 0.5084348938588816}
- {step_size: 5.74e-05, mmd: 0.5084348938588816}
tuned_on: {target: breast_cancer, sampler: ula, n_particles: 256, target.data: load_breast_cancer,
  target.prior: gaussian, target.prior_sd: 1, target.test_share: 0, target.start.mean: 0,
  target.start.sd: 0.1, n_steps: 1000, max_grad_evals: 256000.0, precision: float32,
  sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
