values: {step_size: 4.59e-07}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10247872.0
  seconds: 81.31520130199351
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
- {step_size: 4.59e-07, mmd: 0.17868816472452473}
- {step_size: 4.33e-07, mmd: 0.18070016478454992}
- {step_size: 5.82e-07, mmd: 0.18398847979166932}
- {step_size: 2.46e-08, mmd: 0.18524654493157067}
- {step_size: 1.1e-07, mmd: 0.18879036376576103}
- {step_size: 2.65e-08, mmd: 0.19190684776749428}
- {step_size: 5.17e-07, mmd: 0.1925817280226927}
- {step_size: 1.77e-07, mmd: 0.19297794401167018}
- {step_size: 7.38e-07, mmd: 0.1937423165914282}
- {step_size: 4.26e-08, mmd: 0.19966277295060292}
- {step_size: 1.65e-08, mmd: 0.2033634352790611}
- {step_size: 4.08e-07, mmd: 0.20366332560144457}
- {step_size: 3.62e-07, mmd: 0.20586837490127508}
- {step_size: 1.02e-08, mmd: 0.20870023774056853}
- {step_size: 2.85e-07, mmd: 0.2104167763477685}
- {step_size: 2.46e-09, mmd: 0.21482118607084116}
- {step_size: 6.36e-09, mmd: 0.21936861006696434}
- {step_size: 4.87e-07, mmd: 0.22221745029422427}
- {step_size: 3.96e-09, mmd: 0.22401402720829722}
- {step_size: 6.85e-08, mmd: 0.23799169520388347}
tuned_on:
  target: lotka_volterra
  sampler: sla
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
  sampler.tolerance: 0.001
  sampler.max_iterations: 50
  code_and_data: eb5355c25f808db5da536dc3
