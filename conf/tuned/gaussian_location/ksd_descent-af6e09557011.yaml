values: {step_size: 0.0041, bandwidth_scale: 0.562}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 10.506113782998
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
- {step_size: 0.0041, bandwidth_scale: 0.562, mmd: 0.027892874136126792}
- {step_size: 0.0041, bandwidth_scale: 0.681, mmd: 0.02861339155923384}
- {step_size: 0.0036, bandwidth_scale: 0.681, mmd: 0.028657909817177647}
- {step_size: 0.00438, bandwidth_scale: 0.681, mmd: 0.028741427962881216}
- {step_size: 0.0041, bandwidth_scale: 0.825, mmd: 0.02938796036860735}
- {step_size: 0.0036, bandwidth_scale: 1, mmd: 0.03014091422734616}
- {step_size: 0.00467, bandwidth_scale: 1, mmd: 0.03017365252004131}
- {step_size: 0.00192, bandwidth_scale: 1.0, mmd: 0.03039566883111184}
- {step_size: 0.00108, bandwidth_scale: 4.64, mmd: 0.04108226325260864}
- {step_size: 0.0108, bandwidth_scale: 0.1, mmd: 0.041647056524318354}
- {step_size: 0.0192, bandwidth_scale: 21.5, mmd: 0.04540553096223156}
- {step_size: 0.00607, bandwidth_scale: 100.0, mmd: 0.05161796199412165}
- {step_size: 0.0342, bandwidth_scale: 46.4, mmd: 0.05981500056126711}
- {step_size: 0.000342, bandwidth_scale: 2.15, mmd: 0.0757431517273606}
- {step_size: 0.000607, bandwidth_scale: 10.0, mmd: 0.08211786827418233}
- {step_size: 0.000192, bandwidth_scale: 0.464, mmd: 0.0961188069851237}
- {step_size: 0.00342, bandwidth_scale: 0.01, mmd: 0.11190801309492147}
- {step_size: 0.0607, bandwidth_scale: 0.0464, mmd: 0.11996837458230256}
- {step_size: 0.000108, bandwidth_scale: 0.215, mmd: 0.12240995853699904}
- {step_size: 0.108, bandwidth_scale: 0.0215, mmd: 0.1580764016772758}
tuned_on: {target: gaussian_location, sampler: ksd_descent, n_particles: 256, target.posterior: pcuq,
  target.misspecified: false, target.data: null, target.test_data: null, target.n_observations: 1000,
  target.beta: null, target.noise_sd: 1, target.prior_sd: 2, target.length_scale: 1,
  target.start.mean: 0, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop, sampler.kernel: imq,
  sampler.bandwidth: median, sampler.bandwidth_scale: 1, code_and_data: eb5355c25f808db5da536dc3}
