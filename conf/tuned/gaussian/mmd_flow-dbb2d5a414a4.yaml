values: {step_size: 0.0173, bandwidth_scale: 0.562}
cost:
  trials: 20
  seeds: 2
  grad_evals: 0.0
  seconds: 15.603605565003818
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
- {step_size: 0.0173, bandwidth_scale: 0.562, mmd: 0.02532270030003686}
- {step_size: 0.0173, bandwidth_scale: 0.681, mmd: 0.025358331714947297}
- {step_size: 0.02, bandwidth_scale: 0.681, mmd: 0.025654342571309413}
- {step_size: 0.02, bandwidth_scale: 0.825, mmd: 0.025669913401695124}
- {step_size: 0.02, bandwidth_scale: 1.0, mmd: 0.025724451929589397}
- {step_size: 0.0231, bandwidth_scale: 0.681, mmd: 0.026085420108829166}
- {step_size: 0.0267, bandwidth_scale: 1.0, mmd: 0.026711995532346926}
- {step_size: 0.015, bandwidth_scale: 4.64, mmd: 0.02696254677783009}
- {step_size: 0.00474, bandwidth_scale: 2.15, mmd: 0.02984446282579132}
- {step_size: 0.0474, bandwidth_scale: 0.01, mmd: 0.030573294543627033}
- {step_size: 0.05, bandwidth_scale: 1, mmd: 0.03127466461989846}
- {step_size: 0.00844, bandwidth_scale: 10.0, mmd: 0.03170859276831349}
- {step_size: 0.0844, bandwidth_scale: 100.0, mmd: 0.04164463215930903}
- {step_size: 0.15, bandwidth_scale: 0.1, mmd: 0.05583566033849675}
- {step_size: 0.267, bandwidth_scale: 21.5, mmd: 0.0873190028480145}
- {step_size: 0.474, bandwidth_scale: 46.4, mmd: 0.13554881629538984}
- {step_size: 0.00267, bandwidth_scale: 0.464, mmd: 0.21180655372369994}
- {step_size: 0.844, bandwidth_scale: 0.0464, mmd: 0.23267672095271713}
- {step_size: 1.5, bandwidth_scale: 0.0215, mmd: 0.42388021126223296}
- {step_size: 0.0015, bandwidth_scale: 0.215, mmd: 0.4785757611777517}
tuned_on: {target: gaussian, sampler: mmd_flow, n_particles: 256, target.dim: 50,
  target.mean: 0, target.cov: 1, target.start.mean: 2, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop,
  sampler.kernel: imq, sampler.bandwidth: median, sampler.bandwidth_scale: 1, sampler.noise: 0,
  code_and_data: eb5355c25f808db5da536dc3}
