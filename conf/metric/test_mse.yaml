# Mean squared error on held-out data.
_target_: wgfbench.metrics.held_out.HeldOut
name: test_mse
