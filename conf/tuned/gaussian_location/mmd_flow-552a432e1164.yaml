skipped: needs exact draws, which this target lacks
values: {}
cost: {}
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.03, 30]
    bandwidth_scale:
      range: [0.01, 100]
tuned_on: {target: gaussian_location, sampler: mmd_flow, n_particles: 256, target.posterior: pcuq,
  target.misspecified: false, target.data: null, target.test_data: null, target.n_observations: 1000,
  target.beta: null, target.noise_sd: 1, target.prior_sd: 2, target.length_scale: 1,
  target.start.mean: 0, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop, sampler.kernel: imq,
  sampler.bandwidth: median, sampler.bandwidth_scale: 1, sampler.noise: 0, code_and_data: eb5355c25f808db5da536dc3}
