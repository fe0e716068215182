"""Models of data, each with a choice of posterior: Bayes, MMD-Bayes or prediction-centric."""
