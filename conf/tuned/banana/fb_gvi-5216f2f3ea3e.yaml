values: {step_size: 0.00373}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 0.7283318510035315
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
- {step_size: 0.00373, mmd: 0.19144574489630212}
- {step_size: 0.00351, mmd: 0.19161984313358427}
- {step_size: 0.00396, mmd: 0.19167483071302455}
- {step_size: 0.00421, mmd: 0.1921829379534301}
- {step_size: 0.00331, mmd: 0.19231699020426568}
- {step_size: 0.00475, mmd: 0.19356131713813335}
- {step_size: 0.00293, mmd: 0.19603380518491254}
- {step_size: 0.00605, mmd: 0.19607379130815572}
- {step_size: 0.179, mmd: 0.19705387536842145}
- {step_size: 0.291, mmd: 0.19725524315674126}
- {step_size: 0.111, mmd: 0.19765465115442002}
- {step_size: 0.0291, mmd: 0.1977857018972342}
- {step_size: 0.0259, mmd: 0.19778643620140052}
- {step_size: 0.00982, mmd: 0.19782421685250778}
- {step_size: 0.042, mmd: 0.19803533065887402}
- {step_size: 0.0159, mmd: 0.19815258277339665}
- {step_size: 0.0681, mmd: 0.19820112427639502}
- {step_size: 0.0023, mmd: 0.21544696602257196}
- {step_size: 0.00142, mmd: 0.2938959210802386}
- {step_size: 0.000873, mmd: 0.37858161808844404}
tuned_on:
  target: banana
  sampler: fb_gvi
  n_particles: 256
  target.sd: 2
  target.bend: 0.4
  target.start.mean: [0, 4]
  target.start.sd: 0.5
  n_steps: 1000
  max_grad_evals: 256000.0
  precision: float32
  sampler.step_size: null
  code_and_data: eb5355c25f808db5da536dc3
