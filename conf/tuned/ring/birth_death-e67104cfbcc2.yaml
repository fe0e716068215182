values: {step_size: 0.0444, rate: 10.0}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 4.07454232699456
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
- {step_size: 0.0444, rate: 10.0, mmd: 0.04857442808602225}
- {step_size: 0.0349, rate: 10.0, mmd: 0.048623257862045355}
- {step_size: 0.0444, rate: 11.9, mmd: 0.04950240501922083}
- {step_size: 0.0444, rate: 7.85, mmd: 0.04953898739140919}
- {step_size: 0.0444, rate: 14.1, mmd: 0.05042698692909506}
- {step_size: 0.117, rate: 3.8, mmd: 0.05132319181408407}
- {step_size: 0.0444, rate: 20.0, mmd: 0.05183996726921973}
- {step_size: 0.0394, rate: 10.0, mmd: 0.0525685348563141}
- {step_size: 0.05, rate: null, mmd: 0.05405082280209819}
- {step_size: 0.0169, rate: 0.548, mmd: 0.054462602355391194}
- {step_size: 0.0721, rate: 0.128, mmd: 0.054739252690459456}
- {step_size: 0.0274, rate: 0.03, mmd: 0.05595251473024457}
- {step_size: 0.0015, rate: 0.208, mmd: 0.057542465353803446}
- {step_size: 0.0104, rate: 1.44, mmd: 0.0579007978140912}
- {step_size: 0.00395, rate: 0.889, mmd: 0.06030118276380056}
- {step_size: 0.00243, rate: 0.338, mmd: 0.061298162997850174}
- {step_size: 0.19, rate: 6.16, mmd: 0.0614886264916622}
- {step_size: 0.308, rate: 0.079, mmd: 0.09247817960184562}
- {step_size: 0.00641, rate: 2.34, mmd: 0.10811668863406676}
- {step_size: 0.5, rate: 0.0487, mmd: 0.16566184887278235}
tuned_on: {target: ring, sampler: birth_death, n_particles: 256, target.modes: 8,
  target.radius: 8, target.sd: 0.5, target.start.mean: 0, target.start.sd: 1, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, sampler.rate: null,
  sampler.bandwidth: null, code_and_data: eb5355c25f808db5da536dc3}
