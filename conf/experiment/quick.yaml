# @package _global_
# A tour of about two minutes: eight samplers at their default steps, on five problems.
max_grad_evals: 256000
hydra:
  sweeper:
    params:
      target: mixture,banana,ill_conditioned,breast_cancer,gaussian_location
      sampler: ula,mala,underdamped,aldi,svgd,coin_svgd,blob,fb_gvi
