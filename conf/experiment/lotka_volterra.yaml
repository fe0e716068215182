# @package _global_
defaults:
  - override /target: lotka_volterra
target: {reference: none, beta: 59000, prior_mean: 0.0, prior_sd: 1.0, start: {sd: 0.001}}
n_particles: 32
n_steps: 20000
n_checkpoints: 1
n_seeds: 3
figure:
  _target_: wgfbench.figures.lotka_volterra.LotkaVolterraPredictions
  number: 12
  title: Lotka-Volterra predictions
  caption: >-
    Prey (the upper curve) and predators, observed until time 60 and forecast to 90. Below, the data come from an SDE.
    Bands are the mean ± 0.674 deviations of the first seed's paths, without observation noise; the verdicts use 3
    seeds.
  source: Shen, Knoblauch, Power and Oates (2025, arXiv 2410.11637), as their public code has it; the paper's text was not consulted.
  differences: >-
    32 particles take 20,000 unadjusted steps of the default size from the truth, jittered by 0.001. Their code takes
    5,000 MALA steps with 10 particles, and starts each posterior where the last ended. Here the model and the data
    share one clock, the repulsion is counted once, the SDE's noise acts on the predators alone, and the data are
    another draw. The solver steps by up to 0.55, with its error checked, for their 0.05. As there, the runs find the
    optimum nearest the truth; MMD-Bayes and PCUQ have others.
hydra:
  sweeper:
    params:
      target.misspecified: false,true
      target.posterior: bayes,mmd_bayes,pcuq
