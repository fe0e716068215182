values: {step_size: 0.0571, bandwidth_scale: 0.0681}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 5.10562585500702
  metric: mmd
  keys: [step_size, bandwidth_scale]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.03, 30]
    bandwidth_scale:
      range: [0.01, 100]
trials:
- {step_size: 0.0571, bandwidth_scale: 0.0681, mmd: 0.1598894423070482}
- {step_size: 0.0531, bandwidth_scale: 0.0681, mmd: 0.16140689403508388}
- {step_size: 0.0571, bandwidth_scale: 0.0464, mmd: 0.1639440101058166}
- {step_size: 0.0571, bandwidth_scale: 0.0825, mmd: 0.16542229876037584}
- {step_size: 0.0659, bandwidth_scale: 0.0464, mmd: 0.16854621197763642}
- {step_size: 0.0879, bandwidth_scale: 0.0464, mmd: 0.18317468038881146}
- {step_size: 0.00278, bandwidth_scale: 1.0, mmd: 0.2049372029489393}
- {step_size: 0.0659, bandwidth_scale: 0.0316, mmd: 0.211112407177882}
- {step_size: 0.0156, bandwidth_scale: 0.1, mmd: 0.2164194805048047}
- {step_size: 0.00156, bandwidth_scale: 4.64, mmd: 0.24064064464228493}
- {step_size: 0.000494, bandwidth_scale: 2.15, mmd: 0.24941794691670652}
- {step_size: 0.156, bandwidth_scale: 0.0215, mmd: 0.24942873321136716}
- {step_size: 0.000278, bandwidth_scale: 0.464, mmd: 0.26222727905151744}
- {step_size: 0.000156, bandwidth_scale: 0.215, mmd: 0.2788861956233259}
- {step_size: 0.000879, bandwidth_scale: 10.0, mmd: 0.28895600413028066}
- {step_size: 0.00521, bandwidth_scale: 1, mmd: 0.31150255652545344}
- {step_size: 0.00879, bandwidth_scale: 100.0, mmd: 0.416129772491825}
- {step_size: 0.0494, bandwidth_scale: 46.4, mmd: 0.416129772491825}
- {step_size: 0.0278, bandwidth_scale: 21.5, mmd: 0.416129772491825}
- {step_size: 0.00494, bandwidth_scale: 0.01, mmd: 0.416129772491825}
tuned_on: {target: funnel, sampler: gfsd, n_particles: 256, target.dim: 2, target.sd: 3,
  target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop, sampler.kernel: rbf,
  sampler.bandwidth: median, sampler.bandwidth_scale: 1, code_and_data: eb5355c25f808db5da536dc3}
