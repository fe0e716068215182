# @package _global_
defaults:
  - override /target: erk
target: {misspecified: true, reference: none}
n_particles: 20
sampler: {step_size: "${figure.step_sizes.${target.posterior}}"}
n_steps: 5000
n_checkpoints: 1
n_seeds: 3
figure:
  _target_: wgfbench.figures.erk_inhibitor.ErkInhibitor
  step_sizes: {bayes: 1.0e-6, pcuq: 1.0e-5}
  number: 13
  title: ERK signalling, with and without the MEK inhibitor
  caption: >-
    The rates behind the data swing with time, and the model's do not. It is fitted until time 45 without the inhibitor,
    which then cuts one rate to a hundredth. Bands are the mean ± 0.674 deviations of the first seed's paths, without
    observation noise; the verdicts use 3 seeds.
  source: Shen, Knoblauch, Power and Oates (2025, arXiv 2410.11637), as their public code has it; the paper's text was not consulted.
  differences: >-
    the 20 particles and their 5,000 steps are those of the code, but start at the true rates with a jitter of 0.01,
    with no ascent first. The model and the data share one clock, and the data are another draw. The solver steps by up
    to 0.6, with its error checked, for their 0.02. The PCUQ runs are not shown to have converged. With
    sampler.step_size=null n_steps=20000, a shorter time in finer steps, their bands are about half as wide and the near
    tie without the inhibitor goes the other way.
hydra:
  sweeper:
    params: {target.posterior: "bayes,pcuq"}
