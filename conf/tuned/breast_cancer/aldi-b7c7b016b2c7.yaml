values: {step_size: 0.0122}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 16.6859426140054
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
- {step_size: 0.0122, mmd: 0.054109589351288456}
- {step_size: 0.012, mmd: 0.054118652404584}
- {step_size: 0.0125, mmd: 0.05412698134602477}
- {step_size: 0.0119, mmd: 0.05413190355006868}
- {step_size: 0.0131, mmd: 0.05421898799064637}
- {step_size: 0.0113, mmd: 0.05441803860861603}
- {step_size: 0.0158, mmd: 0.054702985327706385}
- {step_size: 0.0108, mmd: 0.05516746519083893}
- {step_size: 0.0191, mmd: 0.05517761234717998}
- {step_size: 0.0232, mmd: 0.05576368831300742}
- {step_size: 0.0341, mmd: 0.057210196401546384}
- {step_size: 0.05, mmd: 0.058821509197433126}
- {step_size: 0.0734, mmd: 0.06087638548149112}
- {step_size: 0.108, mmd: 0.06376989072605135}
- {step_size: 0.158, mmd: 0.06821364787134632}
- {step_size: 0.232, mmd: 0.0762629992110732}
- {step_size: 0.341, mmd: 0.09343924180800448}
- {step_size: 0.00734, mmd: 0.14380584910414068}
- {step_size: 0.005, mmd: 0.36894351520527097}
- {step_size: 0.5, mmd: .inf}
tuned_on: {target: breast_cancer, sampler: aldi, n_particles: 256, target.data: load_breast_cancer,
  target.prior: gaussian, target.prior_sd: 1, target.test_share: 0, target.start.mean: 0,
  target.start.sd: 0.1, n_steps: 1000, max_grad_evals: 256000.0, precision: float32,
  sampler.step_size: null, sampler.adaptive: true, code_and_data: eb5355c25f808db5da536dc3}
