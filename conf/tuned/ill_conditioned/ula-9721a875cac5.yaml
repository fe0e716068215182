values: {step_size: 0.00229}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 1.7327502429870947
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
- {step_size: 0.00229, mmd: 0.05852804039417906}
- {step_size: 0.00234, mmd: 0.058532793659712604}
- {step_size: 0.00224, mmd: 0.05853621726655324}
- {step_size: 0.0024, mmd: 0.05855417559696413}
- {step_size: 0.00219, mmd: 0.058558389839333924}
- {step_size: 0.00263, mmd: 0.058769786693956313}
- {step_size: 0.002, mmd: 0.05879274461270971}
- {step_size: 0.00288, mmd: 0.05919018659759978}
- {step_size: 0.00178, mmd: 0.059450889503486475}
- {step_size: 0.00468, mmd: 0.06490472624856676}
- {step_size: 0.0011, mmd: 0.06685450215328567}
- {step_size: 0.0076, mmd: 0.07782060839908955}
- {step_size: 0.000675, mmd: 0.0844716690891443}
- {step_size: 0.0123, mmd: 0.10733009558398798}
- {step_size: 0.000416, mmd: 0.1247280785351255}
- {step_size: 0.000256, mmd: 0.20179842475628185}
- {step_size: 0.000158, mmd: 0.2995889720222041}
- {step_size: 9.74e-05, mmd: 0.38519652643967145}
- {step_size: 6.0e-05, mmd: 0.44029912183740316}
- {step_size: 0.02, mmd: 0.44495464214239}
tuned_on: {target: ill_conditioned, sampler: ula, n_particles: 256, target.dim: 10,
  target.condition: 100, target.start.mean: 1, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
