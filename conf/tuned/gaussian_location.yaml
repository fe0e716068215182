accelerated_svgd-51eae1df8e54:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale, momentum]
    metric: error
    on_edge: []
    seconds: 7.052017315999993
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 1, momentum: null, step_size: 0.00592}
adjusted_mclmc-4527c7296f8d:
  cost: {}
  values: {}
aldi-f817ea427b56:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 5.137337092999987
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.046}
birth_death-23f5e463ff69:
  cost: {}
  values: {}
blob-2a38b80cd858:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 7.959284847000006
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 1.93, step_size: 0.282}
bw_vi-92b669e418cf:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 5.047480909999962
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.000251}
coin_svgd-4a2a820719f6:
  cost:
    grad_evals: 3072000.0
    keys: [bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 6.643893865999971
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.518}
fb_gvi-c63032e4542f:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 5.121710042000018
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.000251}
fuse_svgd-ce23a17c7698:
  cost:
    grad_evals: 3072000.0
    keys: [bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 6.252761298000003
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.00562}
gfsd-2bd49152d435:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 6.885588269000074
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.0193, step_size: 0.462}
jko-f2f964408eba:
  cost:
    grad_evals: 3087872.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 7.105761804999972
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 1.93, step_size: 0.109}
ksd_descent-e17371028c6c:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 6.051240581999934
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.01, step_size: 0.462}
mala-8e5e80504ef7:
  cost: {}
  values: {}
mclmc-1cbd68ec2e48:
  cost: {}
  values: {}
mean_field_vi-e81b3cff22bb:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 5.1836981240000455
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.000204}
mixture_vi-0e475af8e531:
  cost: {}
  values: {}
mmd_flow-4401c7228a64:
  cost: {}
  values: {}
nuts-275851fbe88a:
  cost: {}
  values: {}
parallel_tempering-f649720b9e12:
  cost: {}
  values: {}
pathfinder-6e108563d8fc:
  cost: {}
  values: {}
sgld-3de9111c7927:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 4.942010162000031
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0113}
sla-971230863e88:
  cost:
    grad_evals: 3078144.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 5.020527989000101
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0085}
stein_newton-85368fd0030e:
  cost: {}
  values: {}
stochastic_svgd-40534a6b609d:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 12.534160076999939
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.139, step_size: 0.0823}
svgd-125d11a900c1:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 6.668395893000024
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.373, step_size: 0.0642}
tempered_smc-054f4542b3ec:
  cost: {}
  values: {}
ula-786d1e1c96ce:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 5.019419290000172
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0118}
underdamped-54710f6476a6:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 4.953964775999992
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0252}
