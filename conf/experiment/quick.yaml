# @package _global_
# A tour of two to four minutes on 2 cores: ten samplers at their default settings, on seven problems.
max_grad_evals: 256000
hydra:
  sweeper:
    params:
      target: mixture,ring,banana,funnel,ill_conditioned,breast_cancer,gaussian_location
      sampler: ula,mala,underdamped,aldi,svgd,coin_svgd,blob,ksd_descent,fb_gvi,nuts
