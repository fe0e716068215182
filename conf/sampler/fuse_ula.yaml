# ULA with the tuning-free FUSE schedule.
_target_: wgfbench.samplers.fuse_ula.FuseULA
version: 2
colour: "#6699CC"
step_size: null  # the first step only
batch_size: null  # rows in a minibatch; null is all
