values: {bandwidth_scale: 3.48}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 7.328716682011873
  metric: mmd
  keys: [bandwidth_scale]
  on_edge: []
  side_by_side: true
request:
  n_trials: 20
  n_seeds: 2
  space:
    bandwidth_scale:
      range: [0.01, 100]
trials:
- {bandwidth_scale: 3.48, mmd: 0.046318812585207716}
- {bandwidth_scale: 3.56, mmd: 0.046320419999849115}
- {bandwidth_scale: 3.65, mmd: 0.04633772137559601}
- {bandwidth_scale: 3.32, mmd: 0.04640300714275839}
- {bandwidth_scale: 3.83, mmd: 0.046425188847446994}
- {bandwidth_scale: 3.16, mmd: 0.04664870688112277}
- {bandwidth_scale: 4.64, mmd: 0.047105768811754295}
- {bandwidth_scale: 10.0, mmd: 0.04795058224359935}
- {bandwidth_scale: 2.61, mmd: 0.04929812173327727}
- {bandwidth_scale: 2.15, mmd: 0.0562041321204331}
- {bandwidth_scale: 21.5, mmd: 0.08284198264382867}
- {bandwidth_scale: 1, mmd: 0.15995207465617284}
- {bandwidth_scale: 46.4, mmd: 0.16898654332006086}
- {bandwidth_scale: 100.0, mmd: 0.25642302813766715}
- {bandwidth_scale: 0.464, mmd: 0.38186863349048417}
- {bandwidth_scale: 0.1, mmd: 0.45264813057187625}
- {bandwidth_scale: 0.215, mmd: 0.45264813057187625}
- {bandwidth_scale: 0.01, mmd: 0.45264813057187625}
- {bandwidth_scale: 0.0464, mmd: 0.45264813057187625}
- {bandwidth_scale: 0.0215, mmd: 0.45264813057187625}
tuned_on: {target: ill_conditioned, sampler: fuse_svgd, n_particles: 256, target.dim: 10,
  target.condition: 100, target.start.mean: 1, target.start.sd: 0.5, n_steps: 1000,
  max_grad_evals: 256000.0, precision: float32, sampler.step_size: null, sampler.optimizer: fuse,
  sampler.kernel: rbf, sampler.linear: false, sampler.bandwidth: median, sampler.bandwidth_scale: 1,
  sampler.batch_size: null, code_and_data: eb5355c25f808db5da536dc3}
