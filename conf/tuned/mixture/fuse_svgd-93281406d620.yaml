values: {bandwidth_scale: 0.487}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10240000.0
  seconds: 5.014177062004819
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
- {bandwidth_scale: 0.487, mmd: 0.11256971981218214}
- {bandwidth_scale: 0.464, mmd: 0.11295602539938646}
- {bandwidth_scale: 0.316, mmd: 0.11326796702992264}
- {bandwidth_scale: 0.422, mmd: 0.11344143021446203}
- {bandwidth_scale: 0.383, mmd: 0.11351907794240618}
- {bandwidth_scale: 0.511, mmd: 0.11492460834281773}
- {bandwidth_scale: 0.562, mmd: 0.12266192555094338}
- {bandwidth_scale: 0.681, mmd: 0.12357846301918801}
- {bandwidth_scale: 1, mmd: 0.128943063115088}
- {bandwidth_scale: 0.215, mmd: 0.13007384932908578}
- {bandwidth_scale: 2.15, mmd: 0.16490749693160808}
- {bandwidth_scale: 21.5, mmd: 0.1777202831808648}
- {bandwidth_scale: 4.64, mmd: 0.18193152097946488}
- {bandwidth_scale: 10.0, mmd: 0.19453247291987413}
- {bandwidth_scale: 46.4, mmd: 0.1958667216058597}
- {bandwidth_scale: 0.1, mmd: 0.20311073411051925}
- {bandwidth_scale: 0.0464, mmd: 0.23560509787098466}
- {bandwidth_scale: 100.0, mmd: 0.2518742110236107}
- {bandwidth_scale: 0.0215, mmd: 0.30352556703799466}
- {bandwidth_scale: 0.01, mmd: 0.33046835002973285}
tuned_on:
  target: mixture
  sampler: fuse_svgd
  n_particles: 256
  target.means:
  - [-2, 0]
  - [2, 1.5]
  - [1.5, -2]
  target.covariances:
  - - [0.8, 0.3]
    - [0.3, 0.8]
  - - [0.6, -0.2]
    - [-0.2, 0.4]
  - - [0.3, 0]
    - [0, 0.3]
  target.weights: [0.5, 0.3, 0.2]
  target.start.mean: 0
  target.start.sd: 0.5
  n_steps: 1000
  max_grad_evals: 256000.0
  precision: float32
  sampler.step_size: null
  sampler.optimizer: fuse
  sampler.kernel: rbf
  sampler.linear: false
  sampler.bandwidth: median
  sampler.bandwidth_scale: 1
  sampler.batch_size: null
  code_and_data: eb5355c25f808db5da536dc3
