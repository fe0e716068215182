values: {step_size: 0.56}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 2.005656817991621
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
- {step_size: 0.56, mmd: 0.04895526467947349}
- {step_size: 0.577, mmd: 0.04920281781724028}
- {step_size: 0.528, mmd: 0.04972747361538837}
- {step_size: 0.595, mmd: 0.05027937004570661}
- {step_size: 0.469, mmd: 0.05037814621083064}
- {step_size: 0.544, mmd: 0.050596085917348564}
- {step_size: 0.755, mmd: 0.05130124550448385}
- {step_size: 0.67, mmd: 0.05196297370668327}
- {step_size: 0.292, mmd: 0.05219844740080179}
- {step_size: 0.271, mmd: 0.05248650444062929}
- {step_size: 0.181, mmd: 0.053480699953298995}
- {step_size: 1.21, mmd: 0.05416383019524304}
- {step_size: 0.113, mmd: 0.054540348960979645}
- {step_size: 1.95, mmd: 0.05476322082192559}
- {step_size: 5.05, mmd: 0.054981049122153375}
- {step_size: 0.0701, mmd: 0.055020061092171765}
- {step_size: 8.13, mmd: 0.05553837848914839}
- {step_size: 0.0436, mmd: 0.05578222996126994}
- {step_size: 3.14, mmd: 0.055876685151744765}
- {step_size: 0.0271, mmd: 0.05593887676936135}
tuned_on: {target: gaussian, sampler: mala, n_particles: 256, target.dim: 50, target.mean: 0,
  target.cov: 1, target.start.mean: 2, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.ramp_steps: 50, sampler.n_chains: null,
  code_and_data: eb5355c25f808db5da536dc3}
