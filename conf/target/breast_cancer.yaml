# Logistic regression on the Wisconsin breast cancer data that scikit-learn bundles.
_target_: wgfbench.targets.logistic.Logistic
data: load_breast_cancer
prior_sd: 1.0
start: {mean: 0.0, sd: 0.1}
