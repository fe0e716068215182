values: {step_size: 0.0055}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 4.416760594996958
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
- {step_size: 0.0055, mmd: 0.046617582863223525}
- {step_size: 0.00524, mmd: 0.04810182550834173}
- {step_size: 0.00577, mmd: 0.04825818761138077}
- {step_size: 0.005, mmd: 0.048413796190552166}
- {step_size: 0.00421, mmd: 0.04901898881922963}
- {step_size: 0.00606, mmd: 0.04924904408684968}
- {step_size: 0.0025, mmd: 0.0493434404203555}
- {step_size: 0.05, mmd: 0.04978583637588764}
- {step_size: 0.0232, mmd: 0.05126688695074513}
- {step_size: 0.00734, mmd: 0.05140934518676692}
- {step_size: 0.00354, mmd: 0.05311501143305569}
- {step_size: 0.0341, mmd: 0.05332685850797897}
- {step_size: 0.0734, mmd: 0.054176099074827844}
- {step_size: 0.0158, mmd: 0.05539709878681352}
- {step_size: 0.0108, mmd: 0.05719481475599579}
- {step_size: 0.108, mmd: 0.08691823226032724}
- {step_size: 0.158, mmd: 0.22155907261724478}
- {step_size: 0.232, mmd: 0.30649586245630767}
- {step_size: 0.341, mmd: 0.35529148094796403}
- {step_size: 0.5, mmd: 0.41960994098810817}
tuned_on: {target: gaussian_location, sampler: aldi, n_particles: 256, target.posterior: pcuq,
  target.misspecified: false, target.data: null, target.test_data: null, target.n_observations: 1000,
  target.beta: null, target.noise_sd: 1, target.prior_sd: 2, target.length_scale: 1,
  target.start.mean: 0, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.adaptive: true, code_and_data: eb5355c25f808db5da536dc3}
