accelerated_svgd-8a2ede09e717:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale, momentum]
    metric: error
    on_edge: []
    seconds: 2.018181959999998
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 51.8, momentum: 0.94, step_size: 0.0282}
adjusted_mclmc-5996412fe70b:
  cost:
    grad_evals: 3072032.0
    keys: [target_acceptance, length]
    metric: error
    on_edge: []
    seconds: 8.320342386000053
    seeds: 1
    side_by_side: true
    trials: 12
  values: {length: 0.5, target_acceptance: 0.8}
aldi-b1af6c4f6d1d:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.46115168700000453
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.00965}
birth_death-33474df25986:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, rate]
    metric: error
    on_edge: [rate]
    seconds: 1.5561834440000553
    seeds: 1
    side_by_side: true
    trials: 12
  values: {rate: 0.00701, step_size: 0.0974}
blob-6ad39c3477b1:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 2.902049636999969
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.0373, step_size: 0.000557}
bw_vi-b9ec2283866f:
  cost:
    grad_evals: 2821632.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.7672361190000032
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0701}
coin_svgd-b540f952d648:
  cost:
    grad_evals: 3072000.0
    keys: [bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 2.063368280000006
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 51.8}
fb_gvi-4c0427153484:
  cost:
    grad_evals: 2620928.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.7875857580000272
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0464}
fuse_svgd-de3596151344:
  cost:
    grad_evals: 3072000.0
    keys: [bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.9786698169999823
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 51.8}
gfsd-29896758b475:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 2.49555142600002
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.0373, step_size: 0.000557}
jko-c25d272e55fe:
  cost:
    grad_evals: 3081728.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 2.922288165999987
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.0373, step_size: 0.000616}
ksd_descent-58f3cf97c4c8:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 2.9686261379999834
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 51.8, step_size: 0.0255}
mala-bf8f9b9b09fb:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.38121575499994975
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.678}
mclmc-2c7e21ed92b9:
  cost:
    grad_evals: 3072012.0
    keys: [energy_variance, length]
    metric: error
    on_edge: []
    seconds: 12.401256630000034
    seeds: 1
    side_by_side: true
    trials: 12
  values: {energy_variance: 0.002, length: 4.0}
mean_field_vi-ceb4f4649dc2:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.42477850800004546
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.106}
mixture_vi-c39f7bbee319:
  cost:
    grad_evals: 3072432.0
    keys: [step_size, weight_step]
    metric: error
    on_edge: []
    seconds: 6.962946008000074
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.252, weight_step: 0.001}
mmd_flow-5be33450abe7:
  cost:
    grad_evals: 0.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 3.7505262529999044
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.01, step_size: 3.13}
nuts-f88ece3b06f5:
  cost:
    grad_evals: 3072340.0
    keys: [target_acceptance, n_chains]
    metric: error
    on_edge: []
    seconds: 2.739266157000074
    seeds: 1
    side_by_side: true
    trials: 12
  values: {n_chains: 1, target_acceptance: 0.7}
parallel_tempering-cc7bf8e41609:
  cost:
    grad_evals: 3072312.0
    keys: [n_temperatures, widen]
    metric: error
    on_edge: []
    seconds: 1.144965029000005
    seeds: 1
    side_by_side: true
    trials: 12
  values: {n_temperatures: 2, widen: 7.2}
pathfinder-b690e5ba40ed:
  cost:
    grad_evals: 3073178.0
    keys: [history, elbo_draws]
    metric: error
    on_edge: []
    seconds: 13.124079814999988
    seeds: 1
    side_by_side: true
    trials: 12
  values: {elbo_draws: 2, history: 3}
sgld-65a82e186897:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.2530874089999884
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0225}
sla-5daeeb6ecd65:
  cost:
    grad_evals: 3096832.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.19635196399983101
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.238}
stein_newton-fb1ce02a0daf:
  cost:
    grad_evals: 3075328.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 6.134396524000039
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.108}
stochastic_svgd-89faa14e8db3:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 17.05688304900019
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 3.73, step_size: 1.82}
svgd-af5d6b254cc1:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 2.042590594999581
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 26.8, step_size: 0.00952}
tempered_smc-91734829e223:
  cost:
    grad_evals: 1539072.0
    keys: [target_ess]
    metric: error
    on_edge: []
    seconds: 0.1764012949998346
    seeds: 1
    side_by_side: true
    trials: 6
  values: {target_ess: 0.5}
ula-8d8d975be6ac:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.23821339999983593
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0185}
underdamped-37da433b70a6:
  cost:
    grad_evals: 2828032.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.2608257450000906
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.317}
