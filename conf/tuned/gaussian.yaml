accelerated_svgd-ca9975f49ef2:
  cost:
    grad_evals: 2871296.0
    keys: [step_size, bandwidth_scale, momentum]
    metric: error
    on_edge: []
    seconds: 3.5343749059999965
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 316.0, momentum: 0.94, step_size: 0.579}
adjusted_mclmc-bd27681f690f:
  cost:
    grad_evals: 3072028.0
    keys: [target_acceptance, length]
    metric: error
    on_edge: []
    seconds: 28.231649996999955
    seeds: 1
    side_by_side: true
    trials: 12
  values: {length: 0.5, target_acceptance: 0.7}
aldi-e0d4744d4a31:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 2.3787763639999895
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0695}
birth_death-9a711d7d0956:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, rate]
    metric: error
    on_edge: []
    seconds: 3.123520231999983
    seeds: 1
    side_by_side: true
    trials: 12
  values: {rate: 0.0688, step_size: 0.0091}
blob-13a576c72a8a:
  cost:
    grad_evals: 2821632.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 5.34471656300002
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 1.93, step_size: 2.24}
bw_vi-b922a05fd0ac:
  cost:
    grad_evals: 2566912.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 3.529755389000016
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.636}
coin_svgd-b65042018c9b:
  cost:
    grad_evals: 3072000.0
    keys: [bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 3.9634140090000045
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 51.8}
fb_gvi-4bd592df565c:
  cost:
    grad_evals: 2573312.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 5.685741382999922
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.951}
fuse_svgd-439142c82430:
  cost:
    grad_evals: 3072000.0
    keys: [bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 3.8865689340000387
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 13.9}
gfsd-b14117e9e0c8:
  cost:
    grad_evals: 2821632.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 4.293962390999994
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 1.39, step_size: 0.152}
jko-01fb167a6114:
  cost:
    grad_evals: 3094528.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 5.789673876999956
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 1.93, step_size: 11.2}
ksd_descent-9fcae3f79a10:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 7.948786998000045
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 51.8, step_size: 0.0708}
mala-965b7025f06a:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 1.06465011399996
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 5.41}
mclmc-ec8761268602:
  cost:
    grad_evals: 3072000.0
    keys: [energy_variance, length]
    metric: error
    on_edge: []
    seconds: 36.209994288000416
    seeds: 1
    side_by_side: true
    trials: 12
  values: {energy_variance: 0.0005, length: 2}
mean_field_vi-eaea6ba7e1a6:
  cost:
    grad_evals: 2573312.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 1.388632740999924
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.951}
mixture_vi-f8f6eb3a0ee6:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, weight_step]
    metric: error
    on_edge: []
    seconds: 13.39159658600002
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.72, weight_step: 0.00919}
mmd_flow-919d50e513e3:
  cost:
    grad_evals: 0.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 9.250905796000268
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 51.8, step_size: 0.116}
nuts-a7d7241891f0:
  cost:
    grad_evals: 3072662.0
    keys: [target_acceptance, n_chains]
    metric: error
    on_edge: []
    seconds: 11.747356371000222
    seeds: 1
    side_by_side: true
    trials: 12
  values: {n_chains: 1, target_acceptance: 0.7}
parallel_tempering-10c28b09ed7c:
  cost:
    grad_evals: 3072312.0
    keys: [n_temperatures, widen]
    metric: error
    on_edge: []
    seconds: 2.044179900000188
    seeds: 1
    side_by_side: true
    trials: 12
  values: {n_temperatures: 2, widen: 7.2}
pathfinder-01e0d9dccbb5:
  cost:
    grad_evals: 3073075.5
    keys: [history, elbo_draws]
    metric: error
    on_edge: []
    seconds: 10.332424231000061
    seeds: 1
    side_by_side: true
    trials: 12
  values: {elbo_draws: 5, history: 12}
sgld-f8aa6dda1a5e:
  cost:
    grad_evals: 2817280.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.762109301999601
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0262}
sla-533517ac1784:
  cost:
    grad_evals: 3078144.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.6200577569997563
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.962}
stein_newton-7416ecbcea34:
  cost:
    grad_evals: 3164800.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 7.519516862000216
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0342}
stochastic_svgd-6b4d7aac864b:
  cost:
    grad_evals: 2817280.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 21.215156878000244
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.518, step_size: 5.18}
svgd-d844629f7d21:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 4.072852012999988
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 51.8, step_size: 0.116}
tempered_smc-6d0e9a7efa56:
  cost:
    grad_evals: 1539072.0
    keys: [target_ess]
    metric: error
    on_edge: []
    seconds: 0.27187796399971376
    seeds: 1
    side_by_side: true
    trials: 6
  values: {target_ess: 0.5}
ula-75f9ec226f92:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.8158812399998396
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0256}
underdamped-b7bab0229cde:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.8976013239996519
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.537}
