values: {step_size: 0.00628}
cost:
  trials: 20
  seeds: 2
  grad_evals: 9763840.0
  seconds: 4.167505537992838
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
- {step_size: 0.00628, mmd: 0.14092100913956254}
- {step_size: 0.00643, mmd: 0.14092152549893316}
- {step_size: 0.00614, mmd: 0.14092157955199414}
- {step_size: 0.00658, mmd: 0.14092317139120156}
- {step_size: 0.006, mmd: 0.14092321696973686}
- {step_size: 0.00721, mmd: 0.140941711776576}
- {step_size: 0.005, mmd: 0.14096975479891496}
- {step_size: 0.00444, mmd: 0.1410287214109778}
- {step_size: 0.00918, mmd: 0.14111061370046052}
- {step_size: 0.00274, mmd: 0.14155113851441925}
- {step_size: 0.0117, mmd: 0.141644942977103}
- {step_size: 0.00169, mmd: 0.14340544866541238}
- {step_size: 0.00104, mmd: 0.1483435360728695}
- {step_size: 0.000641, mmd: 0.15796470754362874}
- {step_size: 0.019, mmd: 0.15976813123031117}
- {step_size: 0.000395, mmd: 0.18386035179617588}
- {step_size: 0.000243, mmd: 0.24609110823423175}
- {step_size: 0.00015, mmd: 0.33151288820332603}
- {step_size: 0.05, mmd: .inf}
- {step_size: 0.0308, mmd: .inf}
tuned_on: {target: ill_conditioned, sampler: mean_field_vi, n_particles: 256, target.dim: 10,
  target.condition: 100, target.start.mean: 1, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
