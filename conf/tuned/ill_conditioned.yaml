accelerated_svgd-63b4c4a2fac1:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale, momentum]
    metric: error
    on_edge: []
    seconds: 2.0046743180000144
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 51.8, momentum: 0.891, step_size: 0.00579}
adjusted_mclmc-59ffd9a4f343:
  cost:
    grad_evals: 3072024.0
    keys: [target_acceptance, length]
    metric: error
    on_edge: []
    seconds: 8.595070633000002
    seeds: 1
    side_by_side: true
    trials: 12
  values: {length: 2.0, target_acceptance: 0.7}
aldi-63ef65d749a3:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.48278535099996844
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0965}
birth_death-b02a3513b457:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, rate]
    metric: error
    on_edge: []
    seconds: 1.4363039069999743
    seeds: 1
    side_by_side: true
    trials: 12
  values: {rate: 0.158, step_size: 0.00576}
blob-1b7f13c7c828:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 3.2293092339999916
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.518, step_size: 0.0311}
bw_vi-f00e6a5aa99e:
  cost:
    grad_evals: 2574592.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.6927499740000158
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.00951}
coin_svgd-4902d212200a:
  cost:
    grad_evals: 3072000.0
    keys: [bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.9627281670000372
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 13.9}
fb_gvi-9bd96c5f5ab9:
  cost:
    grad_evals: 2573312.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.7909829619999726
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0117}
fuse_svgd-71ab79c15394:
  cost:
    grad_evals: 3072000.0
    keys: [bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.9052760210000272
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 10.0}
gfsd-94ca7a5ac18c:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 2.500307826999993
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.518, step_size: 0.0509}
jko-ff8e138dc819:
  cost:
    grad_evals: 3081216.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 3.119676465000012
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.0373, step_size: 0.0003}
ksd_descent-a7377307ebb1:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 3.0008182409999478
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.611, step_size: 0.02}
mala-ee4c51594a89:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.3547547759999219
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0121}
mclmc-3aed80dd2c19:
  cost:
    grad_evals: 3072012.0
    keys: [energy_variance, length]
    metric: error
    on_edge: []
    seconds: 12.612708440999782
    seeds: 1
    side_by_side: true
    trials: 12
  values: {energy_variance: 0.0005, length: 2}
mean_field_vi-4245405df836:
  cost:
    grad_evals: 2574592.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.39274795700004006
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.000973}
mixture_vi-983197f2bf70:
  cost:
    grad_evals: 3072432.0
    keys: [step_size, weight_step]
    metric: error
    on_edge: []
    seconds: 6.671049282000013
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0109, weight_step: 0.0279}
mmd_flow-87830c978fe4:
  cost:
    grad_evals: 0.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 3.941990247000021
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 3.73, step_size: 0.137}
nuts-af8e404eafa8:
  cost:
    grad_evals: 3072161.0
    keys: [target_acceptance, n_chains]
    metric: error
    on_edge: []
    seconds: 3.030802388999433
    seeds: 1
    side_by_side: true
    trials: 12
  values: {n_chains: 1, target_acceptance: 0.7}
parallel_tempering-0ef466a9100e:
  cost:
    grad_evals: 3072312.0
    keys: [n_temperatures, widen]
    metric: error
    on_edge: []
    seconds: 1.6970976709999661
    seeds: 1
    side_by_side: true
    trials: 12
  values: {n_temperatures: 2, widen: 100.0}
pathfinder-a765be220f19:
  cost:
    grad_evals: 3074374.0
    keys: [history, elbo_draws]
    metric: error
    on_edge: []
    seconds: 15.524289112999952
    seeds: 1
    side_by_side: true
    trials: 12
  values: {elbo_draws: 2, history: 50}
sgld-e2f82cd147a4:
  cost:
    grad_evals: 2817280.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.2717129199996293
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0023}
sla-4947649c0a28:
  cost:
    grad_evals: 3083520.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.2482193899994627
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0399}
stein_newton-1fc43ffc7401:
  cost:
    grad_evals: 3077504.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 3.704917232999719
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.777}
stochastic_svgd-fc0687498a2d:
  cost:
    grad_evals: 2817280.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 15.335828143999436
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 13.9, step_size: 0.0072}
svgd-00d1ca5db5b5:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 2.053639903999624
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 26.8, step_size: 0.00708}
tempered_smc-b3f12befbf84:
  cost:
    grad_evals: 1539072.0
    keys: [target_ess]
    metric: error
    on_edge: []
    seconds: 0.19263923099975955
    seeds: 1
    side_by_side: true
    trials: 6
  values: {target_ess: 0.5}
ula-dde8bfc5d510:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.2828211470000497
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.002}
underdamped-edd95b27c5b2:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.3303066299997681
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.104}
