values: {step_size: 0.00977}
cost:
  trials: 20
  seeds: 2
  grad_evals: 9810176.0
  seconds: 4.160983115005365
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
- {step_size: 0.00977, mmd: 0.055901643816187854}
- {step_size: 0.00947, mmd: 0.05590172626213541}
- {step_size: 0.00918, mmd: 0.05590188093198978}
- {step_size: 0.00814, mmd: 0.05590311998833333}
- {step_size: 0.00721, mmd: 0.0559061893815295}
- {step_size: 0.005, mmd: 0.055952343895700994}
- {step_size: 0.00444, mmd: 0.055997244531101296}
- {step_size: 0.00274, mmd: 0.0567803729954819}
- {step_size: 0.00169, mmd: 0.06060785233158955}
- {step_size: 0.0101, mmd: 0.06678247301801316}
- {step_size: 0.00104, mmd: 0.07043339714346783}
- {step_size: 0.0117, mmd: 0.08488272959225951}
- {step_size: 0.000641, mmd: 0.08836338175846208}
- {step_size: 0.000395, mmd: 0.12860523442181515}
- {step_size: 0.000243, mmd: 0.20711880101835417}
- {step_size: 0.0104, mmd: 0.23074168500149306}
- {step_size: 0.00015, mmd: 0.30484145985216793}
- {step_size: 0.019, mmd: 0.37137184079898145}
- {step_size: 0.05, mmd: .inf}
- {step_size: 0.0308, mmd: .inf}
tuned_on: {target: ill_conditioned, sampler: bw_vi, n_particles: 256, target.dim: 10,
  target.condition: 100, target.start.mean: 1, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, code_and_data: eb5355c25f808db5da536dc3}
