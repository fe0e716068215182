# @package _global_
# Every sampler on ten problems, with equal budgets and equal tuning.
n_seeds: 10
max_grad_evals: 256000
n_checkpoints: 10
tuned: true
n_trials: 12
per_target:
  gaussian: {target.dim: 50}
  g_and_k: {n_particles: 128, max_grad_evals: 128000}
  lotka_volterra: {n_particles: 64}
hydra:
  sweeper:
    params:
      target: ill_conditioned,mixture,ring,banana,funnel,gaussian,breast_cancer,g_and_k,gaussian_location,lotka_volterra
      sampler: glob(*)
