# Bayesian logistic regression, on your table or on synthetic data.
_target_: wgfbench.targets.logistic.Logistic
data: null  # a CSV file, or a scikit-learn loader such as load_breast_cancer
label: label
prior_sd: 1.0
n_rows: 500  # of the synthetic data
n_features: 8
start: {mean: 0.0, sd: 0.1}
