accelerated_svgd-03a1d2c1019c:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale, momentum]
    metric: error
    on_edge: []
    seconds: 2.014161384000004
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 3.73, momentum: 0.3, step_size: 0.526}
adjusted_mclmc-09fae755dd3e:
  cost:
    grad_evals: 3072922.0
    keys: [target_acceptance, length]
    metric: error
    on_edge: []
    seconds: 5.402009797999963
    seeds: 1
    side_by_side: true
    trials: 12
  values: {length: 2.0, target_acceptance: 0.9}
aldi-d586c9ebd80f:
  cost:
    grad_evals: 2821632.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.46537336600000856
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0186}
birth_death-801522467889:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, rate]
    metric: error
    on_edge: []
    seconds: 1.6732326929999743
    seeds: 1
    side_by_side: true
    trials: 12
  values: {rate: 0.0454, step_size: 0.0573}
blob-d4ac0a1f6bcf:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 3.895046949999994
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.0193, step_size: 0.00102}
bw_vi-b8716ab7b291:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.8411874089999927
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0143}
coin_svgd-0ac4f84fd8db:
  cost:
    grad_evals: 3072000.0
    keys: [bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 2.236727068000043
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 7.2}
fb_gvi-66aeb066b0fd:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.9822626709999724
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0143}
fuse_svgd-c7a884c9f204:
  cost:
    grad_evals: 3072000.0
    keys: [bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 2.385472484000047
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 7.2}
gfsd-1c7acf780b16:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 2.9097889679999938
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.0193, step_size: 0.00102}
jko-0308b82acf87:
  cost:
    grad_evals: 3087872.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 3.138510978999996
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.0193, step_size: 0.000861}
ksd_descent-70aa3e0e947c:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 3.035793307999974
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 1, step_size: 0.0339}
mala-99cc74868e21:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.3301030900000512
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0782}
mclmc-af0dee908330:
  cost:
    grad_evals: 3072000.0
    keys: [energy_variance, length]
    metric: error
    on_edge: []
    seconds: 13.877434229000329
    seeds: 1
    side_by_side: true
    trials: 12
  values: {energy_variance: 0.0001, length: 4.0}
mean_field_vi-2cc42b7eb3e4:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.4341943350000861
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0143}
mixture_vi-e69095e4f19c:
  cost:
    grad_evals: 3072432.0
    keys: [step_size, weight_step]
    metric: error
    on_edge: []
    seconds: 6.982516407999952
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0313, weight_step: 0.0223}
mmd_flow-60cc49825153:
  cost:
    grad_evals: 0.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 3.7699624629999278
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.0193, step_size: 0.00043}
nuts-22b8d0cdde4f:
  cost:
    grad_evals: 3074327.0
    keys: [target_acceptance, n_chains]
    metric: error
    on_edge: []
    seconds: 2.1127302140000097
    seeds: 1
    side_by_side: true
    trials: 12
  values: {n_chains: 1, target_acceptance: 0.9}
parallel_tempering-969d3d270c45:
  cost:
    grad_evals: 3072408.0
    keys: [n_temperatures, widen]
    metric: error
    on_edge: []
    seconds: 1.0869232469999872
    seeds: 1
    side_by_side: true
    trials: 12
  values: {n_temperatures: 4, widen: 1.0}
pathfinder-1cd2209d2cb7:
  cost:
    grad_evals: 3077070.5
    keys: [history, elbo_draws]
    metric: error
    on_edge: []
    seconds: 13.60243233799983
    seeds: 1
    side_by_side: true
    trials: 12
  values: {elbo_draws: 25, history: 3}
sgld-21c532c2f490:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.2809243159999255
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0132}
sla-4aed85da3967:
  cost:
    grad_evals: 3105024.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.20623339200000146
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0337}
stein_newton-1fe97bc1c384:
  cost:
    grad_evals: 3077376.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 5.446081474000039
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.208}
stochastic_svgd-e28cfc7b6d69:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 16.927282841999812
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.0193, step_size: 2.87}
svgd-b42c268c12fd:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.9245419229997651
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 7.2, step_size: 0.00447}
tempered_smc-7811b5839d83:
  cost:
    grad_evals: 1539072.0
    keys: [target_ess]
    metric: error
    on_edge: []
    seconds: 0.16916133099999797
    seeds: 1
    side_by_side: true
    trials: 6
  values: {target_ess: 0.9}
ula-63d104a43f91:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.24443687999956865
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0165}
underdamped-bda9e1aa4aba:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.286192255999822
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.126}
