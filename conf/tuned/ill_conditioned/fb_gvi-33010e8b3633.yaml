values: {step_size: 0.00573}
cost:
  trials: 20
  seeds: 2
  grad_evals: 9948928.0
  seconds: 6.869699238988687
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
- {step_size: 0.00573, mmd: 0.05578097426200693}
- {step_size: 0.00586, mmd: 0.055894868376157425}
- {step_size: 0.0056, mmd: 0.055958361678358104}
- {step_size: 0.00548, mmd: 0.05597567135316149}
- {step_size: 0.005, mmd: 0.05598720912394016}
- {step_size: 0.00444, mmd: 0.055989854119474505}
- {step_size: 0.00721, mmd: 0.05601391587493566}
- {step_size: 0.00523, mmd: 0.05603568010971545}
- {step_size: 0.006, mmd: 0.05606729025418754}
- {step_size: 0.00274, mmd: 0.05633174059121408}
- {step_size: 0.0117, mmd: 0.0583020657000395}
- {step_size: 0.00169, mmd: 0.05945099641627677}
- {step_size: 0.00104, mmd: 0.06963610082779843}
- {step_size: 0.000641, mmd: 0.08385579858234249}
- {step_size: 0.000395, mmd: 0.12018105959354491}
- {step_size: 0.000243, mmd: 0.19595520818918777}
- {step_size: 0.019, mmd: 0.26405224866642574}
- {step_size: 0.00015, mmd: 0.31013156962058486}
- {step_size: 0.05, mmd: .inf}
- {step_size: 0.0308, mmd: .inf}
tuned_on: {target: ill_conditioned, sampler: fb_gvi, n_particles: 256, target.dim: 10,
  target.condition: 100, target.start.mean: 1, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
