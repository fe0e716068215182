values: {step_size: 0.00392, rate: 0.548}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 2.2852002259987785
  metric: mmd
  keys: [step_size, rate]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.03, 10]
    rate:
      range: [0.03, 10]
trials:
- {step_size: 0.00392, rate: 0.548, mmd: 0.0655585367214826}
- {step_size: 0.00392, rate: 0.485, mmd: 0.06693623339139367}
- {step_size: 0.0167, rate: 0.128, mmd: 0.06746015979571988}
- {step_size: 0.00392, rate: 0.43, mmd: 0.06842511359756787}
- {step_size: 0.0715, rate: 0.079, mmd: 0.07109220706122274}
- {step_size: 0.116, rate: 0.0487, mmd: 0.0713827739233759}
- {step_size: 0.0441, rate: 6.16, mmd: 0.07267313739173761}
- {step_size: 0.00635, rate: 0.03, mmd: 0.07495774457921763}
- {step_size: 0.00347, rate: 0.548, mmd: 0.07577161245532205}
- {step_size: 0.00307, rate: 0.548, mmd: 0.07663874890711686}
- {step_size: 0.00499, rate: 0.548, mmd: 0.07734520676492491}
- {step_size: 0.00392, rate: 0.698, mmd: 0.08026464646411123}
- {step_size: 0.0271, rate: 3.8, mmd: 0.08878166409698637}
- {step_size: 0.00241, rate: 1.44, mmd: 0.08966330390541727}
- {step_size: 0.0116, rate: null, mmd: 0.09845998807933484}
- {step_size: 0.00149, rate: 2.34, mmd: 0.12032019669311095}
- {step_size: 0.0103, rate: 10.0, mmd: 0.12996127320763215}
- {step_size: 0.000916, rate: 0.889, mmd: 0.3172295144612114}
- {step_size: 0.000565, rate: 0.338, mmd: 0.3787143371914419}
- {step_size: 0.000348, rate: 0.208, mmd: 0.4127675139364314}
tuned_on:
  target: banana
  sampler: birth_death
  n_particles: 256
  target.sd: 2
  target.bend: 0.4
  target.start.mean: [0, 4]
  target.start.sd: 0.5
  n_steps: 1000
  max_grad_evals: 256000.0
  precision: float32
  sampler.step_size: null
  sampler.rate: null
  sampler.bandwidth: null
  code_and_data: eb5355c25f808db5da536dc3
