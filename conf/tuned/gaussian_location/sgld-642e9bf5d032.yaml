values: {step_size: 0.000614}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 4.351386019996426
  metric: mmd
  keys: [step_size]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    step_size:
      times_default: [0.01, 30]
trials:
- {step_size: 0.000614, mmd: 0.04737007995504967}
- {step_size: 0.000662, mmd: 0.04834932336503483}
- {step_size: 0.00057, mmd: 0.04881011302544412}
- {step_size: 0.000714, mmd: 0.04958449052608274}
- {step_size: 0.000482, mmd: 0.050251099280693094}
- {step_size: 0.00216, mmd: 0.0505695765187022}
- {step_size: 0.00077, mmd: 0.05061910093405877}
- {step_size: 0.000292, mmd: 0.05115860061188684}
- {step_size: 0.000408, mmd: 0.05207246181445347}
- {step_size: 0.00015, mmd: 0.05272344108145531}
- {step_size: 0.00422, mmd: 0.05374048109263143}
- {step_size: 7.7e-05, mmd: 0.0541095802017446}
- {step_size: 0.00822, mmd: 0.055373273685167555}
- {step_size: 0.00104, mmd: 0.05703364087696884}
- {step_size: 0.00111, mmd: 0.058518008450867826}
- {step_size: 3.95e-05, mmd: 0.06795709630897713}
- {step_size: 2.03e-05, mmd: 0.09017985370185477}
- {step_size: 1.04e-05, mmd: 0.11299057705237733}
- {step_size: 0.016, mmd: 0.32901773937351136}
- {step_size: 0.0312, mmd: 0.41851879734119113}
tuned_on: {target: gaussian_location, sampler: sgld, n_particles: 256, target.posterior: pcuq,
  target.misspecified: false, target.data: null, target.test_data: null, target.n_observations: 1000,
  target.beta: null, target.noise_sd: 1, target.prior_sd: 2, target.length_scale: 1,
  target.start.mean: 0, target.start.sd: 0.5, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.batch_size: auto, code_and_data: eb5355c25f808db5da536dc3}
