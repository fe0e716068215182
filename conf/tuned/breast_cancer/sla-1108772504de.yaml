values: {step_size: 0.0115}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10267392.0
  seconds: 6.858213034991422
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
- {step_size: 0.0115, mmd: 0.05167050529127392}
- {step_size: 0.0118, mmd: 0.05228156345993591}
- {step_size: 0.0111, mmd: 0.0524487326275514}
- {step_size: 0.0108, mmd: 0.05331705643944537}
- {step_size: 0.00851, mmd: 0.05511059593334127}
- {step_size: 0.0122, mmd: 0.056604345583346205}
- {step_size: 0.00959, mmd: 0.05698371842897483}
- {step_size: 0.0137, mmd: 0.057444764247410296}
- {step_size: 0.022, mmd: 0.057564896715205115}
- {step_size: 0.00529, mmd: 0.060372994296140375}
- {step_size: 0.0354, mmd: 0.060705036911211055}
- {step_size: 0.00329, mmd: 0.06814251287639012}
- {step_size: 0.00204, mmd: 0.08779980029838122}
- {step_size: 0.00127, mmd: 0.11234555312458919}
- {step_size: 0.00118, mmd: 0.12193108492804552}
- {step_size: 0.00079, mmd: 0.18689650812963382}
- {step_size: 0.000491, mmd: 0.2852390212231971}
- {step_size: 0.000305, mmd: 0.3604087189351654}
- {step_size: 0.00019, mmd: 0.4485491628977346}
- {step_size: 0.000118, mmd: 0.5084348938588816}
tuned_on: {target: breast_cancer, sampler: sla, n_particles: 256, target.data: load_breast_cancer,
  target.prior: gaussian, target.prior_sd: 1, target.test_share: 0, target.start.mean: 0,
  target.start.sd: 0.1, n_steps: 1000, max_grad_evals: 256000.0, precision: float32,
  sampler.step_size: null, sampler.tolerance: 0.001, sampler.max_iterations: 50, code_and_data: eb5355c25f808db5da536dc3}
