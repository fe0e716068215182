"""What plots and tables across problems show of a row: a median over its seeds, in which a failed seed is the worst."""

import math
from collections.abc import Sequence
from numbers import Real
from typing import NamedTuple

import numpy as np

from wgfbench.analysis.bootstrap import interval, medians, resamples, widened
from wgfbench.analysis.frame import CURVE
from wgfbench.analysis.rows import Row, Table
from wgfbench.analysis.solving import aligned_losses, losses
from wgfbench.analysis.summary import summary_with
from wgfbench.analysis.verdicts import counted_runs

# Neither more nor less of these is better, so no value of theirs is the best, or the worst.
TWO_SIDED = ("variance_ratio", "coverage")
# These columns of the summary take account of failed seeds. The others are of the seeds that ended well.
OF_ALL_SEEDS = (
    *("rank", "cost_to_solve", "seconds_to_solve", "final_median"),
    *("n_seeds", "n_ok", "n_diverged", "n_error", "n_skipped"),
    *("tuning_trials", "tuning_grad_evals", "tuning_seconds", "sampler.step_size"),
)
OF_SURVIVORS = (
    *("pooled_error", "effective_draws_per_gradient", "compile_seconds"),
    *("seconds_to_2x_iid", "grad_evals_to_2x_iid"),
)


class Quantity[Values: (float, np.ndarray)](NamedTuple):
    """With its 95% interval, which is NaN if there is none. Failure is infinite, on the side that is worse."""

    value: Values
    low: Values
    high: Values
    n_seeds: int
    n_failed: int


def quantity_names(tables: Sequence[Table]) -> list[str]:
    metrics = dict.fromkeys(metric for table in tables for metric in table.metrics)
    return [*metrics, *CURVE, *OF_ALL_SEEDS, *OF_SURVIVORS]


def sign(table: Table, name: str) -> int:
    """What turns a quantity into a loss."""
    if name == "final_median":
        return table.ranking_sign
    return -1 if name in ("effective_draws_per_gradient", "n_ok") else table.sign(name)


def caveat(table: Table, name: str) -> str:
    """What must be said wherever a quantity of this table is shown."""
    if table.refuter:
        return "reference refuted"
    if name == "w2" and table.w2_is_blind:
        return "W₂ rewards collapse"
    return "mixed timings" if "seconds" in name and not table.timings_compare else ""


def final(table: Table, row: Row, name: str) -> Quantity[float] | None:
    """A metric or a cost at the end of the runs, or a column of the summary. None if the row does not have it."""
    if row.is_skipped or (row.is_baseline and name not in (*table.metrics, "pooled_error", "final_median")):
        return None
    if name in (*OF_ALL_SEEDS, *OF_SURVIVORS):
        return _from_summary(table, row, name)
    runs = counted_runs(row, name) if name in (*table.metrics, *CURVE) else []
    if not runs:
        return None
    ends = np.array([[losses(record, name, sign(table, name))[-1] for record in runs]])
    value, low, high, *counts = _over_seeds(table, row, name, ends)
    return Quantity(float(value[0]), float(low[0]), float(high[0]), *counts)


def along(table: Table, row: Row, metric: str, axis: str) -> tuple[np.ndarray, Quantity[np.ndarray]] | None:
    """A metric as the runs go on, and the costs at which it is taken. For `error`, the verdict reads this curve."""
    runs = counted_runs(row, metric) if metric in table.metrics else []
    aligned = aligned_losses(runs, axis, metric, sign(table, metric))
    return (aligned[0], _over_seeds(table, row, metric, aligned[1])) if aligned else None


def _over_seeds(table: Table, row: Row, name: str, loss: np.ndarray) -> Quantity[np.ndarray]:
    """From (checkpoints, seeds)."""
    n_seeds, failed = loss.shape[1], np.isinf(loss)
    if name in TWO_SIDED:  # wherever a failed seed were put, it could move the median towards the truth
        loss = np.where(failed.any(axis=1, keepdims=True), np.inf, loss)
    estimates = medians(loss, resamples(n_seeds, row.first.problem + row.first.row)).T
    low, high = interval(widened(estimates, n_seeds, on_log_scale=bool((loss > 0).all())))
    if n_seeds == 1:
        low = high = np.full(len(loss), np.nan)
    if sign(table, name) < 0:
        return Quantity(-estimates[0], -high, -low, n_seeds, int(failed[-1].sum()))
    return Quantity(estimates[0], low, high, n_seeds, int(failed[-1].sum()))


def _from_summary(table: Table, row: Row, name: str) -> Quantity[float] | None:
    columns = summary_with(table, row, name)
    value, counts = columns.get(name), (len(row.records), row.failures)
    unsolved = name.endswith("_to_solve") and row.outcome and table.ranking == "error" and not row.outcome.solved
    if unsolved or (name in OF_SURVIVORS and row.failures):
        return Quantity(sign(table, name) * math.inf, math.nan, math.nan, *counts)
    if not isinstance(value, Real) or math.isnan(value):
        return None
    return Quantity(float(value), columns.get(f"{name}_low", math.nan), columns.get(f"{name}_high", math.nan), *counts)
