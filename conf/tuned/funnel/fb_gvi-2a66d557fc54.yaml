values: {step_size: 0.0544}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 0.769734643990887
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
- {step_size: 0.0544, mmd: 0.2757765893070568}
- {step_size: 0.0482, mmd: 0.2757938670101039}
- {step_size: 0.0593, mmd: 0.27579604948580766}
- {step_size: 0.0647, mmd: 0.27584713279321493}
- {step_size: 0.0427, mmd: 0.27585510736995855}
- {step_size: 0.077, mmd: 0.2760616268362912}
- {step_size: 0.0335, mmd: 0.2760774615622584}
- {step_size: 0.0207, mmd: 0.27670373723214536}
- {step_size: 0.109, mmd: 0.27710150342815526}
- {step_size: 0.0127, mmd: 0.2772565256777744}
- {step_size: 0.00785, mmd: 0.27758798789012773}
- {step_size: 0.00544, mmd: 0.27790689397457075}
- {step_size: 0.00484, mmd: 0.2780994606998104}
- {step_size: 0.00298, mmd: 0.28006837514884564}
- {step_size: 0.00184, mmd: 0.28483215097783093}
- {step_size: 0.00113, mmd: 0.29216029653871933}
- {step_size: 0.000697, mmd: 0.2996633658551742}
- {step_size: 0.00043, mmd: 0.30476447745796875}
- {step_size: 0.000163, mmd: 0.30601149847145837}
- {step_size: 0.000265, mmd: 0.30657696967488074}
tuned_on: {target: funnel, sampler: fb_gvi, n_particles: 256, target.dim: 2, target.sd: 3,
  target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
