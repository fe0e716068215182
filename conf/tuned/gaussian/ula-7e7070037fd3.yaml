values: {step_size: 0.0158}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 2.729953996005861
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
- {step_size: 0.0158, mmd: 0.052378862327068634}
- {step_size: 0.0168, mmd: 0.05238021037242284}
- {step_size: 0.0149, mmd: 0.052381477346023955}
- {step_size: 0.0178, mmd: 0.05238618767405123}
- {step_size: 0.014, mmd: 0.05238743607436951}
- {step_size: 0.0124, mmd: 0.05240498065449682}
- {step_size: 0.0201, mmd: 0.052417408631106006}
- {step_size: 0.00974, mmd: 0.05244744425297873}
- {step_size: 0.0256, mmd: 0.05257775257910301}
- {step_size: 0.006, mmd: 0.05268241382102877}
- {step_size: 0.0416, mmd: 0.05344744859491839}
- {step_size: 0.0675, mmd: 0.05535991325683978}
- {step_size: 0.11, mmd: 0.05865686600306547}
- {step_size: 0.178, mmd: 0.06427004125017051}
- {step_size: 0.2, mmd: 0.06635454341475165}
- {step_size: 0.288, mmd: 0.07654382779663178}
- {step_size: 0.468, mmd: 0.10664625235948869}
- {step_size: 0.76, mmd: 0.17582784137861135}
- {step_size: 1.23, mmd: 0.33191657379791195}
- {step_size: 2.0, mmd: 0.5301277470004421}
tuned_on: {target: gaussian, sampler: ula, n_particles: 256, target.dim: 50, target.mean: 0,
  target.cov: 1, target.start.mean: 2, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
