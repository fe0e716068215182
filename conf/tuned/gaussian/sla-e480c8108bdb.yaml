values: {step_size: 0.951}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10260480.0
  seconds: 1.2923989399860147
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
- {step_size: 0.951, mmd: 0.04991306777534179}
- {step_size: 0.98, mmd: 0.049915220482227504}
- {step_size: 0.896, mmd: 0.04991744881758281}
- {step_size: 1.01, mmd: 0.04992008084650766}
- {step_size: 1.14, mmd: 0.04996305433757506}
- {step_size: 0.795, mmd: 0.049965335682504455}
- {step_size: 0.706, mmd: 0.05007069218410833}
- {step_size: 1.44, mmd: 0.05011763776507585}
- {step_size: 0.557, mmd: 0.0504589268647251}
- {step_size: 2.32, mmd: 0.05051494766324911}
- {step_size: 3.73, mmd: 0.05082168874104377}
- {step_size: 6.0, mmd: 0.05101738167513424}
- {step_size: 0.346, mmd: 0.051671922530482306}
- {step_size: 0.215, mmd: 0.05261741214471782}
- {step_size: 0.2, mmd: 0.05269683033304069}
- {step_size: 0.0832, mmd: 0.052858228335226305}
- {step_size: 0.134, mmd: 0.05287502810629204}
- {step_size: 0.0517, mmd: 0.052923486000225894}
- {step_size: 0.0322, mmd: 0.05310756313630533}
- {step_size: 0.02, mmd: 0.053255250849220184}
tuned_on: {target: gaussian, sampler: sla, n_particles: 256, target.dim: 50, target.mean: 0,
  target.cov: 1, target.start.mean: 2, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.tolerance: 0.001, sampler.max_iterations: 50,
  code_and_data: eb5355c25f808db5da536dc3}
