# @package _global_
defaults: [out_of_the_box, _self_]
figure:
  _target_: wgfbench.figures.against_nuts.AgainstNUTS
  track: out_of_the_box
  problems: [ill_conditioned, linear, breast_cancer, eight_schools, brownian_motion, stochastic_volatility]
  number: 19
  title: autoflow and the preconditioned flows against NUTS
  caption: >-
    The median error over seeds against cost, warm-up included, for 256 particles. A line begins at the first checkpoint
    after its warm-up; where that is already under the bar, the warm-up has solved the problem, and the flow only keeps it
    solved. The first problem is a Gaussian in 50 dimensions with condition 10⁴, and the others are posteriors.
  source: this project.
  differences: there is no other source.
