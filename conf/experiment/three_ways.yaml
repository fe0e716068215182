# @package _global_
defaults:
  - override /target: double_well
sampler: {step_size: 0.0005}
n_particles: 100000
n_seeds: 1
figure:
  _target_: wgfbench.figures.three_ways.ThreeWays
  times: [0, 0.1, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2, 2.25, 2.5]
  shown: [0, 0.5, 2.5]
  grid: [-3, 3, 600]  # low, high, cells
  jko_step: 0.01
  number: 3
  title: One flow, three ways
  caption: >-
    The gradient flow of KL(μ‖π) for the double well π ∝ exp(−2(x² − 1)²), from the left well: by finite volumes on 600
    cells, by JKO steps of 0.01, and by 100,000 ULA particles at step 0.0005. The particles' KL in (d) is that of their
    histogram.
  source: Zhang (talk, 2026), after Jordan, Kinderlehrer and Otto (1998) and Wibisono (2018).
  differences: the talk derives the equivalence, and has no such experiment.
