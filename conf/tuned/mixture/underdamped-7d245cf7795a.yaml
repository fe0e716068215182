values: {step_size: 0.392}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 0.36178531600671704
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
- {step_size: 0.392, mmd: 0.043979213976924475}
- {step_size: 0.383, mmd: 0.04667159902662533}
- {step_size: 0.397, mmd: 0.0476312512860184}
- {step_size: 0.402, mmd: 0.047646271372703726}
- {step_size: 0.442, mmd: 0.04790010156061972}
- {step_size: 0.487, mmd: 0.05086556922664884}
- {step_size: 0.715, mmd: 0.05223384115237116}
- {step_size: 0.59, mmd: 0.054730196777623544}
- {step_size: 0.332, mmd: 0.05578264617029236}
- {step_size: 0.226, mmd: 0.055838230415771406}
- {step_size: 0.154, mmd: 0.05587814060831192}
- {step_size: 0.365, mmd: 0.05647753577387403}
- {step_size: 0.105, mmd: 0.0731197743024535}
- {step_size: 0.0715, mmd: 0.10178509325446206}
- {step_size: 0.0487, mmd: 0.10650973155919607}
- {step_size: 0.0332, mmd: 0.11770171609110563}
- {step_size: 0.0226, mmd: 0.13035209510121815}
- {step_size: 0.0154, mmd: 0.14583276831847722}
- {step_size: 1.05, mmd: 0.1510249075273684}
- {step_size: 0.0105, mmd: 0.1996779723307311}
tuned_on:
  target: mixture
  sampler: underdamped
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
  sampler.friction: null
  code_and_data: eb5355c25f808db5da536dc3
