# @package _global_
defaults:
  - override /sampler: iid
n_particles: 60
n_seeds: 1
per_target:
  mixture: {target.start.sd: 1.0}
  mixture_1d: {target.start.mean: -5.0, target.start.sd: 0.7}
figure:
  _target_: wgfbench.figures.couplings.Couplings
  grid: [-10, 8, 900]  # low, high, cells
  number: 2
  title: Couplings, McCann's interpolation and kinetic energy
  caption: >-
    (a, b) 60 draws from N(0, I) and from a mixture, paired at random and optimally. The costs are mean squared
    distances, over all pairs in (a). (c) The geodesic from N(−5, 0.7²) to a mixture of two Gaussians. (d) The energy
    spent along it, along it at time t², and along the cross-fade (1 − t)μ + tν, which leaves the panel.
  source: Zhang (talk, 2026), after Benamou and Brenier (2000); the pairings are also in Bonis's talk.
  differences: >-
    the talks name no distributions. A path is 40 geodesic pieces, so the energies of the two other paths are lower
    bounds.
hydra:
  sweeper:
    params: {target: "mixture,mixture_1d"}
