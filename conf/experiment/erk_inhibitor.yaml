# @package _global_
defaults:
  - override /target: erk
target: {misspecified: true, reference: none, beta: 79000, prior_sd: 1.0}
n_particles: 20
precondition: true
n_steps: 16000
n_checkpoints: 1
n_seeds: 3
figure:
  _target_: wgfbench.figures.erk_inhibitor.ErkInhibitor
  number: 13
  title: ERK signalling, with and without the MEK inhibitor
  caption: >-
    The rates behind the data swing with time, and the model's do not. It is fitted until time 45 without the inhibitor,
    which then cuts one rate to a hundredth. Bands are the mean ± 0.674 deviations of the first seed's paths, without
    observation noise; the verdicts use 3 seeds.
  source: Shen, Knoblauch, Power and Oates (2025, arXiv 2410.11637), as their public code has it; the paper's text was not consulted.
  differences: >-
    their code has 20 particles too, but takes 5,000 plain steps, after which PCUQ is still spreading. Here they take 16,000
    preconditioned steps, from the true rates with a jitter of 0.01. The prior has their deviation of 1, but is centred on
    the true logits and not on 0, which lies up to 7 deviations away: under theirs, the cloud was still widening after
    12,000 such steps. The model and the data share one clock, and the data are another draw. The solver steps by up to
    0.6, with its error checked, for their 0.02.
hydra:
  sweeper:
    params: {target.posterior: "bayes,pcuq"}
