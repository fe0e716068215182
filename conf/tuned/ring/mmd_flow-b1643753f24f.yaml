values: {step_size: 0.0178, bandwidth_scale: 0.00492}
cost:
  trials: 20
  seeds: 2
  grad_evals: 0.0
  seconds: 5.986710557997867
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
- {step_size: 0.0178, bandwidth_scale: 0.00492, mmd: 0.017366717707349426}
- {step_size: 0.0178, bandwidth_scale: 0.00701, mmd: 0.018035231586045163}
- {step_size: 0.0237, bandwidth_scale: 0.00492, mmd: 0.01874631726328682}
- {step_size: 0.0178, bandwidth_scale: 0.00345, mmd: 0.018852179238162632}
- {step_size: 0.0237, bandwidth_scale: 0.01, mmd: 0.01914563040985094}
- {step_size: 0.0237, bandwidth_scale: 0.00242, mmd: 0.019412126084008854}
- {step_size: 0.0154, bandwidth_scale: 0.00492, mmd: 0.019934632944783738}
- {step_size: 0.075, bandwidth_scale: 0.1, mmd: 0.03614914878321183}
- {step_size: 0.0133, bandwidth_scale: 1.0, mmd: 0.07023612924194414}
- {step_size: 0.025, bandwidth_scale: 1, mmd: 0.07483042409438233}
- {step_size: 0.422, bandwidth_scale: 0.0464, mmd: 0.08049872307386041}
- {step_size: 0.75, bandwidth_scale: 0.0215, mmd: 0.09727591646109318}
- {step_size: 0.237, bandwidth_scale: 46.4, mmd: 0.15187864005296622}
- {step_size: 0.133, bandwidth_scale: 21.5, mmd: 0.15944970102704698}
- {step_size: 0.0075, bandwidth_scale: 4.64, mmd: 0.1661875575977344}
- {step_size: 0.0422, bandwidth_scale: 100.0, mmd: 0.16899008906444601}
- {step_size: 0.00422, bandwidth_scale: 10.0, mmd: 0.2119423034362371}
- {step_size: 0.00237, bandwidth_scale: 2.15, mmd: 0.33007963226988163}
- {step_size: 0.00133, bandwidth_scale: 0.464, mmd: 0.36716857675851894}
- {step_size: 0.00075, bandwidth_scale: 0.215, mmd: 0.3857979202920302}
tuned_on: {target: ring, sampler: mmd_flow, n_particles: 256, target.modes: 8, target.radius: 8,
  target.sd: 0.5, target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.optimizer: rmsprop, sampler.kernel: imq,
  sampler.bandwidth: median, sampler.bandwidth_scale: 1, sampler.noise: 0, code_and_data: eb5355c25f808db5da536dc3}
