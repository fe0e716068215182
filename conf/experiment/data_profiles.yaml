# @package _global_
defaults: [out_of_the_box, _self_]
figure:
  _target_: wgfbench.figures.data_profiles.DataProfiles
  track: out_of_the_box
  groups:
    Flows: [autoflow, mala + precondition, ula + precondition, svgd + precondition, ula, svgd]
    Rivals: [autoflow, nuts, mclmc, adjusted_mclmc, pathfinder, tempered_smc]
  number: 18
  title: Data profiles, out of the box
  caption: >-
    The share of the 19 problems that each method solves within a budget, at its defaults and with its pilot or warm-up
    charged. Higher and further left is better. Thin grey lines are all the other methods. Two problems have no density, so
    a method that needs one can reach 89% at most. Seconds leave out compiling.
  source: this project, after Moré and Wild (2009).
  differences: there is no other source.
