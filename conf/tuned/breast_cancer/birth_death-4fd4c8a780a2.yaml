values: {step_size: 0.00727, rate: 0.062}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 25.012013707009828
  metric: mmd
  keys: [step_size, rate]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.03, 10]
    rate:
      range: [0.03, 10]
trials:
- {step_size: 0.00727, rate: 0.062, mmd: 0.05910365303947497}
- {step_size: 0.0082, rate: 0.062, mmd: 0.05918463599929638}
- {step_size: 0.00727, rate: 0.079, mmd: 0.059395040639175445}
- {step_size: 0.00727, rate: 0.0549, mmd: 0.05953117698985422}
- {step_size: 0.00727, rate: 0.07, mmd: 0.059704869767784316}
- {step_size: 0.00571, rate: 0.062, mmd: 0.060611125455459394}
- {step_size: 0.00926, rate: 0.079, mmd: 0.06064656157639668}
- {step_size: 0.0118, rate: 0.0487, mmd: 0.06268829337836847}
- {step_size: 0.0017, rate: 0.128, mmd: 0.06274166505139595}
- {step_size: 0.00118, rate: null, mmd: 0.10528206040866159}
- {step_size: 0.000646, rate: 0.03, mmd: 0.11085931557452375}
- {step_size: 0.000398, rate: 0.548, mmd: 0.18473040575984268}
- {step_size: 0.00276, rate: 3.8, mmd: 0.18843922135249697}
- {step_size: 0.00448, rate: 6.16, mmd: 0.20717758175626055}
- {step_size: 0.00105, rate: 10.0, mmd: 0.25955996722405883}
- {step_size: 0.000245, rate: 1.44, mmd: 0.2785973322493307}
- {step_size: 0.000151, rate: 2.34, mmd: 0.3854648746425034}
- {step_size: 9.32e-05, rate: 0.889, mmd: 0.5005836398366122}
- {step_size: 3.54e-05, rate: 0.208, mmd: 0.5084348938588816}
- {step_size: 5.74e-05, rate: 0.338, mmd: 0.5084348938588816}
tuned_on: {target: breast_cancer, sampler: birth_death, n_particles: 256, target.data: load_breast_cancer,
  target.prior: gaussian, target.prior_sd: 1, target.test_share: 0, target.start.mean: 0,
  target.start.sd: 0.1, n_steps: 1000, max_grad_evals: 256000.0, precision: float32,
  sampler.step_size: null, sampler.rate: null, sampler.bandwidth: null, code_and_data: eb5355c25f808db5da536dc3}
