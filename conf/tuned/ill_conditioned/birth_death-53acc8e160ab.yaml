values: {step_size: 0.00325, rate: 0.128}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 4.233214238001892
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
- {step_size: 0.00325, rate: 0.128, mmd: 0.057240257912832895}
- {step_size: 0.00288, rate: 0.128, mmd: 0.05730151210131143}
- {step_size: 0.00288, rate: 0.101, mmd: 0.05747574411704934}
- {step_size: 0.00367, rate: 0.128, mmd: 0.05749249671535241}
- {step_size: 0.00288, rate: 0.163, mmd: 0.05749439366069243}
- {step_size: 0.00325, rate: 0.144, mmd: 0.057748446560032654}
- {step_size: 0.0024, rate: 0.128, mmd: 0.05821367722906213}
- {step_size: 0.0011, rate: 0.03, mmd: 0.06866522225269393}
- {step_size: 0.002, rate: null, mmd: 0.07092051175447431}
- {step_size: 0.000675, rate: 0.548, mmd: 0.08850449524449913}
- {step_size: 0.00468, rate: 3.8, mmd: 0.08932130575470619}
- {step_size: 0.0076, rate: 6.16, mmd: 0.09482400289082407}
- {step_size: 0.0123, rate: 0.079, mmd: 0.09825154822266505}
- {step_size: 0.000416, rate: 1.44, mmd: 0.11189149860957574}
- {step_size: 0.00178, rate: 10.0, mmd: 0.13934584116442678}
- {step_size: 0.000256, rate: 2.34, mmd: 0.1437547070094579}
- {step_size: 0.000158, rate: 0.889, mmd: 0.26812105899828353}
- {step_size: 0.02, rate: 0.0487, mmd: 0.3548806505095025}
- {step_size: 9.74e-05, rate: 0.338, mmd: 0.37056321733103337}
- {step_size: 6.0e-05, rate: 0.208, mmd: 0.43012168855089056}
tuned_on: {target: ill_conditioned, sampler: birth_death, n_particles: 256, target.dim: 10,
  target.condition: 100, target.start.mean: 1, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, sampler.rate: null,
  sampler.bandwidth: null, code_and_data: eb5355c25f808db5da536dc3}
