values: {step_size: 0.133}
cost:
  trials: 20
  seeds: 2
  grad_evals: 9408256.0
  seconds: 21.071111706007287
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
- {step_size: 0.133, mmd: 0.052752681233590004}
- {step_size: 0.169, mmd: 0.05280966675557529}
- {step_size: 0.015, mmd: 0.052815868627404366}
- {step_size: 0.118, mmd: 0.05281802190169303}
- {step_size: 0.15, mmd: 0.052823533575002864}
- {step_size: 0.125, mmd: 0.05282435255213062}
- {step_size: 0.141, mmd: 0.05282775388452671}
- {step_size: 0.274, mmd: 0.05284449868083481}
- {step_size: 0.444, mmd: 0.052845472622107564}
- {step_size: 0.129, mmd: 0.05284628337155073}
- {step_size: 0.0395, mmd: 0.05284791272786542}
- {step_size: 0.0243, mmd: 0.052850163079100426}
- {step_size: 0.0641, mmd: 0.052850465957803225}
- {step_size: 0.721, mmd: 0.05286021440551318}
- {step_size: 0.104, mmd: 0.052863666883951915}
- {step_size: 0.5, mmd: 0.052895833254969986}
- {step_size: 1.17, mmd: 0.12741905221530322}
- {step_size: 1.9, mmd: 0.5301277470004421}
- {step_size: 5.0, mmd: .inf}
- {step_size: 3.08, mmd: .inf}
tuned_on: {target: gaussian, sampler: fb_gvi, n_particles: 256, target.dim: 50, target.mean: 0,
  target.cov: 1, target.start.mean: 2, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
