values: {step_size: 0.0078}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 0.09080002100381535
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
- {step_size: 0.0078, mmd: 0.08712158369334935}
- {step_size: 0.00757, mmd: 0.08716288134134767}
- {step_size: 0.00828, mmd: 0.08716857498402925}
- {step_size: 0.00734, mmd: 0.08741484385627854}
- {step_size: 0.00932, mmd: 0.08806341819646665}
- {step_size: 0.0105, mmd: 0.08818423585652779}
- {step_size: 0.0065, mmd: 0.08891147319617711}
- {step_size: 0.0134, mmd: 0.09353860578116668}
- {step_size: 0.0051, mmd: 0.09538945701997925}
- {step_size: 0.0218, mmd: 0.09855723844092612}
- {step_size: 0.00314, mmd: 0.12061492978259927}
- {step_size: 0.00218, mmd: 0.1455020079379715}
- {step_size: 0.00194, mmd: 0.1541322156555412}
- {step_size: 0.00119, mmd: 0.1909930057199843}
- {step_size: 0.000736, mmd: 0.22248091344511461}
- {step_size: 0.000453, mmd: 0.2469179286650957}
- {step_size: 0.000279, mmd: 0.26363484479215016}
- {step_size: 0.000172, mmd: 0.27436097005120497}
- {step_size: 0.000106, mmd: 0.2812648433527405}
- {step_size: 6.54e-05, mmd: 0.28554179153930803}
tuned_on: {target: funnel, sampler: ula, n_particles: 256, target.dim: 2, target.sd: 3,
  target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
