values: {step_size: 0.0267}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 1.834921460987971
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
- {step_size: 0.0267, mmd: 0.05105626321656058}
- {step_size: 0.0273, mmd: 0.051076039584610905}
- {step_size: 0.026, mmd: 0.05108482805556078}
- {step_size: 0.028, mmd: 0.05114386073708304}
- {step_size: 0.0254, mmd: 0.05115957499770341}
- {step_size: 0.0294, mmd: 0.05140010810207143}
- {step_size: 0.0242, mmd: 0.0514691046310158}
- {step_size: 0.0356, mmd: 0.05383281455336407}
- {step_size: 0.02, mmd: 0.05464424406803864}
- {step_size: 0.0431, mmd: 0.05597797594221553}
- {step_size: 0.0928, mmd: 0.057023066110993906}
- {step_size: 0.136, mmd: 0.058305108251815965}
- {step_size: 0.0632, mmd: 0.05866454154976117}
- {step_size: 0.0136, mmd: 0.07104422838185448}
- {step_size: 0.00928, mmd: 0.11963146485267537}
- {step_size: 0.00632, mmd: 0.25045938679908064}
- {step_size: 0.2, mmd: 0.37179621123395995}
- {step_size: 0.00431, mmd: 0.3914568876514922}
- {step_size: 0.002, mmd: 0.45264813057187625}
- {step_size: 0.00294, mmd: 0.45264813057187625}
tuned_on: {target: ill_conditioned, sampler: underdamped, n_particles: 256, target.dim: 10,
  target.condition: 100, target.start.mean: 1, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, sampler.friction: null,
  code_and_data: eb5355c25f808db5da536dc3}
