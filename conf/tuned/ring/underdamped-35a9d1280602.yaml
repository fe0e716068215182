values: {step_size: 0.464}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 1.6282140240073204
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
- {step_size: 0.464, mmd: 0.05805923510391626}
- {step_size: 0.487, mmd: 0.05808286052498297}
- {step_size: 0.475, mmd: 0.058445432253898574}
- {step_size: 0.562, mmd: 0.05884072947523135}
- {step_size: 0.511, mmd: 0.05920025911655057}
- {step_size: 0.443, mmd: 0.060759093260364994}
- {step_size: 0.681, mmd: 0.06117210732252066}
- {step_size: 0.147, mmd: 0.06131314778808624}
- {step_size: 0.422, mmd: 0.06146822888455937}
- {step_size: 0.316, mmd: 0.06192359827531272}
- {step_size: 0.1, mmd: 0.062471130684127574}
- {step_size: 0.0681, mmd: 0.06277444893479395}
- {step_size: 0.0215, mmd: 0.06332230247185786}
- {step_size: 0.215, mmd: 0.06365354956858252}
- {step_size: 0.383, mmd: 0.06408417144267711}
- {step_size: 0.0316, mmd: 0.06413754690243254}
- {step_size: 0.0147, mmd: 0.06513709802042367}
- {step_size: 0.0464, mmd: 0.0655429508347242}
- {step_size: 0.01, mmd: 0.1520135947784555}
- {step_size: 1.0, mmd: 0.31992018950864}
tuned_on: {target: ring, sampler: underdamped, n_particles: 256, target.modes: 8,
  target.radius: 8, target.sd: 0.5, target.start.mean: 0, target.start.sd: 1, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, sampler.friction: null,
  code_and_data: eb5355c25f808db5da536dc3}
