"""Problems that differ only in `target.split` are repeats of one problem."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from wgfbench.analysis.rows import Row, Table
from wgfbench.core.groups import grouped


def repeats(tables: Sequence[Table]) -> dict[str, list[Table]]:
    """Each problem's tables, under a name that leaves the split out. Most problems have one."""
    return grouped(tables, lambda table: table.repeat_of)


def splits_frame(tables: Sequence[Table]) -> pd.DataFrame:
    """For each method on a repeated problem: each metric's mean over the splits, and its standard error."""
    found = []
    for problem, own in repeats(tables).items():
        if len(own) < 2:
            continue
        metrics = list(dict.fromkeys(metric for table in own for metric in table.metrics))
        ran = [row for table in own for row in table.rows if not row.is_skipped]
        for method, rows in grouped(ran, lambda row: row.method).items():
            heading = {"problem": problem, "method": method, "n_splits": len(rows)}
            found.append(heading | {"n_failed": sum(row.failures for row in rows)} | _averages(rows, metrics))
    return pd.DataFrame(found, columns=None if found else ["problem", "method", "n_splits", "n_failed"])


def _averages(rows: list[Row], metrics: list[str]) -> dict[str, Any]:
    """A split's seeds share its data, so they are averaged first, and count once."""
    columns: dict[str, Any] = {}
    for metric in metrics:
        means = [np.mean(list(finals.values())) for row in rows if (finals := row.finals(metric))]
        columns[metric] = np.mean(means) if means else np.nan
        columns[f"{metric}_se"] = np.std(means, ddof=1) / np.sqrt(len(means)) if len(means) > 1 else np.nan
        columns[f"{metric}_splits"] = len(means)
    return columns
