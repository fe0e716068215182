# Stein variational gradient descent, and variational gradient descent.
_target_: wgfbench.samplers.svgd.SVGD
step_size: null
optimizer: rmsprop
kernel: rbf
bandwidth: median  # or exact_median, or a number
tune:
  step_size: {times_default: [0.03, 30]}
