accelerated_svgd-db5bf1d2433b:
  cost:
    grad_evals: 2818560.0
    keys: [step_size, bandwidth_scale, momentum]
    metric: error
    on_edge: []
    seconds: 1.5648191500000044
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.518, momentum: 0.99, step_size: 0.635}
adjusted_mclmc-d2e0e4cc099c:
  cost:
    grad_evals: 3072018.0
    keys: [target_acceptance, length]
    metric: error
    on_edge: []
    seconds: 6.1933692560000715
    seeds: 1
    side_by_side: true
    trials: 12
  values: {length: 2.0, target_acceptance: 0.7}
aldi-b44c59c57a96:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.2998257740000092
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.36}
birth_death-3fb78bd24e00:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, rate]
    metric: error
    on_edge: []
    seconds: 1.5211245469999781
    seeds: 1
    side_by_side: true
    trials: 12
  values: {rate: 0.239, step_size: 0.0274}
blob-817f9dbea2e7:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: [bandwidth_scale]
    seconds: 3.2310373329999713
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.01, step_size: 16.9}
bw_vi-1a6a7ac3c4aa:
  cost:
    grad_evals: 2620928.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.22689408800002653
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.238}
coin_svgd-dac1a5ec4659:
  cost:
    grad_evals: 3072000.0
    keys: [bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.6414025729999544
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.373}
fb_gvi-d6a46c5a977b:
  cost:
    grad_evals: 2821632.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.27654291399998243
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0452}
fuse_svgd-da5bda6e0046:
  cost:
    grad_evals: 3072000.0
    keys: [bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 1.6986312259999892
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.0268}
gfsd-57786a12416f:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: [bandwidth_scale]
    seconds: 2.4247209349999963
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.01, step_size: 16.9}
jko-679dcf789698:
  cost:
    grad_evals: 3091712.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 2.1710412000000403
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 1.93, step_size: 1.71}
ksd_descent-829e7fb13245:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: [bandwidth_scale]
    seconds: 2.017308190999998
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.01, step_size: 16.9}
mala-9d296b092065:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.3482255180000209
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 3.95}
mclmc-a859ffd67ae9:
  cost:
    grad_evals: 3072012.0
    keys: [energy_variance, length]
    metric: error
    on_edge: []
    seconds: 9.275790316000112
    seeds: 1
    side_by_side: true
    trials: 12
  values: {energy_variance: 1.0e-05, length: 0.5}
mean_field_vi-89da84a74f52:
  cost:
    grad_evals: 2818560.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.18589104699996994
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.293}
mixture_vi-4e6f1c3c8bc3:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, weight_step]
    metric: error
    on_edge: []
    seconds: 3.531299912000037
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0625, weight_step: 0.05}
mmd_flow-b5cba18541be:
  cost:
    grad_evals: 0.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: []
    seconds: 2.174066744999891
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.268, step_size: 0.417}
nuts-b30f798592a5:
  cost:
    grad_evals: 3072148.0
    keys: [target_acceptance, n_chains]
    metric: error
    on_edge: []
    seconds: 3.2360131230001628
    seeds: 1
    side_by_side: true
    trials: 12
  values: {n_chains: 4, target_acceptance: 0.6}
parallel_tempering-e39f21862e9b:
  cost:
    grad_evals: 3072312.0
    keys: [n_temperatures, widen]
    metric: error
    on_edge: []
    seconds: 0.8183203910000145
    seeds: 1
    side_by_side: true
    trials: 12
  values: {n_temperatures: 2, widen: 7.2}
pathfinder-3a56bbcef396:
  cost:
    grad_evals: 3072826.0
    keys: [history, elbo_draws]
    metric: error
    on_edge: []
    seconds: 2.9171358979998985
    seeds: 1
    side_by_side: true
    trials: 12
  values: {elbo_draws: 25, history: 12}
sgld-be6c09e2addf:
  cost:
    grad_evals: 2818560.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.2605089840001824
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.0872}
sla-935fb1f6f986:
  cost:
    grad_evals: 3079168.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.2721054030000687
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.664}
stein_newton-e42a18b22b84:
  cost:
    grad_evals: 3075840.0
    keys: [step_size]
    metric: error
    on_edge: [step_size]
    seconds: 3.8121448590001137
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 12.0}
stochastic_svgd-73fc8e018833:
  cost:
    grad_evals: 2817280.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: [bandwidth_scale]
    seconds: 14.346022203999865
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.000999, step_size: 25.0}
svgd-bdd4acceff7f:
  cost:
    grad_evals: 3072000.0
    keys: [step_size, bandwidth_scale]
    metric: error
    on_edge: [bandwidth_scale]
    seconds: 1.5857468099999608
    seeds: 1
    side_by_side: true
    trials: 12
  values: {bandwidth_scale: 0.00316, step_size: 7.11}
tempered_smc-c1019450e442:
  cost:
    grad_evals: 1539072.0
    keys: [target_ess]
    metric: error
    on_edge: []
    seconds: 0.2914027600000395
    seeds: 1
    side_by_side: true
    trials: 6
  values: {target_ess: 0.95}
ula-5b2eb6ef671b:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.2770247729999369
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.069}
underdamped-3d8010020e5f:
  cost:
    grad_evals: 3072000.0
    keys: [step_size]
    metric: error
    on_edge: []
    seconds: 0.3010244499998862
    seeds: 1
    side_by_side: true
    trials: 12
  values: {step_size: 0.72}
