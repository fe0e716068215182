values: {step_size: 0.0134, rate: 0.0549}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 2.2073803279890853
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
- {step_size: 0.0134, rate: 0.0549, mmd: 0.10004003452389777}
- {step_size: 0.0134, rate: 0.062, mmd: 0.1029125960021268}
- {step_size: 0.0105, rate: 0.062, mmd: 0.1039507652854024}
- {step_size: 0.0134, rate: 0.07, mmd: 0.1046302565220032}
- {step_size: 0.0134, rate: 0.079, mmd: 0.10688701933057065}
- {step_size: 0.0119, rate: 0.062, mmd: 0.10894858739056108}
- {step_size: 0.0218, rate: 0.0487, mmd: 0.11103691990213302}
- {step_size: 0.0171, rate: 0.079, mmd: 0.11174924249031848}
- {step_size: 0.00314, rate: 0.128, mmd: 0.13188256058331554}
- {step_size: 0.00119, rate: 0.03, mmd: 0.186533946580221}
- {step_size: 0.00218, rate: null, mmd: 0.20132311238934192}
- {step_size: 0.000736, rate: 0.548, mmd: 0.22525083454781145}
- {step_size: 0.00828, rate: 6.16, mmd: 0.22605694214990496}
- {step_size: 0.000453, rate: 1.44, mmd: 0.25192511956482255}
- {step_size: 0.0051, rate: 3.8, mmd: 0.2595458721887236}
- {step_size: 0.000172, rate: 0.889, mmd: 0.27029265579095474}
- {step_size: 0.000279, rate: 2.34, mmd: 0.2707002247197407}
- {step_size: 0.000106, rate: 0.338, mmd: 0.2759930849020523}
- {step_size: 6.54e-05, rate: 0.208, mmd: 0.2825957983511158}
- {step_size: 0.00194, rate: 10.0, mmd: 0.3192472502713538}
tuned_on: {target: funnel, sampler: birth_death, n_particles: 256, target.dim: 2,
  target.sd: 3, target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.rate: null, sampler.bandwidth: null,
  code_and_data: eb5355c25f808db5da536dc3}
