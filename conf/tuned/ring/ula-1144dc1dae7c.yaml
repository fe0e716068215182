values: {step_size: 0.0918}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 1.533057931012081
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
- {step_size: 0.0918, mmd: 0.05871012190287503}
- {step_size: 0.0947, mmd: 0.0587559765424511}
- {step_size: 0.0977, mmd: 0.05881341101728417}
- {step_size: 0.0814, mmd: 0.05890536606885726}
- {step_size: 0.0721, mmd: 0.05891390688463122}
- {step_size: 0.104, mmd: 0.05895472137103948}
- {step_size: 0.117, mmd: 0.05928071819366709}
- {step_size: 0.0864, mmd: 0.05930698907830986}
- {step_size: 0.0444, mmd: 0.059571233715948274}
- {step_size: 0.05, mmd: 0.060930043763602386}
- {step_size: 0.0015, mmd: 0.060955501903878107}
- {step_size: 0.0274, mmd: 0.06237625522289192}
- {step_size: 0.00243, mmd: 0.06274102377048522}
- {step_size: 0.0169, mmd: 0.06310810824224945}
- {step_size: 0.00641, mmd: 0.06446220692712747}
- {step_size: 0.19, mmd: 0.06490363839852323}
- {step_size: 0.0104, mmd: 0.06559034775998754}
- {step_size: 0.00395, mmd: 0.06630430881381033}
- {step_size: 0.308, mmd: 0.0835811263402299}
- {step_size: 0.5, mmd: 0.16402572374396251}
tuned_on: {target: ring, sampler: ula, n_particles: 256, target.modes: 8, target.radius: 8,
  target.sd: 0.5, target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
