values: {step_size: 0.00896}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10266368.0
  seconds: 1.4132798249884218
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
- {step_size: 0.00896, mmd: 0.050560581759706846}
- {step_size: 0.0101, mmd: 0.05173310964837385}
- {step_size: 0.0373, mmd: 0.05177637792253668}
- {step_size: 0.0144, mmd: 0.051876136693069036}
- {step_size: 0.00951, mmd: 0.051944914315258744}
- {step_size: 0.06, mmd: 0.0522035942741256}
- {step_size: 0.0114, mmd: 0.05291211690389701}
- {step_size: 0.00557, mmd: 0.05510602268255792}
- {step_size: 0.00795, mmd: 0.05719528882653906}
- {step_size: 0.00706, mmd: 0.05743659904343952}
- {step_size: 0.00844, mmd: 0.0576048953976044}
- {step_size: 0.0232, mmd: 0.057984689564520825}
- {step_size: 0.00346, mmd: 0.06350930419118624}
- {step_size: 0.00215, mmd: 0.06939471800377464}
- {step_size: 0.002, mmd: 0.07127942088885647}
- {step_size: 0.00134, mmd: 0.08563311002867037}
- {step_size: 0.000832, mmd: 0.12348460547985218}
- {step_size: 0.000517, mmd: 0.19702223850262407}
- {step_size: 0.000322, mmd: 0.24040993219866263}
- {step_size: 0.0002, mmd: 0.33381315217698593}
tuned_on: {target: ill_conditioned, sampler: sla, n_particles: 256, target.dim: 10,
  target.condition: 100, target.start.mean: 1, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, sampler.tolerance: 0.001,
  sampler.max_iterations: 50, code_and_data: eb5355c25f808db5da536dc3}
