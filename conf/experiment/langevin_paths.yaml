# @package _global_
defaults:
  - override /target: gaussian
target: {dim: 1, mean: 5.0, start: {mean: 0.0, sd: 0.0}}
sampler: {step_size: 0.002}
n_particles: 10000
n_seeds: 1
figure:
  _target_: wgfbench.figures.langevin_paths.LangevinPaths
  times: [0.1, 0.4, 1, 2, 8]
  grid: [-4, 12, 1600]  # low, high, cells
  n_paths: 30
  path_step: 0.02  # the time between the points of a drawn path
  number: 1
  title: Langevin paths from δ₀ to N(5, 1)
  caption: >-
    (a) 30 of 10,000 ULA paths, at step 0.002. (b) Histograms of all of them at the marked times, under the
    finite-volume solution of the Fokker-Planck equation.
  source: Zhang, "Why should we care about Wasserstein gradient flows?" (talk, 2026).
  differences: >-
    the talk gives no step or number of paths. It calls the diffusion underdamped, but writes the overdamped one, which
    is run here.
