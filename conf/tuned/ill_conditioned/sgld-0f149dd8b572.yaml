values: {step_size: 0.00232}
cost:
  trials: 20
  seeds: 2
  grad_evals: 9606144.0
  seconds: 1.4716787059969647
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
- {step_size: 0.00232, mmd: 0.05852940497574408}
- {step_size: 0.00227, mmd: 0.05852969030706562}
- {step_size: 0.00222, mmd: 0.058543326080833485}
- {step_size: 0.00242, mmd: 0.05856485928086176}
- {step_size: 0.00213, mmd: 0.0586051472899018}
- {step_size: 0.00252, mmd: 0.05864256179119167}
- {step_size: 0.002, mmd: 0.05879274461270971}
- {step_size: 0.00298, mmd: 0.05939995700358913}
- {step_size: 0.00416, mmd: 0.06295080313442698}
- {step_size: 0.0011, mmd: 0.06685450215328567}
- {step_size: 0.00811, mmd: 0.08033788330655725}
- {step_size: 0.000562, mmd: 0.09594170389177087}
- {step_size: 0.0158, mmd: 0.15023468724729544}
- {step_size: 0.000288, mmd: 0.17997096621761766}
- {step_size: 0.000148, mmd: 0.3125489607012657}
- {step_size: 7.6e-05, mmd: 0.41734169763448514}
- {step_size: 2.0e-05, mmd: 0.45264813057187625}
- {step_size: 3.9e-05, mmd: 0.45264813057187625}
- {step_size: 0.06, mmd: .inf}
- {step_size: 0.0308, mmd: .inf}
tuned_on: {target: ill_conditioned, sampler: sgld, n_particles: 256, target.dim: 10,
  target.condition: 100, target.start.mean: 1, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, sampler.batch_size: auto,
  code_and_data: eb5355c25f808db5da536dc3}
