values: {step_size: 0.00138}
cost:
  trials: 20
  seeds: 2
  grad_evals: 4779392.0
  seconds: 37.86183109000558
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
- {step_size: 0.00138, mmd: 0.09122427774133479}
- {step_size: 0.0015, mmd: 0.09150574187932647}
- {step_size: 0.00163, mmd: 0.09234119578231267}
- {step_size: 0.00127, mmd: 0.09340084010573318}
- {step_size: 0.00117, mmd: 0.09576196253036504}
- {step_size: 0.00193, mmd: 0.09580230092718915}
- {step_size: 0.00228, mmd: 0.10147611456358924}
- {step_size: 0.000836, mmd: 0.10804186366458748}
- {step_size: 0.000429, mmd: 0.15537098328348298}
- {step_size: 0.000402, mmd: 0.161840804309354}
- {step_size: 0.00022, mmd: 0.22605951005583658}
- {step_size: 0.000113, mmd: 0.3022933539276672}
- {step_size: 5.8e-05, mmd: 0.3632848490122006}
- {step_size: 2.98e-05, mmd: 0.40507158771251117}
- {step_size: 4.02e-06, mmd: 0.41688420985392916}
- {step_size: 1.53e-05, mmd: 0.41688420985392916}
- {step_size: 7.83e-06, mmd: 0.41688420985392916}
- {step_size: 0.00318, mmd: .inf}
- {step_size: 0.0121, mmd: .inf}
- {step_size: 0.00619, mmd: .inf}
tuned_on:
  target: g_and_k
  sampler: sgld
  n_particles: 128
  target.posterior: mmd_bayes
  target.misspecified: false
  target.outliers: null
  target.data: null
  target.test_data: null
  target.n_observations: 2048
  target.beta: null
  target.prior_mean: 0
  target.prior_sd: [5, 1, 2, 1]
  target.length_scale: 0.15
  target.n_simulations: null
  target.start.mean: [2, 0, 0, -1]
  target.start.sd: 0.25
  n_steps: 1000
  max_grad_evals: 128000.0
  precision: float32
  sampler.step_size: null
  sampler.batch_size: auto
  code_and_data: eb5355c25f808db5da536dc3
