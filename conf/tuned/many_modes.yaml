accelerated_svgd-705370cdbd65:
  cost:
    grad_evals: 2828032.0
    keys: [step_size, bandwidth_scale, momentum]
    metric: error
    on_edge: []
    seconds: 1.7300874089999985
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.139, momentum: 0.694, step_size: 2.54}
adjusted_mclmc-9513a0679940:
  cost:
    grad_evals: 3072010.0
    keys: [target_acceptance, length]
    metric: error
    on_edge: []
    seconds: 7.625031027999961
    seeds: 1
    side_by_side: true
    trials: 12
  values: {length: 4.0, target_acceptance: 0.9}
aldi-f9a2d15f880c:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.31884621299999694
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.00965}
birth_death-cae3521cfba3:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, rate]
    metric: error
    on_edge: []
    seconds: 1.790981652999978
    seeds: 1
    side_by_side: true
    trials: 12
  values: {rate: 0.128, step_size: 0.576}
blob-d0259d11fb3d:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: [bandwidth_scale]
    seconds: 2.5320622939999957
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.000999, step_size: 6.0}
bw_vi-830f5d74bcb3:
  cost:
    grad_evals: 2617856.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.3522490549999766
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.415}
coin_svgd-ffe184310bb8:
  cost:
    grad_evals: 3072000.0
    keys: [bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.619840996000029
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.373}
fb_gvi-74f5dd2f7151:
  cost:
    grad_evals: 2818560.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.4127541300000246
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0973}
fuse_svgd-52be4302889d:
  cost:
    grad_evals: 3072000.0
    keys: [bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.6555561189999821
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.139}
gfsd-c2d9ac81f1a6:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: [step_size, bandwidth_scale]
    seconds: 2.2804000470000503
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.01, step_size: 79.9}
jko-872881be17a3:
  cost:
    grad_evals: 3088128.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 2.1059799929999983
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.00316, step_size: 30.0}
ksd_descent-35cdb5009744:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 2.005708587000065
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.00316, step_size: 6.0}
mala-06b1e0fecfa9:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.6939154019999734
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 34.0}
mclmc-22a68e22323e:
  cost:
    grad_evals: 3072000.0
    keys: [energy_variance, length]
    metric: error
    on_edge: []
    seconds: 9.78932986000008
    seeds: 1
    side_by_side: true
    trials: 12
  values: {energy_variance: 0.0005, length: 2}
mean_field_vi-f3afa09613ce:
  cost:
    grad_evals: 2818560.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.2871975009999801
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 2.18}
mixture_vi-f37565e76f0c:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, weight_step]
    metric: error
    on_edge: []
    seconds: 3.7122121170001066
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.475, weight_step: 0.0059}
mmd_flow-c25501ba122a:
  cost:
    grad_evals: 0.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 2.2234284499999575
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.0193, step_size: 6.0}
nuts-1462d5712b3c:
  cost:
    grad_evals: 3072316.0
    keys: [target_acceptance, n_chains]
    metric: error
    on_edge: []
    seconds: 5.005288414999981
    seeds: 1
    side_by_side: true
    trials: 12
  values: {n_chains: 16, target_acceptance: 0.6}
parallel_tempering-0ab715f1e8a5:
  cost:
    grad_evals: 3072408.0
    keys: [n_temperatures, widen]
    metric: error
    on_edge: []
    seconds: 2.0201453860000385
    seeds: 1
    side_by_side: true
    trials: 12
  values: {n_temperatures: 4, widen: 1.39}
pathfinder-f0e42bad7a54:
  cost:
    grad_evals: 3073169.0
    keys: [history, elbo_draws]
    metric: error
    on_edge: []
    seconds: 3.756897320999812
    seeds: 1
    side_by_side: true
    trials: 12
  values: {elbo_draws: 25, history: 12}
sgld-05a20f9093db:
  cost:
    grad_evals: 2817280.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.26782536700022774
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.194}
sla-6549125a5dc9:
  cost:
    grad_evals: 3088384.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.2876458699999205
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 2.17}
stein_newton-bd6df544cab0:
  cost:
    grad_evals: 3075456.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 4.246596509000085
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 3.0}
stochastic_svgd-9015fce7ef7d:
  cost:
    grad_evals: 2821632.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 14.825506826000009
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.139, step_size: 13.9}
svgd-ba355b3929b2:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: [bandwidth_scale]
    seconds: 1.6022253720000208
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.01, step_size: 33.7}
tempered_smc-d62e5dc4f4ef:
  cost:
    grad_evals: 1539072.0
    keys: [target_ess]
    metric: error
    on_edge: []
    seconds: 0.5348207669999283
    seeds: 1
    side_by_side: true
    trials: 6
  values: {target_ess: 0.95}
ula-4f835beda4c3:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.27942086699991364
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.38}
underdamped-2b51765f9d6b:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.28374008500014725
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.537}
