"""Tables, plots and the HTML page. They read the store and nothing else."""

LEADING_COLUMNS = (
    "target",
    "sampler",
    "seed",
    "step",
    "status",
    "seconds",
    "compile_seconds",
    "grad_evals",
    "kernel_evals",
)
TRAILING_COLUMNS = ("problem", "method", "reason", "step_source", "hardware", "side_by_side", "published")
RESERVED_COLUMNS = (
    *LEADING_COLUMNS,
    *TRAILING_COLUMNS,
    "n_particles",
    "n_steps",
    "precision",
    "tuned",
    "rank",
)
# These metrics lead the tables, in this order; others follow by name.
METRIC_ORDER = (
    "mmd",
    "w2",
    "sliced_w2",
    "ksd",
    "mean_error",
    "variance_ratio",
    "mode_weight_error",
    "flow_w2",
)
