values: {step_size: 0.00256, bandwidth_scale: 0.0147}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 5.640725253011624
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
- {step_size: 0.00256, bandwidth_scale: 0.0147, mmd: 0.022525872558035454}
- {step_size: 0.00256, bandwidth_scale: 0.0121, mmd: 0.022912586862789328}
- {step_size: 0.00256, bandwidth_scale: 0.0178, mmd: 0.02353323913825861}
- {step_size: 0.00296, bandwidth_scale: 0.0147, mmd: 0.02358196790644476}
- {step_size: 0.00342, bandwidth_scale: 0.0147, mmd: 0.02464245483056418}
- {step_size: 0.00342, bandwidth_scale: 0.01, mmd: 0.026695733951798143}
- {step_size: 0.00342, bandwidth_scale: 0.00492, mmd: 0.027469051780602716}
- {step_size: 0.00192, bandwidth_scale: 1.0, mmd: 0.0359402014126871}
- {step_size: 0.0036, bandwidth_scale: 1, mmd: 0.036391192098912034}
- {step_size: 0.00108, bandwidth_scale: 4.64, mmd: 0.044852748355931775}
- {step_size: 0.0342, bandwidth_scale: 46.4, mmd: 0.04626030710248925}
- {step_size: 0.0192, bandwidth_scale: 21.5, mmd: 0.046668828981072275}
- {step_size: 0.00607, bandwidth_scale: 100.0, mmd: 0.047177575689931736}
- {step_size: 0.0108, bandwidth_scale: 0.1, mmd: 0.05490385010512604}
- {step_size: 0.000342, bandwidth_scale: 2.15, mmd: 0.05568987749298732}
- {step_size: 0.000192, bandwidth_scale: 0.464, mmd: 0.06145521974422945}
- {step_size: 0.000108, bandwidth_scale: 0.215, mmd: 0.08183333002109547}
- {step_size: 0.000607, bandwidth_scale: 10.0, mmd: 0.09216786782704045}
- {step_size: 0.108, bandwidth_scale: 0.0215, mmd: 0.09412348181040553}
- {step_size: 0.0607, bandwidth_scale: 0.0464, mmd: 0.09877117229021315}
tuned_on: {target: gaussian_location, sampler: svgd, n_particles: 256, target.posterior: pcuq,
  target.misspecified: false, target.data: null, target.test_data: null, target.n_observations: 1000,
  target.beta: null, target.noise_sd: 1, target.prior_sd: 2, target.length_scale: 1,
  target.start.mean: 0, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop, sampler.kernel: rbf,
  sampler.linear: false, sampler.bandwidth: median, sampler.bandwidth_scale: 1, sampler.batch_size: null,
  code_and_data: eb5355c25f808db5da536dc3}
