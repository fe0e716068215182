# The Metropolis-adjusted Langevin algorithm.
_target_: wgfbench.samplers.mala.MALA
step_size: null
ramp_steps: 50
tune:
  step_size: {times_default: [0.1, 30]}
