# @package _global_
defaults:
  - override /target: gaussian
n_steps: 30000
n_seeds: 3
precision: float64
figure:
  _target_: wgfbench.figures.svgd_rate.SVGDRate
  reference_ratio: 64  # reference points for each particle, and at least 4,096
  n_draws: 20  # iid clouds; ten times as many on the line, where they are cheap and vary most
  n_lloyd_steps: 25
  number: 8
  title: W2 of converged SVGD against the number of particles
  caption: >-
    On N(0, I), after 30,000 plain steps of size 1 in float64, with the median bandwidth rule at every n; 3 seeds. With the
    RBF kernel, particles are then still merging, so implicit steps follow the same flow on to rest, at a time near 10¹⁵. W2
    is to the law itself for d = 1, and otherwise to at least 64n Sobol' points. "best" is the optimal set of equal weights
    for d = 1, and otherwise the best cloud found, by two runs of Lloyd's iteration or by any run of SVGD. The numbers
    are the fitted exponents, whose intervals include the lines' curvature. (d to f) How much the second half of the time
    changed W2.
  source: Bonis (talk), who leaves open a rate in n for the W2 of converged SVGD, and what it says of the kernel.
  differences: >-
    the talk has no experiment. The exponents describe n from 8 to 128, and are no limits: for d = 1 the best W2 goes as
    (n log n)^(−1/2). The RBF line is the flow's fixed point, which is worse than what a run of usual length gives. At 128
    particles, plain steps estimate the median from a fixed sample of the pairs.
hydra:
  sweeper:
    params:
      target.dim: 1,2,3
      sampler: svgd,iid
      sampler.optimizer: sgd
      sampler.kernel: rbf,imq,matern,laplace
      n_particles: 8,16,32,64,128
