# @package _global_
# Finding and weighing modes. The budget is 4,000 steps of 256 particles, enough to anneal across the barriers.
max_grad_evals: 1024000
per_target:
  many_modes: {target.dim: "2,50"}
  student_mixture: {target.dim: "2,50"}
hydra:
  sweeper:
    params:
      target: ring,ring_one_side,many_modes,student_mixture,many_well
      sampler: ula,mala,underdamped,birth_death,svgd,mixture_vi,tempered_smc,parallel_tempering,nuts
      sampler.n_chains: "null"  # one for each particle. A single chain would get one start, where the others get 256.
