values: {step_size: 0.00256, bandwidth_scale: 0.01}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 7.070171955005208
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
- {step_size: 0.00256, bandwidth_scale: 0.01, mmd: 0.02619228423839833}
- {step_size: 0.00256, bandwidth_scale: 0.00701, mmd: 0.026531906610024948}
- {step_size: 0.00296, bandwidth_scale: 0.01, mmd: 0.02669666623752044}
- {step_size: 0.00256, bandwidth_scale: 0.0121, mmd: 0.026940471388859757}
- {step_size: 0.00342, bandwidth_scale: 0.01, mmd: 0.027464452048213295}
- {step_size: 0.00342, bandwidth_scale: 0.00492, mmd: 0.030402206048495466}
- {step_size: 0.00342, bandwidth_scale: 0.0147, mmd: 0.03340391361119799}
- {step_size: 0.0036, bandwidth_scale: 1, mmd: 0.036234271529219875}
- {step_size: 0.00192, bandwidth_scale: 1.0, mmd: 0.04026375767966721}
- {step_size: 0.0108, bandwidth_scale: 0.1, mmd: 0.06271466128240336}
- {step_size: 0.000192, bandwidth_scale: 0.464, mmd: 0.06758800162636454}
- {step_size: 0.000342, bandwidth_scale: 2.15, mmd: 0.0692982463541226}
- {step_size: 0.0607, bandwidth_scale: 0.0464, mmd: 0.07278563310283995}
- {step_size: 0.00108, bandwidth_scale: 4.64, mmd: 0.07500071464046326}
- {step_size: 0.108, bandwidth_scale: 0.0215, mmd: 0.08070161383038679}
- {step_size: 0.000108, bandwidth_scale: 0.215, mmd: 0.08315350198811508}
- {step_size: 0.000607, bandwidth_scale: 10.0, mmd: 0.1529543009011265}
- {step_size: 0.0192, bandwidth_scale: 21.5, mmd: 0.24860276911689982}
- {step_size: 0.00607, bandwidth_scale: 100.0, mmd: 0.3150259073622781}
- {step_size: 0.0342, bandwidth_scale: 46.4, mmd: 0.3644459695066804}
tuned_on: {target: gaussian_location, sampler: blob, n_particles: 256, target.posterior: pcuq,
  target.misspecified: false, target.data: null, target.test_data: null, target.n_observations: 1000,
  target.beta: null, target.noise_sd: 1, target.prior_sd: 2, target.length_scale: 1,
  target.start.mean: 0, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop, sampler.kernel: rbf,
  sampler.bandwidth: median, sampler.bandwidth_scale: 1, code_and_data: eb5355c25f808db5da536dc3}
