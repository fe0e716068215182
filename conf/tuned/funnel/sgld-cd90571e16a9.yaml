values: {step_size: 0.00848}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 0.25860458300121536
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
- {step_size: 0.00848, mmd: 0.08710332802820912}
- {step_size: 0.00813, mmd: 0.08710417742648299}
- {step_size: 0.0083, mmd: 0.08719871561988665}
- {step_size: 0.00748, mmd: 0.08720422780227519}
- {step_size: 0.00884, mmd: 0.08740670935828837}
- {step_size: 0.00633, mmd: 0.08945546506755792}
- {step_size: 0.0123, mmd: 0.09048106645434303}
- {step_size: 0.0172, mmd: 0.09587391705057395}
- {step_size: 0.00453, mmd: 0.100205114775959}
- {step_size: 0.0336, mmd: 0.10446968019126954}
- {step_size: 0.0654, mmd: 0.1388485337142346}
- {step_size: 0.00233, mmd: 0.1407952413084335}
- {step_size: 0.00218, mmd: 0.1455020079379715}
- {step_size: 0.00119, mmd: 0.1909930057199843}
- {step_size: 0.000613, mmd: 0.2326840042291135}
- {step_size: 0.000314, mmd: 0.26016438853635704}
- {step_size: 0.000161, mmd: 0.27552732988115103}
- {step_size: 8.28e-05, mmd: 0.2836912067238473}
- {step_size: 4.25e-05, mmd: 0.28798634569621984}
- {step_size: 2.18e-05, mmd: 0.2901497755014717}
tuned_on: {target: funnel, sampler: sgld, n_particles: 256, target.dim: 2, target.sd: 3,
  target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.batch_size: auto, code_and_data: eb5355c25f808db5da536dc3}
