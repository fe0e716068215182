# Eleven rates of the ERK signalling ODE, under Bayes, MMD-Bayes or PCUQ. It starts near the truth.
_target_: wgfbench.targets.simulators.erk.Erk
version: 2
posterior: pcuq  # or bayes, or mmd_bayes
misspecified: false  # true: the rates behind the data swing with time
data: null  # a CSV file with the columns t and the eleven species
test_data: null  # a file of held-out observations, or the share of data to hold out
initial: null  # or eleven concentrations
beta: null  # 100 times the number of observations; for your own data, 1000 times
noise_sd: null  # a tenth of each true path's deviation
prior_mean: null  # the true rates' logits; for your own data, 0
prior_sd: null  # 0.03; for your own data, 1
length_scale: null  # noise_sd
solver_step: 0.6
start:
  mean: [0.12, -4.93, 0.51, -6.01, -3.43, 1.39, -4.89, -2.57, 2.44, -6.71, 1.9]
  sd: 0.01
