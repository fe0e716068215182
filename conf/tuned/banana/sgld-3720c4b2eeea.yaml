values: {step_size: 0.0323}
cost:
  trials: 20
  seeds: 2
  grad_evals: 9860352.0
  seconds: 0.20348607600317337
  metric: mmd
  keys: [step_size]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.01, 30]
trials:
- {step_size: 0.0323, mmd: 0.05204865656871261}
- {step_size: 0.0337, mmd: 0.05240884559956764}
- {step_size: 0.0285, mmd: 0.05242313797790862}
- {step_size: 0.031, mmd: 0.05248194246032713}
- {step_size: 0.0366, mmd: 0.053439724878704034}
- {step_size: 0.0398, mmd: 0.0554402253933749}
- {step_size: 0.0241, mmd: 0.0561305720298685}
- {step_size: 0.0916, mmd: 0.05697808169391207}
- {step_size: 0.047, mmd: 0.05742557878055001}
- {step_size: 0.0116, mmd: 0.06301560889735268}
- {step_size: 0.0124, mmd: 0.06304033085536419}
- {step_size: 0.179, mmd: 0.0804325683003904}
- {step_size: 0.00635, mmd: 0.09149878250514301}
- {step_size: 0.00326, mmd: 0.1625329144370766}
- {step_size: 0.00167, mmd: 0.24999943256306278}
- {step_size: 0.000858, mmd: 0.32670305264908417}
- {step_size: 0.000116, mmd: 0.4127675139364314}
- {step_size: 0.000441, mmd: 0.4127675139364314}
- {step_size: 0.000226, mmd: 0.4127675139364314}
- {step_size: 0.348, mmd: .inf}
tuned_on:
  target: banana
  sampler: sgld
  n_particles: 256
  target.sd: 2
  target.bend: 0.4
  target.start.mean: [0, 4]
  target.start.sd: 0.5
  n_steps: 1000
  max_grad_evals: 256000.0
  precision: float32
  sampler.step_size: null
  sampler.batch_size: auto
  code_and_data: eb5355c25f808db5da536dc3
