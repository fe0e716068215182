# @package _global_
n_particles: 100
n_checkpoints: 1
n_seeds: 10
per_target:
  gaussian:
    target.mean: "[-2,0.2,-1.1,1.6,-0.2,2,-1.6,0.7,-0.7,1.1]"
    target.cov: "[1,1.4,1.9,2.3,2.8,3.2,3.7,4.1,4.6,5]"
    target.start.mean: 0.0
    target.start.sd: 1.0
    n_steps: 500
    sampler: ula,fuse_ula,svgd
    sampler.optimizer: sgd,fuse
    sampler.step_size: 1e-6,3e-6,1e-5,3e-5,1e-4,3e-4,1e-3,3e-3,0.01,0.03,0.1,0.3,1
  mean_field_network:
    sampler: ula,fuse_ula
    sampler.step_size: 1e-5,2e-5,5e-5,1e-4,2e-4,5e-4,1e-3,2e-3
figure:
  _target_: wgfbench.figures.fuse.Fuse
  number: 15
  title: FUSE's indifference to its initial step
  caption: >-
    Final errors of 100 particles, over 10 seeds. (a, b) A diagonal Gaussian in 10 dimensions, after 500 steps from N(0,
    I). (c) The mean-field network, after 1,000 steps.
  source: Sharrock and Nemeth (2025, arXiv 2510.25315), figures 1, 5 and 11.
  differences: >-
    the Gaussian's means in [−2, 2] and variances in [1, 5] are evenly spread, where theirs are drawn. The number of
    particles in (a, b) and SVGD's kernel, the RBF with the median of a fixed sample of pairs, are ours; KSD is
    whitened. SVGD's best fixed step is the largest of their range, so a larger one may do better. The network fits 3
    tanh(2z + 0.5) − 3 with a Gaussian regulariser, where theirs fits 3 tanh(3z + 0.5) with none.
hydra:
  sweeper:
    params: {target: "gaussian,mean_field_network"}
