values: {step_size: 0.135, bandwidth_scale: 0.0464}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 5.554791500997453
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
- {step_size: 0.135, bandwidth_scale: 0.0464, mmd: 0.09812115502127265}
- {step_size: 0.117, bandwidth_scale: 0.0464, mmd: 0.09966773061268094}
- {step_size: 0.117, bandwidth_scale: 0.0681, mmd: 0.09991913840072228}
- {step_size: 0.0879, bandwidth_scale: 0.0464, mmd: 0.10057477207254228}
- {step_size: 0.0659, bandwidth_scale: 0.0464, mmd: 0.10535741839437557}
- {step_size: 0.135, bandwidth_scale: 0.0383, mmd: 0.1084744728479583}
- {step_size: 0.0879, bandwidth_scale: 0.0316, mmd: 0.12230358897836374}
- {step_size: 0.156, bandwidth_scale: 0.0215, mmd: 0.14276050507648222}
- {step_size: 0.00278, bandwidth_scale: 1.0, mmd: 0.19328461830320193}
- {step_size: 0.0156, bandwidth_scale: 0.1, mmd: 0.20573628888741669}
- {step_size: 0.00156, bandwidth_scale: 4.64, mmd: 0.20767430219055094}
- {step_size: 0.000494, bandwidth_scale: 2.15, mmd: 0.23788730764204835}
- {step_size: 0.000879, bandwidth_scale: 10.0, mmd: 0.24525088465622663}
- {step_size: 0.000278, bandwidth_scale: 0.464, mmd: 0.25869432792786784}
- {step_size: 0.000156, bandwidth_scale: 0.215, mmd: 0.2774669071389221}
- {step_size: 0.00521, bandwidth_scale: 1, mmd: 0.30201921472861437}
- {step_size: 0.00494, bandwidth_scale: 0.01, mmd: 0.40332027765471257}
- {step_size: 0.00879, bandwidth_scale: 100.0, mmd: 0.416129772491825}
- {step_size: 0.0494, bandwidth_scale: 46.4, mmd: 0.416129772491825}
- {step_size: 0.0278, bandwidth_scale: 21.5, mmd: 0.416129772491825}
tuned_on: {target: funnel, sampler: blob, n_particles: 256, target.dim: 2, target.sd: 3,
  target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop, sampler.kernel: rbf,
  sampler.bandwidth: median, sampler.bandwidth_scale: 1, code_and_data: eb5355c25f808db5da536dc3}
