# @package _global_
defaults:
  - override /target: gaussian
n_particles: 50
n_steps: 10000
n_checkpoints: 1
figure:
  _target_: wgfbench.figures.variance_collapse.VarianceCollapse
  number: 10
  title: SVGD's variance collapse, and how sample W2 hides it
  caption: >-
    50 particles on N(0, I), after 10,000 plain steps at the default step size; 5 seeds. Sample W2 is to 50 reference
    points, and sliced W2 to 4,096. Lower is better in (b) and (c). Between d = 5 and d = 10 the cloud loses its inner
    points and becomes one sphere: that is the kink in (a), where a finer grid of dimensions is not monotone.
  source: >-
    the collapse is known from Zhuo and others (2018) and Ba and others (2022).
  differences: >-
    Ba and others take the median without the logarithm, which leaves more variance. This is the rule of Liu and Wang's
    code. Neither paper's own experiment was consulted.
hydra:
  sweeper:
    params:
      sampler: svgd,ula,iid
      sampler.optimizer: sgd
      target.dim: 1,2,5,10,20,50,100,200
