values: {step_size: 0.0734}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 81.86173889998827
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
- {step_size: 0.0734, mmd: 0.13829577401136406}
- {step_size: 0.0752, mmd: 0.13934142114051884}
- {step_size: 0.07, mmd: 0.14030312534510606}
- {step_size: 0.0667, mmd: 0.1413086946645768}
- {step_size: 0.077, mmd: 0.14303443747076378}
- {step_size: 0.05, mmd: 0.1453654758411776}
- {step_size: 0.0808, mmd: 0.14615045206224225}
- {step_size: 0.0341, mmd: 0.1470112076199056}
- {step_size: 0.00734, mmd: 0.15261006363134771}
- {step_size: 0.0606, mmd: 0.15330201952706957}
- {step_size: 0.005, mmd: 0.15505051232057676}
- {step_size: 0.0232, mmd: 0.15851137739624938}
- {step_size: 0.0158, mmd: 0.17110154992745077}
- {step_size: 0.089, mmd: 0.17268585373840825}
- {step_size: 0.0108, mmd: 0.17844370439000123}
- {step_size: 0.108, mmd: 0.2507393043374968}
- {step_size: 0.341, mmd: 0.2923970174337054}
- {step_size: 0.232, mmd: 0.3508981127820309}
- {step_size: 0.158, mmd: 0.3839192030322579}
- {step_size: 0.5, mmd: 0.4089458910040912}
tuned_on:
  target: lotka_volterra
  sampler: aldi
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
  sampler.adaptive: true
  code_and_data: eb5355c25f808db5da536dc3
