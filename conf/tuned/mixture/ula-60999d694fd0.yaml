values: {step_size: 0.0566}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 0.3819266660048015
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
- {step_size: 0.0566, mmd: 0.05529603332132542}
- {step_size: 0.0553, mmd: 0.056078318438046414}
- {step_size: 0.0522, mmd: 0.057904547538388584}
- {step_size: 0.0537, mmd: 0.05849034130540649}
- {step_size: 0.0579, mmd: 0.05883440440064072}
- {step_size: 0.0606, mmd: 0.059518515751646184}
- {step_size: 0.0664, mmd: 0.06097746319073862}
- {step_size: 0.0492, mmd: 0.06614510874307747}
- {step_size: 0.0798, mmd: 0.0662588526375007}
- {step_size: 0.129, mmd: 0.07287599547232379}
- {step_size: 0.0303, mmd: 0.07551775243980582}
- {step_size: 0.0187, mmd: 0.07834850456899223}
- {step_size: 0.0115, mmd: 0.08453769290100535}
- {step_size: 0.21, mmd: 0.09906919305097855}
- {step_size: 0.00709, mmd: 0.1083460785155167}
- {step_size: 0.00437, mmd: 0.11911289155628974}
- {step_size: 0.00269, mmd: 0.1227647315720099}
- {step_size: 0.341, mmd: 0.12301198338049785}
- {step_size: 0.00166, mmd: 0.12941392391757467}
- {step_size: 0.553, mmd: 0.17847423734381354}
tuned_on:
  target: mixture
  sampler: ula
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
  code_and_data: eb5355c25f808db5da536dc3
