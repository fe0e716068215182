values: {step_size: 0.0315}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 0.18038495899236295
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
- {step_size: 0.0315, mmd: 0.052090742912698204}
- {step_size: 0.0325, mmd: 0.05212028647039746}
- {step_size: 0.0346, mmd: 0.052213193781733495}
- {step_size: 0.0335, mmd: 0.05241800055604594}
- {step_size: 0.0306, mmd: 0.05262582312358925}
- {step_size: 0.0271, mmd: 0.05406045973741984}
- {step_size: 0.0715, mmd: 0.055683884475241904}
- {step_size: 0.0441, mmd: 0.055801007040007025}
- {step_size: 0.0391, mmd: 0.05586098705861293}
- {step_size: 0.0167, mmd: 0.06115221985333222}
- {step_size: 0.0116, mmd: 0.06301560889735268}
- {step_size: 0.116, mmd: 0.0634593306120578}
- {step_size: 0.0103, mmd: 0.06691710574047917}
- {step_size: 0.00635, mmd: 0.09149878250514301}
- {step_size: 0.00392, mmd: 0.13953450336831094}
- {step_size: 0.00241, mmd: 0.20107526516020502}
- {step_size: 0.00149, mmd: 0.2632527835175957}
- {step_size: 0.000916, mmd: 0.318766783088423}
- {step_size: 0.000565, mmd: 0.38535852641799384}
- {step_size: 0.000348, mmd: 0.4127675139364314}
tuned_on:
  target: banana
  sampler: ula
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
