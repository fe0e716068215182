values: {step_size: 5.42e-08}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 80.54615064701466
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
- {step_size: 5.42e-08, mmd: 0.19173240358815638}
- {step_size: 5.26e-08, mmd: 0.19173621981154698}
- {step_size: 5.76e-08, mmd: 0.19174226321356347}
- {step_size: 2.46e-07, mmd: 0.19771645806869284}
- {step_size: 5.1e-08, mmd: 0.1980879093820862}
- {step_size: 2.19e-08, mmd: 0.1981542264491914}
- {step_size: 1.35e-08, mmd: 0.19819179165724812}
- {step_size: 6.5e-08, mmd: 0.19828046813046757}
- {step_size: 9.34e-08, mmd: 0.198316590359352}
- {step_size: 2.46e-08, mmd: 0.1990958566447326}
- {step_size: 4.52e-08, mmd: 0.1995038732559654}
- {step_size: 3.55e-08, mmd: 0.1998492647797883}
- {step_size: 8.3e-09, mmd: 0.2045813361371595}
- {step_size: 7.33e-08, mmd: 0.20476599060434825}
- {step_size: 1.52e-07, mmd: 0.21344141774120357}
- {step_size: 5.12e-09, mmd: 0.21473119092049267}
- {step_size: 3.15e-09, mmd: 0.2257162919534089}
- {step_size: 1.94e-09, mmd: 0.23391046664785847}
- {step_size: 1.2e-09, mmd: 0.239766474908353}
- {step_size: 7.38e-10, mmd: 0.24820023464474733}
tuned_on:
  target: lotka_volterra
  sampler: ula
  n_particles: 64
  target.posterior: pcuq
  target.misspecified: false
  target.data: null
  target.test_data: null
  target.initial: 10
  target.beta: null
  target.noise_sd: 1
  target.prior_mean: 0
  target.prior_sd: 1
  target.length_scale: 0.31622776601683794
  target.solver_step: 0.55
  target.start.mean: [-2, -4]
  target.start.sd: 0.02
  n_steps: 1000
  max_grad_evals: 256000.0
  precision: float32
  sampler.step_size: null
  code_and_data: eb5355c25f808db5da536dc3
