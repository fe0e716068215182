values: {step_size: 0.00636}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 3.0588380440040055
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
- {step_size: 0.00636, mmd: 0.05695882784678412}
- {step_size: 0.00651, mmd: 0.056963702181776835}
- {step_size: 0.00621, mmd: 0.05697266880433193}
- {step_size: 0.00667, mmd: 0.05698505159640855}
- {step_size: 0.00606, mmd: 0.05701032472644048}
- {step_size: 0.00734, mmd: 0.057184538705228834}
- {step_size: 0.0055, mmd: 0.05749261026234496}
- {step_size: 0.0089, mmd: 0.057838542791356085}
- {step_size: 0.0108, mmd: 0.05849718870981755}
- {step_size: 0.005, mmd: 0.05882444615243967}
- {step_size: 0.0158, mmd: 0.05923377295065633}
- {step_size: 0.0232, mmd: 0.05964038529008442}
- {step_size: 0.0341, mmd: 0.06092076938074376}
- {step_size: 0.05, mmd: 0.0632456420773014}
- {step_size: 0.0734, mmd: 0.06572787224393356}
- {step_size: 0.108, mmd: 0.06722948223186767}
- {step_size: 0.158, mmd: 0.06825599871617834}
- {step_size: 0.232, mmd: 0.07158255925127255}
- {step_size: 0.341, mmd: 0.08145098175469372}
- {step_size: 0.5, mmd: 0.10514708216377239}
tuned_on: {target: ill_conditioned, sampler: aldi, n_particles: 256, target.dim: 10,
  target.condition: 100, target.start.mean: 1, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, sampler.adaptive: true,
  code_and_data: eb5355c25f808db5da536dc3}
