values: {step_size: 0.000505}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 4.141396790008002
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
- {step_size: 0.000505, mmd: 0.04853350774189481}
- {step_size: 0.000521, mmd: 0.04873837014585411}
- {step_size: 0.00057, mmd: 0.04881011302544412}
- {step_size: 0.000726, mmd: 0.050063804205239745}
- {step_size: 0.000537, mmd: 0.050324393161869437}
- {step_size: 0.000475, mmd: 0.05041217358184975}
- {step_size: 0.000216, mmd: 0.05145149201787343}
- {step_size: 0.000447, mmd: 0.0517688808989987}
- {step_size: 0.000133, mmd: 0.052381742835623024}
- {step_size: 0.00641, mmd: 0.052518006935826186}
- {step_size: 0.00243, mmd: 0.052536695664258594}
- {step_size: 0.00395, mmd: 0.05259632179370226}
- {step_size: 8.22e-05, mmd: 0.05351277066828938}
- {step_size: 0.000924, mmd: 0.054345017524507266}
- {step_size: 0.000351, mmd: 0.05461425999133504}
- {step_size: 0.0015, mmd: 0.05678421716613169}
- {step_size: 0.00104, mmd: 0.05703364087696884}
- {step_size: 0.0104, mmd: 0.05890305046710566}
- {step_size: 5.06e-05, mmd: 0.0651265209218345}
- {step_size: 3.12e-05, mmd: 0.07461128940694305}
tuned_on: {target: gaussian_location, sampler: ula, n_particles: 256, target.posterior: pcuq,
  target.misspecified: false, target.data: null, target.test_data: null, target.n_observations: 1000,
  target.beta: null, target.noise_sd: 1, target.prior_sd: 2, target.length_scale: 1,
  target.start.mean: 0, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
