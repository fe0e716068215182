# @package _global_
defaults:
  - override /target: gaussian_location
n_particles: 500
n_steps: 8000
n_checkpoints: 1
figure:
  _target_: wgfbench.figures.three_posteriors.ThreePosteriors
  step_factor: 0.25  # times the default step
  number: 11
  title: Bayes, MMD-Bayes and PCUQ on the Gaussian location model
  caption: >-
    The model is N(θ, 1). The 1,000 observations come from N(0, 1) above, and from ⅕ N(−2, 1) + ⅘ N(2, 1) below.
    Histograms pool 5 seeds of 500 Langevin particles, after 8,000 steps; each panel has its own axis. The black line
    minimises the same free energy on a grid.
  source: >-
    Zhang (talk, 2026), after Shen, Knoblauch, Power and Oates (2025). The data are those of McLatchie,
    Chérief-Abdellatif, Frazier and Knoblauch (arXiv 2510.01915).
  differences: >-
    McLatchie and others run 32 particles from the prior for 4,000 FUSE steps, with a Monte Carlo MMD. Here the MMD is
    in closed form, and the prior N(0, 2²) and the length scale 1 are ours.
hydra:
  sweeper:
    params:
      target.misspecified: false,true
      target.posterior: bayes,mmd_bayes,pcuq
