values: {step_size: 0.00256, bandwidth_scale: 0.00492}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 7.1863897499952145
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
- {step_size: 0.00256, bandwidth_scale: 0.00492, mmd: 0.02557070134112581}
- {step_size: 0.00256, bandwidth_scale: 0.00701, mmd: 0.026288641889805085}
- {step_size: 0.00296, bandwidth_scale: 0.00492, mmd: 0.026616291196361226}
- {step_size: 0.00256, bandwidth_scale: 0.00345, mmd: 0.027134443769787096}
- {step_size: 0.00342, bandwidth_scale: 0.00492, mmd: 0.027164016640453967}
- {step_size: 0.00342, bandwidth_scale: 0.01, mmd: 0.028927027353073176}
- {step_size: 0.00342, bandwidth_scale: 0.00242, mmd: 0.03071922270185793}
- {step_size: 0.00192, bandwidth_scale: 1.0, mmd: 0.034875995243641475}
- {step_size: 0.0036, bandwidth_scale: 1, mmd: 0.0350636947448526}
- {step_size: 0.0108, bandwidth_scale: 0.1, mmd: 0.06025430458084701}
- {step_size: 0.0607, bandwidth_scale: 0.0464, mmd: 0.06058592043862164}
- {step_size: 0.000192, bandwidth_scale: 0.464, mmd: 0.06160907176803714}
- {step_size: 0.000342, bandwidth_scale: 2.15, mmd: 0.06301525965729488}
- {step_size: 0.108, bandwidth_scale: 0.0215, mmd: 0.06445958645924954}
- {step_size: 0.000108, bandwidth_scale: 0.215, mmd: 0.08194969063850713}
- {step_size: 0.00108, bandwidth_scale: 4.64, mmd: 0.10224793380913762}
- {step_size: 0.0192, bandwidth_scale: 21.5, mmd: 0.18263323134979204}
- {step_size: 0.000607, bandwidth_scale: 10.0, mmd: 0.22312081931674188}
- {step_size: 0.0342, bandwidth_scale: 46.4, mmd: 0.2554357128686713}
- {step_size: 0.00607, bandwidth_scale: 100.0, mmd: 0.3721162456142589}
tuned_on: {target: gaussian_location, sampler: gfsd, n_particles: 256, target.posterior: pcuq,
  target.misspecified: false, target.data: null, target.test_data: null, target.n_observations: 1000,
  target.beta: null, target.noise_sd: 1, target.prior_sd: 2, target.length_scale: 1,
  target.start.mean: 0, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop, sampler.kernel: rbf,
  sampler.bandwidth: median, sampler.bandwidth_scale: 1, code_and_data: eb5355c25f808db5da536dc3}
