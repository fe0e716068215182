accelerated_svgd-ef8cc30090d4:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale, momentum]
    metric: error
    on_edge: []
    seconds: 1.5369154700000003
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.518, momentum: 0.99, step_size: 0.702}
adjusted_mclmc-ea5faf8f34ff:
  cost:
    grad_evals: 3072012.0
    keys: [target_acceptance, length]
    metric: error
    on_edge: []
    seconds: 6.216423316999993
    seeds: 1
    side_by_side: true
    trials: 12
  values: {length: 4.0, target_acceptance: 0.9}
aldi-062a489323e0:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.11910977099999442
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.114}
birth_death-209d22f97786:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, rate]
    metric: error
    on_edge: []
    seconds: 1.1220554209999953
    seeds: 1
    side_by_side: true
    trials: 12
  values: {rate: 1.26, step_size: 0.241}
blob-c3213de90f43:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 2.247044244999991
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.072, step_size: 0.438}
bw_vi-75aa0d6e9e9a:
  cost:
    grad_evals: 2821632.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.19217719299999558
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.000968}
coin_svgd-be41bdc1a04f:
  cost:
    grad_evals: 3072000.0
    keys: [bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.3975714340000032
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.193}
fb_gvi-ac004fc39ad2:
  cost:
    grad_evals: 2821632.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.2085100689999848
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.002}
fuse_svgd-024ead7f3e77:
  cost:
    grad_evals: 3072000.0
    keys: [bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.39598031700001
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.268}
gfsd-8e718dc4d20f:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.734974644000026
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.01, step_size: 7.47}
jko-1a9a46c2c466:
  cost:
    grad_evals: 3083264.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 2.3959916839999877
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.072, step_size: 1.15}
ksd_descent-5a3ec425e6c6:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.7977022190000014
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 1.93, step_size: 1.17}
mala-f8087f77270d:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.13243485300002078
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 1.29}
mclmc-9ff45eb2697c:
  cost:
    grad_evals: 3072000.0
    keys: [energy_variance, length]
    metric: error
    on_edge: []
    seconds: 8.962945143999939
    seeds: 1
    side_by_side: true
    trials: 12
  values: {energy_variance: 0.002, length: 4.0}
mean_field_vi-84ef14c5426b:
  cost:
    grad_evals: 2841600.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.1276912750000747
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.00414}
mixture_vi-dfe337268fe0:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, weight_step]
    metric: error
    on_edge: []
    seconds: 3.1259185129999736
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0951, weight_step: 0.0651}
mmd_flow-21e199200d66:
  cost:
    grad_evals: 0.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 2.083680850999926
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.373, step_size: 0.438}
nuts-4a81b67138c8:
  cost:
    grad_evals: 3072130.0
    keys: [target_acceptance, n_chains]
    metric: error
    on_edge: []
    seconds: 2.6942708640000745
    seeds: 1
    side_by_side: true
    trials: 12
  values: {n_chains: 4, target_acceptance: 0.8}
parallel_tempering-a4f62884b5d8:
  cost:
    grad_evals: 3072312.0
    keys: [n_temperatures, widen]
    metric: error
    on_edge: []
    seconds: 0.710650373000064
    seeds: 1
    side_by_side: true
    trials: 12
  values: {n_temperatures: 2, widen: 100.0}
pathfinder-201deb5a6a30:
  cost:
    grad_evals: 3073352.5
    keys: [history, elbo_draws]
    metric: error
    on_edge: []
    seconds: 3.516326914999894
    seeds: 1
    side_by_side: true
    trials: 12
  values: {elbo_draws: 5, history: 3}
sgld-927e46d13298:
  cost:
    grad_evals: 2818560.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.09232858399985844
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0553}
sla-dbf7cf69d715:
  cost:
    grad_evals: 3085568.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.07730814800009966
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.144}
stein_newton-eacb1462a016:
  cost:
    grad_evals: 3075456.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 3.8487383710003087
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 6.0}
stochastic_svgd-8fa754dfc930:
  cost:
    grad_evals: 2817280.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 14.700617016000109
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.139, step_size: 3.84}
svgd-4a916ae0cdad:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.3740251240001555
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.01, step_size: 3.15}
tempered_smc-347d703d713d:
  cost:
    grad_evals: 1539072.0
    keys: [target_ess]
    metric: error
    on_edge: []
    seconds: 0.07365678500005401
    seeds: 1
    side_by_side: true
    trials: 6
  values: {target_ess: 0.7}
ula-985830a02483:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.09663203399986742
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0553}
underdamped-d1877277db75:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.09084360100021627
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.756}
