skipped: needs a log density, which this target lacks
values: {}
cost: {}
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.1, 30]
tuned_on:
  target: lotka_volterra
  sampler: mala
  n_particles: 64
  target.posterior: pcuq
  target.misspecified: false
  target.data: null
  target.test_data: null
  target.initial: 10
  target.beta: null
  target.noise_sd: 1
  target.prior_mean: 0
  target.prior_sd: 1
  target.length_scale: 0.31622776601683794
  target.solver_step: 0.55
  target.start.mean: [-2, -4]
  target.start.sd: 0.02
  n_steps: 1000
  max_grad_evals: 256000.0
  precision: float32
  sampler.step_size: null
  sampler.ramp_steps: 50
  sampler.n_chains: null
  code_and_data: eb5355c25f808db5da536dc3
