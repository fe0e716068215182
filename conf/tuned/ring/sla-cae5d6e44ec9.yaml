values: {step_size: 3.0}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10259200.0
  seconds: 1.521040710997113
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
- {step_size: 3.0, mmd: 0.05159350006643472}
- {step_size: 4.24, mmd: 0.052581894970017105}
- {step_size: 2.12, mmd: 0.053440221803716825}
- {step_size: 1.5, mmd: 0.056488081994547745}
- {step_size: 3.57, mmd: 0.05791636712024645}
- {step_size: 0.36, mmd: 0.059109702559881946}
- {step_size: 0.933, mmd: 0.05916219975033807}
- {step_size: 2.52, mmd: 0.05942678796960169}
- {step_size: 0.224, mmd: 0.0597057681713616}
- {step_size: 0.0866, mmd: 0.060318016941981994}
- {step_size: 0.0538, mmd: 0.0631959019881934}
- {step_size: 0.139, mmd: 0.06403783284619989}
- {step_size: 0.0208, mmd: 0.06466485507045175}
- {step_size: 0.00804, mmd: 0.06509841476821834}
- {step_size: 0.0335, mmd: 0.06522049529500902}
- {step_size: 0.05, mmd: 0.0654459837829835}
- {step_size: 0.58, mmd: 0.06628365149183049}
- {step_size: 0.0129, mmd: 0.06657662922775938}
- {step_size: 0.005, mmd: 0.0672416216334112}
- {step_size: 6.0, mmd: 0.06968797326219672}
tuned_on: {target: ring, sampler: sla, n_particles: 256, target.modes: 8, target.radius: 8,
  target.sd: 0.5, target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.tolerance: 0.001, sampler.max_iterations: 50,
  code_and_data: eb5355c25f808db5da536dc3}
