# @package _global_
defaults:
  - override /target: gaussian
n_steps: 30000
n_seeds: 3
precision: float64
figure:
  _target_: wgfbench.figures.svgd_rate.SVGDRate
  reference_ratio: 64  # reference points for each particle, and at least 4,096
  n_draws: 20  # iid clouds
  n_lloyd_steps: 40
  number: 8
  title: W2 of converged SVGD against the number of particles
  caption: >-
    On N(0, I), after 30,000 plain steps of size 1 in float64, with the median bandwidth rule at every n; 3 seeds. W2 is
    to the law itself for d = 1, and otherwise to at least 64n Sobol' points. "best" is the optimal set of equal weights
    for d = 1, and otherwise the result of 40 of Lloyd's iterations. The numbers are the fitted exponents, whose
    intervals include the lines' curvature. (d to f) How much the last 15,000 steps changed W2.
  source: Bonis (talk), who leaves open a rate in n for the W2 of converged SVGD, and what it says of the kernel.
  differences: >-
    the talk has no experiment. The exponents describe n from 8 to 256, and are no limits: for d = 1 the best W2 goes as
    (n log n)^(−1/2). Convergence is that of W2 over this many steps. A smooth kernel barely sees a cloud's finest
    structure, which can go on changing for far longer; with sampler.bandwidth=1, the RBF's W2 is still rising.
hydra:
  sweeper:
    params:
      target.dim: 1,2,3
      sampler: svgd,iid
      sampler.optimizer: sgd
      sampler.kernel: rbf,imq,matern,laplace
      n_particles: 8,16,32,64,128,256
