# SVGD with the tuning-free FUSE schedule.
_target_: wgfbench.samplers.svgd.SVGD
version: 1
colour: "#E69F00"
step_size: null  # the length of the first move
optimizer: fuse
kernel: rbf  # or imq, matern, laplace
linear: false  # add a linear kernel
bandwidth: median  # or exact_median, or a number
bandwidth_scale: 1.0
batch_size: null  # rows in a minibatch; null is all
tune:
  bandwidth_scale: {range: [0.01, 100], hard: false}
