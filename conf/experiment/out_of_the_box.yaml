# @package _global_
# What a practitioner gets: every sampler at its defaults on 19 problems, with every pilot and warm-up charged.
track: out_of_the_box
beside: leaderboard
n_seeds: 10
max_grad_evals: 256000
n_checkpoints: 10
metrics: [error, mmd, sliced_w2, variance_ratio, mode_weight_error, log_z_error]
per_target:  # the dearer problems have 5 seeds
  funnel: {target.dim: 10}
  gaussian_location: {target.misspecified: true}
  gaussian: {n_seeds: 5, target.dim: 50}
  ill_conditioned: {n_seeds: 5, target.dim: 50, target.condition: 10000.0}
  g_and_k: {n_seeds: 5, n_particles: 128, max_grad_evals: 128000}
  lotka_volterra: {n_seeds: 5, n_particles: 64, max_grad_evals: 64000}
  many_well: {n_seeds: 5}
  rosenbrock: {n_seeds: 5}
  sparse_dirichlet: {n_seeds: 5}
  linear: {n_seeds: 5}
  breast_cancer: {n_seeds: 5}
  brownian_motion: {n_seeds: 5}
  stochastic_volatility: {n_seeds: 5}
per_sampler:
  ula: {precondition: "false,true", anneal: "false,true"}
  mala: {precondition: "false,true", anneal: "false,true"}
  svgd: {precondition: "false,true", anneal: "false,true"}
figure:
  _target_: wgfbench.figures.leaderboard.Leaderboard
  track: out_of_the_box
  number: 17
  title: The leaderboard, out of the box
  caption: >-
    Every sampler at its defaults, with its pilot or warm-up charged, and a budget of 1,000 gradients for each particle; 5
    or 10 seeds. A coloured cell gives the cost to solve, for each particle. A grey number in brackets is the final median error
    of a method that does not solve the problem, and × marks one whose runs mostly fail. Bold is first, or within noise of
    it. An empty cell is a pair that does not fit, and ‡ uses exact draws, is not ranked, and shows its final error. Rows are in the order of their
    overall scores.
  source: this project. docs/leaderboard.md has the settings, and the cause of each surprising cell.
  differences: there is no other source.
hydra:
  sweeper:
    params:
      target: >-
        mixture,ring_one_side,many_modes,student_mixture,many_well,
        gaussian,ill_conditioned,banana,funnel,rosenbrock,sparse_dirichlet,
        eight_schools,linear,breast_cancer,brownian_motion,stochastic_volatility,
        gaussian_location,g_and_k,lotka_volterra
      sampler: glob(*)
