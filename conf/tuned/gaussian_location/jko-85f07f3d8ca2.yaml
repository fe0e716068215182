values: {step_size: 0.0037, bandwidth_scale: 0.0147}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10288128.0
  seconds: 6.003676260996144
  metric: mmd
  keys: [step_size, bandwidth_scale]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.03, 30]
    bandwidth_scale:
      range: [0.01, 100]
trials:
- {step_size: 0.0037, bandwidth_scale: 0.0147, mmd: 0.01782086759904642}
- {step_size: 0.0032, bandwidth_scale: 0.0147, mmd: 0.017847036049127758}
- {step_size: 0.0037, bandwidth_scale: 0.0121, mmd: 0.018106420428153483}
- {step_size: 0.0037, bandwidth_scale: 0.0178, mmd: 0.01816638547300852}
- {step_size: 0.00493, bandwidth_scale: 0.0147, mmd: 0.018236073251867713}
- {step_size: 0.00493, bandwidth_scale: 0.01, mmd: 0.018490833586580442}
- {step_size: 0.156, bandwidth_scale: 0.0215, mmd: 0.018979092658654852}
- {step_size: 0.00493, bandwidth_scale: 0.00492, mmd: 0.024309229903087693}
- {step_size: 0.0877, bandwidth_scale: 0.0464, mmd: 0.024510881688959034}
- {step_size: 0.0156, bandwidth_scale: 0.1, mmd: 0.027671699865962796}
- {step_size: 0.000277, bandwidth_scale: 0.464, mmd: 0.032314600400233304}
- {step_size: 0.0052, bandwidth_scale: 1, mmd: 0.03310935079688428}
- {step_size: 0.00277, bandwidth_scale: 1.0, mmd: 0.033158738274947835}
- {step_size: 0.000156, bandwidth_scale: 0.215, mmd: 0.03346498396963162}
- {step_size: 0.000493, bandwidth_scale: 2.15, mmd: 0.03773709550695804}
- {step_size: 0.00156, bandwidth_scale: 4.64, mmd: 0.03937208820952211}
- {step_size: 0.000877, bandwidth_scale: 10.0, mmd: 0.04372483716014036}
- {step_size: 0.00877, bandwidth_scale: 100.0, mmd: 0.16532250023300693}
- {step_size: 0.0277, bandwidth_scale: 21.5, mmd: 0.1796358359891123}
- {step_size: 0.0493, bandwidth_scale: 46.4, mmd: 0.31170271635913593}
tuned_on: {target: gaussian_location, sampler: jko, n_particles: 256, target.posterior: pcuq,
  target.misspecified: false, target.data: null, target.test_data: null, target.n_observations: 1000,
  target.beta: null, target.noise_sd: 1, target.prior_sd: 2, target.length_scale: 1,
  target.start.mean: 0, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.bandwidth: median, sampler.bandwidth_scale: 1,
  sampler.tolerance: 0.01, sampler.max_iterations: 20, code_and_data: eb5355c25f808db5da536dc3}
