values: {step_size: 0.00858}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 0.6310232989999349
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
- {step_size: 0.00858, mmd: 0.08086694695525096}
- {step_size: 0.00848, mmd: 0.08091341685161066}
- {step_size: 0.00869, mmd: 0.08101783825103874}
- {step_size: 0.0089, mmd: 0.08104345992099701}
- {step_size: 0.00734, mmd: 0.08113931640847497}
- {step_size: 0.00808, mmd: 0.08145262150666772}
- {step_size: 0.0098, mmd: 0.08169581613568119}
- {step_size: 0.00828, mmd: 0.08192849210705166}
- {step_size: 0.0108, mmd: 0.08200343183318975}
- {step_size: 0.0158, mmd: 0.08322158454343306}
- {step_size: 0.005, mmd: 0.09121985924567587}
- {step_size: 0.0232, mmd: 0.09267765458831877}
- {step_size: 0.0341, mmd: 0.10554643865232591}
- {step_size: 0.05, mmd: 0.14391827912396682}
- {step_size: 0.0734, mmd: 0.19348159270976759}
- {step_size: 0.108, mmd: 0.25980886587028296}
- {step_size: 0.158, mmd: 0.33916933534383753}
- {step_size: 0.5, mmd: 0.4142721257311228}
- {step_size: 0.232, mmd: 0.416129772491825}
- {step_size: 0.341, mmd: .inf}
tuned_on: {target: funnel, sampler: aldi, n_particles: 256, target.dim: 2, target.sd: 3,
  target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.adaptive: true, code_and_data: eb5355c25f808db5da536dc3}
