# @package _global_
defaults:
  - override /sampler: iid
n_seeds: 1
per_target:
  gaussian: {target.dim: 1}
  mixture_1d: {target.means: "[-0.7,0.7]", target.start.mean: 2.0, target.start.sd: 0.5}
  double_well: {target.barrier: "2,4,6", figure.grid: "[-2.6,2.6,1300]"}
figure:
  _target_: wgfbench.figures.convexity.Convexity
  grid: [-7, 7, 1400]  # low, high, cells
  last_kl: 1.0e-6  # each flow is followed until its KL is this small
  number: 4
  title: Convergence with and without convexity
  caption: >-
    Grid solutions of the gradient flow of KL for two strongly log-concave targets, N(0, 1) and ⅓ N(−0.7, 1) + ⅔ N(0.7,
    1), from N(2, 0.5²); and for the double well exp(−barrier·(x² − 1)²), from its left well. λ is the least second
    derivative of −log π, and a rate is half the final slope of −log KL.
  source: Zhang (talk, 2026) for the rate, and Bonis, "Stein variational gradient descent" (talk), for the bound.
  differences: >-
    Zhang's slide asks for a log-concave target; the argument needs strong log-concavity, which is what is tested. The
    bound's integral stops where KL is 10⁻⁶, and the W2 that is left there stands for the rest, which it cannot exceed.
hydra:
  sweeper:
    params: {target: "gaussian,mixture_1d,double_well"}
