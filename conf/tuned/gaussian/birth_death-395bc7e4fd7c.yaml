values: {step_size: 0.0862, rate: 0.00375}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 4.354074379985832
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
- {step_size: 0.0862, rate: 0.00375, mmd: 0.05528355596530128}
- {step_size: 0.0862, rate: 0.00265, mmd: 0.05580850537991319}
- {step_size: 0.11, rate: 0.00375, mmd: 0.055819623522261955}
- {step_size: 0.11, rate: 0.00187, mmd: 0.056415893211355025}
- {step_size: 0.11, rate: 0.0075, mmd: 0.05721485151728994}
- {step_size: 0.11, rate: 0.015, mmd: 0.0579356442230335}
- {step_size: 0.11, rate: 0.03, mmd: 0.05876988966813629}
- {step_size: 0.288, rate: 0.128, mmd: 0.0703491531175641}
- {step_size: 0.006, rate: 0.208, mmd: 0.07319557002302474}
- {step_size: 0.00974, rate: 0.338, mmd: 0.08341231985245752}
- {step_size: 0.2, rate: null, mmd: 0.08650600793897086}
- {step_size: 0.468, rate: 3.8, mmd: 0.08978754725920751}
- {step_size: 0.0675, rate: 0.548, mmd: 0.09813999753022982}
- {step_size: 0.178, rate: 10.0, mmd: 0.10404126410913325}
- {step_size: 0.0158, rate: 0.889, mmd: 0.13590588995741795}
- {step_size: 0.0416, rate: 1.44, mmd: 0.1414126592457379}
- {step_size: 0.76, rate: 6.16, mmd: 0.15359329170260153}
- {step_size: 0.0256, rate: 2.34, mmd: 0.1886691426635751}
- {step_size: 1.23, rate: 0.079, mmd: 0.31049147122339715}
- {step_size: 2.0, rate: 0.0487, mmd: 0.5301277470004421}
tuned_on: {target: gaussian, sampler: birth_death, n_particles: 256, target.dim: 50,
  target.mean: 0, target.cov: 1, target.start.mean: 2, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, sampler.rate: null,
  sampler.bandwidth: null, code_and_data: eb5355c25f808db5da536dc3}
