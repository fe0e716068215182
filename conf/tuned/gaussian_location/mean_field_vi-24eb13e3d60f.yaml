values: {step_size: 0.000161}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 4.865735576013321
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
- {step_size: 0.000161, mmd: 0.05761155279687566}
- {step_size: 0.000152, mmd: 0.057612296224929416}
- {step_size: 0.000171, mmd: 0.0576181560820003}
- {step_size: 0.000143, mmd: 0.05762291266769887}
- {step_size: 0.000182, mmd: 0.057630927304564795}
- {step_size: 0.000205, mmd: 0.05766596933155749}
- {step_size: 0.000127, mmd: 0.05768483548895436}
- {step_size: 0.000261, mmd: 0.057752511905518084}
- {step_size: 0.000333, mmd: 0.05783651691876246}
- {step_size: 0.000541, mmd: 0.058001647963663076}
- {step_size: 0.000878, mmd: 0.05826878401425177}
- {step_size: 0.00987, mmd: 0.05839421864406753}
- {step_size: 0.00142, mmd: 0.05885813243687382}
- {step_size: 7.8e-05, mmd: 0.05915596657643133}
- {step_size: 0.00231, mmd: 0.06001518434525409}
- {step_size: 0.0026, mmd: 0.06037558048617636}
- {step_size: 0.00375, mmd: 0.06182821715511759}
- {step_size: 0.00608, mmd: 0.06646442832301078}
- {step_size: 0.016, mmd: 0.30404904412256617}
- {step_size: 0.026, mmd: 0.383197630345699}
tuned_on: {target: gaussian_location, sampler: mean_field_vi, n_particles: 256, target.posterior: pcuq,
  target.misspecified: false, target.data: null, target.test_data: null, target.n_observations: 1000,
  target.beta: null, target.noise_sd: 1, target.prior_sd: 2, target.length_scale: 1,
  target.start.mean: 0, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
