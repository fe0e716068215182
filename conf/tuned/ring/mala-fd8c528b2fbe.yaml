values: {step_size: 4.16}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 4.440347558000212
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
- {step_size: 4.16, mmd: 0.049082254551136836}
- {step_size: 4.68, mmd: 0.05001341309182469}
- {step_size: 3.69, mmd: 0.05328713867526501}
- {step_size: 4.04, mmd: 0.053822313177376714}
- {step_size: 0.343, mmd: 0.055163742489167375}
- {step_size: 0.0824, mmd: 0.055244549007099714}
- {step_size: 0.198, mmd: 0.055484928198644104}
- {step_size: 0.213, mmd: 0.05569110884200526}
- {step_size: 0.133, mmd: 0.055964156377455845}
- {step_size: 0.0512, mmd: 0.056204898395411346}
- {step_size: 0.0318, mmd: 0.05634942374547956}
- {step_size: 5.27, mmd: 0.05690370381410371}
- {step_size: 0.887, mmd: 0.057673078726542135}
- {step_size: 0.0198, mmd: 0.05821960919088773}
- {step_size: 3.92, mmd: 0.05847555859341472}
- {step_size: 1.43, mmd: 0.05885122222649883}
- {step_size: 0.552, mmd: 0.05895368599806597}
- {step_size: 5.94, mmd: 0.05958709579584291}
- {step_size: 2.3, mmd: 0.060162096580613514}
- {step_size: 4.41, mmd: 0.06627820908239539}
tuned_on: {target: ring, sampler: mala, n_particles: 256, target.modes: 8, target.radius: 8,
  target.sd: 0.5, target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.ramp_steps: 50, sampler.n_chains: null,
  code_and_data: eb5355c25f808db5da536dc3}
