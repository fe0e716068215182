skipped: needs a log density, which this target lacks
values: {}
cost: {}
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.1, 30]
tuned_on: {target: gaussian_location, sampler: mala, n_particles: 256, target.posterior: pcuq,
  target.misspecified: false, target.data: null, target.test_data: null, target.n_observations: 1000,
  target.beta: null, target.noise_sd: 1, target.prior_sd: 2, target.length_scale: 1,
  target.start.mean: 0, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.ramp_steps: 50, sampler.n_chains: null,
  code_and_data: eb5355c25f808db5da536dc3}
