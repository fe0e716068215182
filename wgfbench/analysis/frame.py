"""Records as one table, with a row for each run and checkpoint."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from wgfbench.analysis.names import in_order, labels, own_labels, shown
from wgfbench.core.columns import LEADING_COLUMNS, TRAILING_COLUMNS
from wgfbench.core.record import Record

CURVE = ("step", "seconds", "grad_evals", "kernel_evals", "density_evals", "cost")
# These metrics lead the tables, in this order; others follow by name.
METRIC_ORDER = (
    "error",
    "mmd",
    "w2",
    "sliced_w2",
    "ksd",
    "mean_error",
    "variance_ratio",
    "mode_weight_error",
    "flow_w2",
)


def metric_names(records: Sequence[Record]) -> list[str]:
    """The metrics that have a value somewhere, or would have but for divergence."""
    found = {
        name
        for record in records
        for name, score in record.scores.items()
        if any(value is not None or record.status == "diverged" for value in score.values or [])
    }
    return [name for name in METRIC_ORDER if name in found] + sorted(found.difference(METRIC_ORDER))


def series(record: Record, column: str) -> Sequence[float | None] | None:
    """A cost or a metric at each checkpoint of a run, if it has that."""
    if column in CURVE:
        return getattr(record.curve, column) if record.curve else None
    return record.scores[column].values if column in record.scores else None


def error_parts(record: Record) -> Sequence[str | None] | None:
    return record.scores["error"].parts if "error" in record.scores else None


def described(record: Record) -> dict[str, Any]:
    """A record's settings as columns, with the step size and the precision that it ran at."""
    settings = record.problem_settings | record.settings | ({"precision": record.precision} if record.precision else {})
    if record.step_size is not None:
        settings["sampler.step_size"] = record.step_size
    return {key: shown(value) for key, value in settings.items()}


def runs_frame(records: Sequence[Record]) -> pd.DataFrame:
    problems, methods = labels(records)
    return named_frame([(problems[record.problem], methods[record.problem, record.row], record) for record in records])


def run_frame(record: Record) -> pd.DataFrame:
    """The same table for one run that stands alone."""
    return named_frame([(*own_labels(record), record)])


def named_frame(named: Sequence[tuple[str, str, Record]]) -> pd.DataFrame:
    """From each run's problem, method and record."""
    named = sorted(named, key=lambda run: (in_order(run[0]), in_order(run[1]), run[2].seed))
    records = [record for _, _, record in named]
    runs = pd.DataFrame(_facts(problem, method, record) for problem, method, record in named)
    # A run that never began has one row, at step 0.
    lengths = [len(record.curve.step) if record.curve else 1 for record in records]

    def joined(parts: list[Any]) -> list[Any]:
        return [value for part, length in zip(parts, lengths, strict=True) for value in part or [None] * length]

    metrics = metric_names(records)
    values = pd.DataFrame(
        {name: np.array(joined([series(record, name) for record in records]), float) for name in (*CURVE, *metrics)}
    )
    values["step"] = values["step"].fillna(0).astype(int)
    values["error_part"] = pd.Series(joined([error_parts(record) for record in records]), dtype="str")
    settings = [column for column in runs if column not in (*LEADING_COLUMNS, *TRAILING_COLUMNS)]
    frame = pd.concat([runs.loc[runs.index.repeat(lengths)].reset_index(drop=True), values], axis=1)
    return frame[[*LEADING_COLUMNS, *metrics, *settings, *TRAILING_COLUMNS]]


def _facts(problem: str, method: str, record: Record) -> dict[str, Any]:
    return {
        "target": record.target,
        "sampler": record.sampler,
        "seed": record.seed,
        "status": record.status,
        "compile_seconds": record.compile_seconds,
        "problem": problem,
        "method": method,
        "reason": record.reason,
        "step_source": record.step_source,
        "hardware": record.hardware,
        "side_by_side": record.side_by_side,
        "published": record.published,
        "track": None,
    } | described(record)
