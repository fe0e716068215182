# Jobs side by side on this machine's cores. Needs the `joblib` extra.
defaults:
  - joblib

n_jobs: -1
batch_size: "1"
