# @package _global_
defaults:
  - override /target: mixture_1d
  - override /sampler: iid
target: {start: {mean: 0.0, sd: 1.0}}
n_particles: 200
n_seeds: 1
figure:
  _target_: wgfbench.figures.mmd_witness.MMDWitness
  grid: [-9, 9, 900]  # low, high, cells
  bandwidth: 1.0
  n_rivals: 5000
  number: 7
  title: The MMD witness function
  caption: >-
    P is N(0, 1), Q is ⅓ N(−2, 1) + ⅔ N(2, 1), and the kernel is exp(−(x − y)²). (a) The witness, and its estimate from
    draws, both divided by the MMD. (b) The gap between the two means, for the witness and for random functions of the
    same norm.
  source: Zhang (talk, 2026), closing slide.
  differences: the talk derives the witness, and names no distributions or kernel.
