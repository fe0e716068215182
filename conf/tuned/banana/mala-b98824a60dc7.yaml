values: {step_size: 1.23}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 0.45697971099434653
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
- {step_size: 1.23, mmd: 0.0473097536441954}
- {step_size: 1.09, mmd: 0.048992967956903624}
- {step_size: 1.31, mmd: 0.05022385363862355}
- {step_size: 0.862, mmd: 0.05187401452761696}
- {step_size: 0.207, mmd: 0.05336035695691958}
- {step_size: 1.27, mmd: 0.05471064922436647}
- {step_size: 0.129, mmd: 0.057593213957052816}
- {step_size: 0.08, mmd: 0.05852942873784735}
- {step_size: 1.16, mmd: 0.05852944745414377}
- {step_size: 0.0309, mmd: 0.06045135734202278}
- {step_size: 1.19, mmd: 0.06119998466486867}
- {step_size: 0.0192, mmd: 0.0613808954122555}
- {step_size: 0.012, mmd: 0.061660417176118656}
- {step_size: 1.39, mmd: 0.061867125555480795}
- {step_size: 0.333, mmd: 0.06210280365437089}
- {step_size: 0.536, mmd: 0.06379576342709077}
- {step_size: 0.0462, mmd: 0.06504722344065392}
- {step_size: 0.0497, mmd: 0.06584466082330037}
- {step_size: 0.00743, mmd: 0.0819607143924238}
- {step_size: 0.00462, mmd: 0.12718075822827127}
tuned_on:
  target: banana
  sampler: mala
  n_particles: 256
  target.sd: 2
  target.bend: 0.4
  target.start.mean: [0, 4]
  target.start.sd: 0.5
  n_steps: 1000
  max_grad_evals: 256000.0
  precision: float32
  sampler.step_size: null
  sampler.ramp_steps: 50
  sampler.n_chains: null
  code_and_data: eb5355c25f808db5da536dc3
