# The project's own sampler: a Gaussian fit at once, and exact draws in the end. It has nothing to tune.
_target_: wgfbench.samplers.autoflow.Autoflow
version: 1
colour: "#C51B7D"
