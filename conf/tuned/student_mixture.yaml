accelerated_svgd-99da409a0de1:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale, momentum]
    metric: error
    on_edge: []
    seconds: 1.6236697619999987
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.518, momentum: 0.99, step_size: 1.04}
adjusted_mclmc-a622339e9375:
  cost:
    grad_evals: 3072134.0
    keys: [target_acceptance, length]
    metric: error
    on_edge: []
    seconds: 4.805036549999979
    seeds: 1
    side_by_side: true
    trials: 12
  values: {length: 2.0, target_acceptance: 0.7}
aldi-fc23d72ca616:
  cost:
    grad_evals: 2841600.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.1986521890000077
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0424}
birth_death-9935fd9c4e6b:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, rate]
    metric: error
    on_edge: []
    seconds: 1.2845835950000044
    seeds: 1
    side_by_side: true
    trials: 12
  values: {rate: 0.104, step_size: 0.383}
blob-68997ee63093:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: [bandwidth_scale]
    seconds: 2.915850917000025
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.000999, step_size: 4.89}
bw_vi-b82af48bf203:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.303795950000044
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 1.79}
coin_svgd-f7ec0445a9fa:
  cost:
    grad_evals: 3072000.0
    keys: [bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.5194835119999937
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 1.39}
fb_gvi-f11ef1660ce2:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.32005117799999994
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.633}
fuse_svgd-6fdecc326064:
  cost:
    grad_evals: 3072000.0
    keys: [bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.558760399999997
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 2.68}
gfsd-f332a3726eb1:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: [bandwidth_scale]
    seconds: 1.9554463879999773
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.00316, step_size: 11.6}
jko-24afcf534544:
  cost:
    grad_evals: 3087104.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 2.0807161870000073
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.01, step_size: 47.4}
ksd_descent-1b3a99b65a25:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.9659732340000318
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.0373, step_size: 0.008}
mala-b9c1637e40d6:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.2513119950000018
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 15.9}
mclmc-3729b6248645:
  cost:
    grad_evals: 3072012.0
    keys: [energy_variance, length]
    metric: error
    on_edge: []
    seconds: 9.355878576999906
    seeds: 1
    side_by_side: true
    trials: 12
  values: {energy_variance: 0.0005, length: 4.0}
mean_field_vi-eb3ba8075c12:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.23122504600000582
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 6.88}
mixture_vi-d99880e06d9d:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, weight_step]
    metric: error
    on_edge: []
    seconds: 3.105198852999962
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.728, weight_step: 0.0349}
mmd_flow-332822a753f9:
  cost:
    grad_evals: 0.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.997019460999951
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 3.73, step_size: 1.82}
nuts-beb65281d91c:
  cost:
    grad_evals: 3072375.0
    keys: [target_acceptance, n_chains]
    metric: error
    on_edge: []
    seconds: 3.035984917000036
    seeds: 1
    side_by_side: true
    trials: 12
  values: {n_chains: 1, target_acceptance: 0.8}
parallel_tempering-6812f876948e:
  cost:
    grad_evals: 3072312.0
    keys: [n_temperatures, widen]
    metric: error
    on_edge: []
    seconds: 1.4151695389998764
    seeds: 1
    side_by_side: true
    trials: 12
  values: {n_temperatures: 2, widen: 92.1}
pathfinder-d00ac76704b8:
  cost:
    grad_evals: 3072858.5
    keys: [history, elbo_draws]
    metric: error
    on_edge: []
    seconds: 4.624151318000088
    seeds: 1
    side_by_side: true
    trials: 12
  values: {elbo_draws: 2, history: 50}
sgld-b74bc7059570:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.19445777599986513
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.405}
sla-3ec21a769a6a:
  cost:
    grad_evals: 3088640.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.18664431699997408
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.52}
stein_newton-1e4edcd0223b:
  cost:
    grad_evals: 2834176.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 3.5536848259997953
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 2.12}
stochastic_svgd-12ca70bec74c:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 15.679435967999979
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.01, step_size: 66.7}
svgd-55305b6a0df2:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.5119475829999658
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 2.68, step_size: 1.82}
tempered_smc-174bdc9e8890:
  cost:
    grad_evals: 1539072.0
    keys: [target_ess]
    metric: error
    on_edge: []
    seconds: 0.4022645159999172
    seeds: 1
    side_by_side: true
    trials: 6
  values: {target_ess: 0.5}
ula-4fa5e46c0ad8:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.18656629400001634
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.383}
underdamped-816e6c9fb91c:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.19455730600006405
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.844}
