values: {step_size: 0.348}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10275584.0
  seconds: 0.16820791200370877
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
- {step_size: 0.348, mmd: 0.04836009969265654}
- {step_size: 0.0836, mmd: 0.0489789588948142}
- {step_size: 0.135, mmd: 0.049324507553827196}
- {step_size: 0.216, mmd: 0.05172816702391031}
- {step_size: 0.414, mmd: 0.05245365665647749}
- {step_size: 0.274, mmd: 0.057080152125471566}
- {step_size: 0.052, mmd: 0.05712851401673293}
- {step_size: 0.0323, mmd: 0.05853953796922413}
- {step_size: 0.38, mmd: 0.060105651638766286}
- {step_size: 0.309, mmd: 0.06141395984704601}
- {step_size: 0.492, mmd: 0.06886145297654797}
- {step_size: 0.0201, mmd: 0.07649957710924096}
- {step_size: 0.696, mmd: 0.08708933846502283}
- {step_size: 0.0125, mmd: 0.10154982911930244}
- {step_size: 0.0116, mmd: 0.10861075114477824}
- {step_size: 0.00777, mmd: 0.15079991610305388}
- {step_size: 0.00483, mmd: 0.19518854356713583}
- {step_size: 0.003, mmd: 0.23363577996830145}
- {step_size: 0.00187, mmd: 0.28358289839924933}
- {step_size: 0.00116, mmd: 0.33868722853342137}
tuned_on:
  target: banana
  sampler: sla
  n_particles: 256
  target.sd: 2
  target.bend: 0.4
  target.start.mean: [0, 4]
  target.start.sd: 0.5
  n_steps: 1000
  max_grad_evals: 256000.0
  precision: float32
  sampler.step_size: null
  sampler.tolerance: 0.001
  sampler.max_iterations: 50
  code_and_data: eb5355c25f808db5da536dc3
