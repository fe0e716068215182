# W2 to the exact gradient flow at the sampler's flow time, on Gaussian and 1-D targets.
_target_: wgfbench.metrics.flow_distance.FlowW2
