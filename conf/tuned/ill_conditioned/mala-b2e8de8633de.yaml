values: {step_size: 0.00673}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 4.837167444002262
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
- {step_size: 0.00673, mmd: 0.05348372650469397}
- {step_size: 0.00634, mmd: 0.05385921529112438}
- {step_size: 0.005, mmd: 0.054204793952591646}
- {step_size: 0.00693, mmd: 0.054278566693300674}
- {step_size: 0.00714, mmd: 0.054307821032870886}
- {step_size: 0.00653, mmd: 0.05432360388956256}
- {step_size: 0.00464, mmd: 0.054345705496198896}
- {step_size: 0.00563, mmd: 0.05445830380170115}
- {step_size: 0.00804, mmd: 0.05448331332023053}
- {step_size: 0.0208, mmd: 0.05490458110197252}
- {step_size: 0.00311, mmd: 0.055195060485686065}
- {step_size: 0.0129, mmd: 0.05840143888620943}
- {step_size: 0.0334, mmd: 0.05887275389561431}
- {step_size: 0.00193, mmd: 0.059434752253887516}
- {step_size: 0.0538, mmd: 0.060356241631729826}
- {step_size: 0.0012, mmd: 0.06824380957741191}
- {step_size: 0.000746, mmd: 0.08581790805952114}
- {step_size: 0.0865, mmd: 0.09971757043292567}
- {step_size: 0.000464, mmd: 0.12099766759400045}
- {step_size: 0.139, mmd: 0.18429039294806607}
tuned_on: {target: ill_conditioned, sampler: mala, n_particles: 256, target.dim: 10,
  target.condition: 100, target.start.mean: 1, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, sampler.ramp_steps: 50,
  sampler.n_chains: null, code_and_data: eb5355c25f808db5da536dc3}
