values: {step_size: 1.5, bandwidth_scale: 0.0215}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 13.014151234003293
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
- {step_size: 1.5, bandwidth_scale: 0.0215, mmd: 0.18498906574242746}
- {step_size: 1.5, bandwidth_scale: 0.0147, mmd: 0.1868896158134054}
- {step_size: 1.5, bandwidth_scale: 0.0261, mmd: 0.1901643976611651}
- {step_size: 1.5, bandwidth_scale: 0.0316, mmd: 0.1951556985057864}
- {step_size: 1.13, bandwidth_scale: 0.0215, mmd: 0.29893156631374884}
- {step_size: 2.12, bandwidth_scale: 0.0215, mmd: 0.374993054780506}
- {step_size: 0.844, bandwidth_scale: 0.0464, mmd: 0.3777647449989889}
- {step_size: 0.05, bandwidth_scale: 1, mmd: 0.4506222667328532}
- {step_size: 0.0267, bandwidth_scale: 1.0, mmd: 0.45121990566709436}
- {step_size: 0.00474, bandwidth_scale: 2.15, mmd: 0.4548662781766517}
- {step_size: 0.015, bandwidth_scale: 4.64, mmd: 0.47218808647742105}
- {step_size: 0.0844, bandwidth_scale: 100.0, mmd: 0.4791199038693218}
- {step_size: 0.00267, bandwidth_scale: 0.464, mmd: 0.47961809081298357}
- {step_size: 0.00844, bandwidth_scale: 10.0, mmd: 0.4805105785498558}
- {step_size: 0.15, bandwidth_scale: 0.1, mmd: 0.48418497823251694}
- {step_size: 0.267, bandwidth_scale: 21.5, mmd: 0.4845085568817432}
- {step_size: 0.0474, bandwidth_scale: 0.01, mmd: 0.4876055102740844}
- {step_size: 0.474, bandwidth_scale: 46.4, mmd: 0.5268038939902413}
- {step_size: 0.0015, bandwidth_scale: 0.215, mmd: 0.5301277470004421}
- {step_size: 3.0, bandwidth_scale: 0.0215, mmd: 0.5301277470004421}
tuned_on: {target: gaussian, sampler: gfsd, n_particles: 256, target.dim: 50, target.mean: 0,
  target.cov: 1, target.start.mean: 2, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop, sampler.kernel: rbf,
  sampler.bandwidth: median, sampler.bandwidth_scale: 1, code_and_data: eb5355c25f808db5da536dc3}
