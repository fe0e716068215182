# @package _global_
# A tour of some minutes: ten samplers at their default settings, on seven problems.
max_grad_evals: 256000
hydra:
  sweeper:
    params:
      target: mixture,ring,banana,funnel,ill_conditioned,breast_cancer,gaussian_location
      sampler: ula,mala,underdamped,aldi,svgd,coin_svgd,blob,ksd_descent,fb_gvi,nuts
