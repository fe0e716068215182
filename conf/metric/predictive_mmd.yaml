# MMD between the posterior predictive and held-out data.
_target_: wgfbench.metrics.held_out.HeldOut
name: predictive_mmd
