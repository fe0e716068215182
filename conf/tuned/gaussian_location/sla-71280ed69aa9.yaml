values: {step_size: 0.00495}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10257920.0
  seconds: 4.937509012994269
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
- {step_size: 0.00495, mmd: 0.0437475623454647}
- {step_size: 0.0048, mmd: 0.044295556828534685}
- {step_size: 0.00466, mmd: 0.04434957622203977}
- {step_size: 0.000167, mmd: 0.051166110011566346}
- {step_size: 0.0018, mmd: 0.05150330490389249}
- {step_size: 0.0194, mmd: 0.05181814884820475}
- {step_size: 0.0312, mmd: 0.05208532225958239}
- {step_size: 0.00112, mmd: 0.05219652803428}
- {step_size: 0.00414, mmd: 0.05254185836609299}
- {step_size: 0.000269, mmd: 0.052808826046415534}
- {step_size: 0.00591, mmd: 0.052936832863264296}
- {step_size: 0.0029, mmd: 0.053078392237814895}
- {step_size: 0.00104, mmd: 0.05329570555993529}
- {step_size: 0.000696, mmd: 0.05333767367218506}
- {step_size: 0.000433, mmd: 0.053344128388587014}
- {step_size: 0.0075, mmd: 0.053666031613547896}
- {step_size: 0.000104, mmd: 0.0538757424867642}
- {step_size: 0.00368, mmd: 0.05438268378133958}
- {step_size: 0.0121, mmd: 0.054677034708181506}
- {step_size: 0.00525, mmd: 0.06023315128770204}
tuned_on: {target: gaussian_location, sampler: sla, n_particles: 256, target.posterior: pcuq,
  target.misspecified: false, target.data: null, target.test_data: null, target.n_observations: 1000,
  target.beta: null, target.noise_sd: 1, target.prior_sd: 2, target.length_scale: 1,
  target.start.mean: 0, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.tolerance: 0.001, sampler.max_iterations: 50,
  code_and_data: eb5355c25f808db5da536dc3}
