# @package _global_
# What papers report: every sampler on ten problems, after equal tuning against the reference.
track: tuned
beside: leaderboard
n_seeds: 10
max_grad_evals: 256000
n_checkpoints: 10
metrics: [error, mmd, w2, sliced_w2, variance_ratio, mode_weight_error, log_z_error]
tuned: true
n_trials: 12
n_tuning_seeds: 1
per_target:
  gaussian: {n_seeds: 5, target.dim: 50}
  ill_conditioned: {n_seeds: 5}
  funnel: {target.dim: 10}
  gaussian_location: {target.misspecified: true}
figure:
  _target_: wgfbench.figures.leaderboard.Leaderboard
  track: tuned
  number: 16
  title: The leaderboard, tuned
  caption: >-
    Every sampler after equal tuning against the reference, which is knowledge that a practitioner lacks, and is not
    charged. The budget is 1,000 gradients for each particle; 5 or 10 seeds. A coloured cell gives the cost to solve, for each
    particle. A grey number in brackets is the final median error of a sampler that does not solve the problem, and × marks
    one whose runs mostly fail. Bold is first, or within noise of it. An empty cell is a pair that does not fit, and ‡ uses
    exact draws, is not ranked, and shows its final error. Rows are in the order of their overall scores.
  source: this project. docs/leaderboard.md has the settings, and the cause of each surprising cell.
  differences: there is no other source.
hydra:
  sweeper:
    params:
      target: mixture,ring_one_side,many_modes,student_mixture,gaussian,ill_conditioned,banana,funnel,eight_schools,gaussian_location
      sampler: glob(*)
