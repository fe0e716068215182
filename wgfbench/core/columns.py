"""The columns of `runs.csv` and `summary.csv` that are not metrics. No metric may take one of their names."""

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
    "density_evals",
    "cost",
    "error_part",
)
TRAILING_COLUMNS = ("problem", "method", "reason", "step_source", "hardware", "side_by_side", "published", "track")
VERDICT_COLUMNS = (
    "ranked_by",
    "rank",
    "rank_low",
    "rank_high",
    "final_median",
    "solved",
    "cost_to_solve",
    "seconds_to_solve",
    "pooled_error",
    "effective_draws_per_gradient",
)
RESERVED_COLUMNS = (
    *LEADING_COLUMNS,
    *TRAILING_COLUMNS,
    *VERDICT_COLUMNS,
    "n_particles",
    "n_steps",
    "precision",
    "tuned",
    "protocol",
    "outdated",
)
