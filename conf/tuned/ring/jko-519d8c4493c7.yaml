values: {step_size: 0.237, bandwidth_scale: 0.00345}
cost:
  trials: 20
  seeds: 2
  grad_evals: 10294528.0
  seconds: 5.422477359017648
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
- {step_size: 0.237, bandwidth_scale: 0.00345, mmd: 0.041728717955329626}
- {step_size: 0.205, bandwidth_scale: 0.00345, mmd: 0.043845855151016286}
- {step_size: 0.237, bandwidth_scale: 0.00492, mmd: 0.04452355439390564}
- {step_size: 0.237, bandwidth_scale: 0.00412, mmd: 0.04467525889085126}
- {step_size: 0.237, bandwidth_scale: 0.00242, mmd: 0.04603655276060216}
- {step_size: 0.178, bandwidth_scale: 0.00492, mmd: 0.046759888189597046}
- {step_size: 0.237, bandwidth_scale: 0.01, mmd: 0.05051881273446892}
- {step_size: 7.5, bandwidth_scale: 0.0215, mmd: 0.06504145904717651}
- {step_size: 0.0075, bandwidth_scale: 0.215, mmd: 0.19982917197386746}
- {step_size: 0.75, bandwidth_scale: 0.1, mmd: 0.20048556455734423}
- {step_size: 0.0133, bandwidth_scale: 0.464, mmd: 0.2006565579173879}
- {step_size: 0.133, bandwidth_scale: 1.0, mmd: 0.20121198328164708}
- {step_size: 0.25, bandwidth_scale: 1, mmd: 0.20121198482666963}
- {step_size: 4.22, bandwidth_scale: 0.0464, mmd: 0.20137503185679173}
- {step_size: 0.422, bandwidth_scale: 100.0, mmd: 0.20171838623501614}
- {step_size: 2.37, bandwidth_scale: 46.4, mmd: 0.2017223117420277}
- {step_size: 1.33, bandwidth_scale: 21.5, mmd: 0.20173955298592344}
- {step_size: 0.0422, bandwidth_scale: 10.0, mmd: 0.20179377570388685}
- {step_size: 0.0237, bandwidth_scale: 2.15, mmd: 0.2018713891513697}
- {step_size: 0.075, bandwidth_scale: 4.64, mmd: 0.20187666024658027}
tuned_on: {target: ring, sampler: jko, n_particles: 256, target.modes: 8, target.radius: 8,
  target.sd: 0.5, target.start.mean: 0, target.start.sd: 1, n_steps: 1000, max_grad_evals: 256000.0,
  precision: float32, sampler.step_size: null, sampler.bandwidth: median, sampler.bandwidth_scale: 1,
  sampler.tolerance: 0.01, sampler.max_iterations: 20, code_and_data: eb5355c25f808db5da536dc3}
