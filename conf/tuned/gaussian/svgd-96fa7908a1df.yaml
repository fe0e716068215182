values: {step_size: 0.0113, bandwidth_scale: 12.1}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 8.145464716995775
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
- {step_size: 0.0113, bandwidth_scale: 12.1, mmd: 0.023953707439120113}
- {step_size: 0.0113, bandwidth_scale: 14.7, mmd: 0.024009731154524025}
- {step_size: 0.00977, bandwidth_scale: 14.7, mmd: 0.024035846628741385}
- {step_size: 0.0113, bandwidth_scale: 10.0, mmd: 0.024100288308935815}
- {step_size: 0.00844, bandwidth_scale: 10.0, mmd: 0.024458873668383604}
- {step_size: 0.00632, bandwidth_scale: 10.0, mmd: 0.025072171807893298}
- {step_size: 0.00844, bandwidth_scale: 6.81, mmd: 0.026614463448364552}
- {step_size: 0.0844, bandwidth_scale: 100.0, mmd: 0.03577919399509308}
- {step_size: 0.015, bandwidth_scale: 4.64, mmd: 0.03730230992626242}
- {step_size: 0.267, bandwidth_scale: 21.5, mmd: 0.08133658286058001}
- {step_size: 0.474, bandwidth_scale: 46.4, mmd: 0.13897027859779154}
- {step_size: 0.00474, bandwidth_scale: 2.15, mmd: 0.1446040243505209}
- {step_size: 1.5, bandwidth_scale: 0.0215, mmd: 0.18125693662585135}
- {step_size: 0.844, bandwidth_scale: 0.0464, mmd: 0.3752137337774194}
- {step_size: 0.05, bandwidth_scale: 1, mmd: 0.4164694466376497}
- {step_size: 0.0267, bandwidth_scale: 1.0, mmd: 0.41954744397293076}
- {step_size: 0.00267, bandwidth_scale: 0.464, mmd: 0.47957024836348394}
- {step_size: 0.15, bandwidth_scale: 0.1, mmd: 0.48418357760070313}
- {step_size: 0.0474, bandwidth_scale: 0.01, mmd: 0.48761353537669017}
- {step_size: 0.0015, bandwidth_scale: 0.215, mmd: 0.5301277470004421}
tuned_on: {target: gaussian, sampler: svgd, n_particles: 256, target.dim: 50, target.mean: 0,
  target.cov: 1, target.start.mean: 2, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop, sampler.kernel: rbf,
  sampler.linear: false, sampler.bandwidth: median, sampler.bandwidth_scale: 1, sampler.batch_size: null,
  code_and_data: eb5355c25f808db5da536dc3}
