values: {step_size: 0.0178, bandwidth_scale: 0.147}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 18.870166302018333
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
- {step_size: 0.0178, bandwidth_scale: 0.147, mmd: 0.1946580355445595}
- {step_size: 0.0178, bandwidth_scale: 0.121, mmd: 0.197899288498863}
- {step_size: 0.0154, bandwidth_scale: 0.147, mmd: 0.21862157705707064}
- {step_size: 0.0154, bandwidth_scale: 0.1, mmd: 0.22480069843669942}
- {step_size: 0.0154, bandwidth_scale: 0.0681, mmd: 0.23238019452969555}
- {step_size: 0.0133, bandwidth_scale: 0.1, mmd: 0.24707193174333228}
- {step_size: 0.0115, bandwidth_scale: 0.1, mmd: 0.26579089243549836}
- {step_size: 0.0364, bandwidth_scale: 46.4, mmd: 0.2687737967366869}
- {step_size: 0.0205, bandwidth_scale: 21.5, mmd: 0.2922059859187409}
- {step_size: 0.00384, bandwidth_scale: 1, mmd: 0.35401158884497297}
- {step_size: 0.00364, bandwidth_scale: 0.01, mmd: 0.4062237534490427}
- {step_size: 0.0648, bandwidth_scale: 0.0464, mmd: 0.4271218999054658}
- {step_size: 0.00205, bandwidth_scale: 1.0, mmd: 0.4818768338987983}
- {step_size: 0.00648, bandwidth_scale: 100.0, mmd: 0.4911554462483103}
- {step_size: 0.115, bandwidth_scale: 0.0215, mmd: 0.5036714520632348}
- {step_size: 0.000648, bandwidth_scale: 10.0, mmd: 0.5084348938588816}
- {step_size: 0.00115, bandwidth_scale: 4.64, mmd: 0.5084348938588816}
- {step_size: 0.000115, bandwidth_scale: 0.215, mmd: 0.5084348938588816}
- {step_size: 0.000364, bandwidth_scale: 2.15, mmd: 0.5084348938588816}
- {step_size: 0.000205, bandwidth_scale: 0.464, mmd: 0.5084348938588816}
tuned_on: {target: breast_cancer, sampler: ksd_descent, n_particles: 256, target.data: load_breast_cancer,
  target.prior: gaussian, target.prior_sd: 1, target.test_share: 0, target.start.mean: 0,
  target.start.sd: 0.1, n_steps: 1000, max_grad_evals: 256000.0, precision: float32,
  sampler.step_size: null, sampler.optimizer: rmsprop, sampler.kernel: imq, sampler.bandwidth: median,
  sampler.bandwidth_scale: 1, code_and_data: eb5355c25f808db5da536dc3}
