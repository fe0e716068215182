values: {step_size: 0.0488}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 1.8456976040015434
  metric: mmd
  keys: [step_size]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.1, 10]
trials:
- {step_size: 0.0488, mmd: 0.06403636836589506}
- {step_size: 0.05, mmd: 0.06408568854352027}
- {step_size: 0.0476, mmd: 0.06471523062949763}
- {step_size: 0.0341, mmd: 0.06488651304458996}
- {step_size: 0.0454, mmd: 0.06511073995239669}
- {step_size: 0.0606, mmd: 0.06511921138064897}
- {step_size: 0.0413, mmd: 0.0651664306711495}
- {step_size: 0.055, mmd: 0.06626230432751054}
- {step_size: 0.0524, mmd: 0.06627206121756954}
- {step_size: 0.0734, mmd: 0.06627354123155207}
- {step_size: 0.0232, mmd: 0.06889484508239464}
- {step_size: 0.005, mmd: 0.06924662430772804}
- {step_size: 0.0108, mmd: 0.0719795764895179}
- {step_size: 0.00734, mmd: 0.07239169001939486}
- {step_size: 0.0158, mmd: 0.0730615180853145}
- {step_size: 0.108, mmd: 0.07359785202908434}
- {step_size: 0.158, mmd: 0.08646433956032165}
- {step_size: 0.232, mmd: 0.10049887976866899}
- {step_size: 0.341, mmd: 0.11629046764503113}
- {step_size: 0.5, mmd: 0.14245506953459164}
tuned_on: {target: ring, sampler: aldi, n_particles: 256, target.modes: 8, target.radius: 8,
  target.sd: 0.5, target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.adaptive: true, code_and_data: eb5355c25f808db5da536dc3}
