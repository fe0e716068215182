values: {step_size: 0.0147, rate: 0.485}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 2.789208238986248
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
- {step_size: 0.0147, rate: 0.485, mmd: 0.048653049255996735}
- {step_size: 0.0147, rate: 0.548, mmd: 0.04917511508506062}
- {step_size: 0.013, rate: 0.548, mmd: 0.050350263002803555}
- {step_size: 0.0187, rate: 0.548, mmd: 0.05203943030296664}
- {step_size: 0.00709, rate: 2.34, mmd: 0.05304754324554445}
- {step_size: 0.0553, rate: null, mmd: 0.05362931872173042}
- {step_size: 0.0147, rate: 0.698, mmd: 0.05371158090646905}
- {step_size: 0.0492, rate: 10.0, mmd: 0.05405384893384106}
- {step_size: 0.0303, rate: 0.03, mmd: 0.05504788879503496}
- {step_size: 0.129, rate: 3.8, mmd: 0.055745945241790135}
- {step_size: 0.0166, rate: 0.548, mmd: 0.056838761035601974}
- {step_size: 0.0147, rate: 0.43, mmd: 0.06144355101270908}
- {step_size: 0.00437, rate: 0.889, mmd: 0.06286212875351012}
- {step_size: 0.0115, rate: 1.44, mmd: 0.06386782520286367}
- {step_size: 0.0798, rate: 0.128, mmd: 0.0652701380517983}
- {step_size: 0.21, rate: 6.16, mmd: 0.069444523326958}
- {step_size: 0.341, rate: 0.079, mmd: 0.08871087123522717}
- {step_size: 0.00269, rate: 0.338, mmd: 0.12390746687338325}
- {step_size: 0.00166, rate: 0.208, mmd: 0.13024904010260485}
- {step_size: 0.553, rate: 0.0487, mmd: 0.1907245848746594}
tuned_on:
  target: mixture
  sampler: birth_death
  n_particles: 256
  target.means:
  - [-2, 0]
  - [2, 1.5]
  - [1.5, -2]
  target.covariances:
  - - [0.8, 0.3]
    - [0.3, 0.8]
  - - [0.6, -0.2]
    - [-0.2, 0.4]
  - - [0.3, 0]
    - [0, 0.3]
  target.weights: [0.5, 0.3, 0.2]
  target.start.mean: 0
  target.start.sd: 0.5
  n_steps: 1000
  max_grad_evals: 256000.0
  precision: float32
  sampler.step_size: null
  sampler.rate: null
  sampler.bandwidth: null
  code_and_data: eb5355c25f808db5da536dc3
