accelerated_svgd-45f5e02874f5:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale, momentum]
    metric: error
    on_edge: []
    seconds: 1.4433894269999996
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 1.93, momentum: 0.35, step_size: 1.07}
adjusted_mclmc-c24f138ba714:
  cost:
    grad_evals: 3072056.0
    keys: [target_acceptance, length]
    metric: error
    on_edge: []
    seconds: 4.826982775999994
    seeds: 1
    side_by_side: true
    trials: 12
  values: {length: 2.0, target_acceptance: 0.9}
aldi-9662742e54d7:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.1070152560000146
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.114}
birth_death-a8c7b810c67a:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, rate]
    metric: error
    on_edge: []
    seconds: 1.123395282000029
    seeds: 1
    side_by_side: true
    trials: 12
  values: {rate: 0.0145, step_size: 0.116}
blob-fdb09b10d279:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.9586848090000117
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.139, step_size: 0.201}
bw_vi-95ed81e642c0:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.1804241869999892
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.00246}
coin_svgd-c6805c450ebf:
  cost:
    grad_evals: 3072000.0
    keys: [bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.3208481900000208
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.518}
fb_gvi-d2dd85bac110:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.2023917499999719
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.00246}
fuse_svgd-f2553e36530d:
  cost:
    grad_evals: 3072000.0
    keys: [bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.3981364189999468
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 1}
gfsd-5ff98630a581:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.7631748369999443
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.268, step_size: 0.123}
jko-98eb5ad4b8d1:
  cost:
    grad_evals: 3076864.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 2.2701811880000022
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.139, step_size: 0.243}
ksd_descent-e5ae9313b887:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.757400710999967
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.072, step_size: 0.201}
mala-c0b7307b1d82:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.11858286499996495
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 1.99}
mclmc-78d1b8abadb8:
  cost:
    grad_evals: 3072000.0
    keys: [energy_variance, length]
    metric: error
    on_edge: []
    seconds: 8.319307882999937
    seeds: 1
    side_by_side: true
    trials: 12
  values: {energy_variance: 0.002, length: 0.5}
mean_field_vi-3f60a913893f:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.10881253899995613
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.00303}
mixture_vi-d9edaa2402d1:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, weight_step]
    metric: error
    on_edge: []
    seconds: 3.1014272869999857
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.145, weight_step: 0.00156}
mmd_flow-2be329d5cd8a:
  cost:
    grad_evals: 0.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 2.056319271999996
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 3.73, step_size: 0.884}
nuts-44c38688625c:
  cost:
    grad_evals: 3072439.0
    keys: [target_acceptance, n_chains]
    metric: error
    on_edge: []
    seconds: 1.8329008560000517
    seeds: 1
    side_by_side: true
    trials: 12
  values: {n_chains: 1, target_acceptance: 0.8}
parallel_tempering-b2ca4038f803:
  cost:
    grad_evals: 3072312.0
    keys: [n_temperatures, widen]
    metric: error
    on_edge: []
    seconds: 0.5886295800000028
    seeds: 1
    side_by_side: true
    trials: 12
  values: {n_temperatures: 2, widen: 6.11}
pathfinder-7cb8648ac130:
  cost:
    grad_evals: 3073615.0
    keys: [history, elbo_draws]
    metric: error
    on_edge: []
    seconds: 5.223623565000096
    seeds: 1
    side_by_side: true
    trials: 12
  values: {elbo_draws: 5, history: 3}
sgld-c30ffe248be3:
  cost:
    grad_evals: 2817280.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.06872154499993144
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.047}
sla-d7ce6285abee:
  cost:
    grad_evals: 3090944.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.05567767899984233
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.71}
stein_newton-6c675c952595:
  cost:
    grad_evals: 3075840.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 3.7251747509997415
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 1.08}
stochastic_svgd-3b6b44a97b95:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 15.966609026000128
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 1.93, step_size: 2.17}
svgd-4c570140bf12:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.2980994899999132
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 1.93, step_size: 0.539}
tempered_smc-903e6863079d:
  cost:
    grad_evals: 1539072.0
    keys: [target_ess]
    metric: error
    on_edge: []
    seconds: 0.05154425400004925
    seeds: 1
    side_by_side: true
    trials: 6
  values: {target_ess: 0.7}
ula-9e2a56bf7616:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.06679036999997834
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0411}
underdamped-8bd6f763c9cc:
  cost:
    grad_evals: 2821632.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.06688214100000778
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.18}
