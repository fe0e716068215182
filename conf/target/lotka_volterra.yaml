# Two rates of a predator-prey ODE, under Bayes, MMD-Bayes or PCUQ. It starts near the truth.
_target_: wgfbench.targets.simulators.lotka_volterra.LotkaVolterra
version: 2
posterior: pcuq  # or bayes, or mmd_bayes
misspecified: false  # true: the data come from an SDE
data: null  # a CSV file with the columns t, prey, predator
test_data: null  # a file of held-out observations, or the share of data to hold out
initial: 10.0
beta: null  # 10 times the number of observations; for your own data, 1000 times
noise_sd: 1.0
prior_mean: null  # the true rates' logits; for your own data, 0
prior_sd: null  # 0.05; for your own data, 1
length_scale: 0.31622776601683794  # √0.1
solver_step: 0.55
start: {mean: [-2.0, -4.0], sd: 0.02}
