values: {step_size: 0.0243}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 4.505501694002305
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
- {step_size: 0.0243, mmd: 0.053423641925010326}
- {step_size: 0.0249, mmd: 0.053424452003259605}
- {step_size: 0.0232, mmd: 0.05342614133928923}
- {step_size: 0.0255, mmd: 0.05342689969123185}
- {step_size: 0.0221, mmd: 0.05343320516452742}
- {step_size: 0.0211, mmd: 0.05344283969943786}
- {step_size: 0.0281, mmd: 0.05345759819683307}
- {step_size: 0.0191, mmd: 0.053467743059003814}
- {step_size: 0.0108, mmd: 0.053495784606482404}
- {step_size: 0.0158, mmd: 0.05350696134147864}
- {step_size: 0.0341, mmd: 0.05365087996282654}
- {step_size: 0.00734, mmd: 0.054176655760898584}
- {step_size: 0.05, mmd: 0.05458889920287198}
- {step_size: 0.0734, mmd: 0.05586009863409666}
- {step_size: 0.108, mmd: 0.05758111094710336}
- {step_size: 0.158, mmd: 0.05991693176028637}
- {step_size: 0.232, mmd: 0.06444345026772871}
- {step_size: 0.005, mmd: 0.07287107870162582}
- {step_size: 0.341, mmd: 0.07556653142314286}
- {step_size: 0.5, mmd: 0.1022293029707041}
tuned_on: {target: gaussian, sampler: aldi, n_particles: 256, target.dim: 50, target.mean: 0,
  target.cov: 1, target.start.mean: 2, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.adaptive: true, code_and_data: eb5355c25f808db5da536dc3}
