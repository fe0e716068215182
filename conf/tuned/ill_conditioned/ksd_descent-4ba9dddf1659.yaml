values: {step_size: 0.02, bandwidth_scale: 0.147}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 38.715588080995076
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
- {step_size: 0.02, bandwidth_scale: 0.147, mmd: 0.12496953343320276}
- {step_size: 0.0173, bandwidth_scale: 0.147, mmd: 0.12618449963526226}
- {step_size: 0.02, bandwidth_scale: 0.121, mmd: 0.12938636636223533}
- {step_size: 0.02, bandwidth_scale: 0.1, mmd: 0.13044292981195665}
- {step_size: 0.015, bandwidth_scale: 0.1, mmd: 0.132523429369207}
- {step_size: 0.0231, bandwidth_scale: 0.1, mmd: 0.13659371157813732}
- {step_size: 0.02, bandwidth_scale: 0.0681, mmd: 0.14024569695118996}
- {step_size: 0.0267, bandwidth_scale: 21.5, mmd: 0.16336383630213486}
- {step_size: 0.0474, bandwidth_scale: 46.4, mmd: 0.20353183167998037}
- {step_size: 0.00474, bandwidth_scale: 0.01, mmd: 0.21004952239920713}
- {step_size: 0.005, bandwidth_scale: 1, mmd: 0.22967825202719258}
- {step_size: 0.00844, bandwidth_scale: 100.0, mmd: 0.24133783738040102}
- {step_size: 0.0844, bandwidth_scale: 0.0464, mmd: 0.37051906236500437}
- {step_size: 0.00267, bandwidth_scale: 1.0, mmd: 0.40556235194288726}
- {step_size: 0.15, bandwidth_scale: 0.0215, mmd: 0.4415390685260937}
- {step_size: 0.0015, bandwidth_scale: 4.64, mmd: 0.4501272335741968}
- {step_size: 0.000844, bandwidth_scale: 10.0, mmd: 0.45264813057187625}
- {step_size: 0.00015, bandwidth_scale: 0.215, mmd: 0.45264813057187625}
- {step_size: 0.000474, bandwidth_scale: 2.15, mmd: 0.45264813057187625}
- {step_size: 0.000267, bandwidth_scale: 0.464, mmd: 0.45264813057187625}
tuned_on: {target: ill_conditioned, sampler: ksd_descent, n_particles: 256, target.dim: 10,
  target.condition: 100, target.start.mean: 1, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop,
  sampler.kernel: imq, sampler.bandwidth: median, sampler.bandwidth_scale: 1, code_and_data: eb5355c25f808db5da536dc3}
