"""The rows of summary.csv."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from wgfbench.analysis.bootstrap import interval
from wgfbench.analysis.frame import named_frame
from wgfbench.analysis.rows import Row, Table
from wgfbench.analysis.statistics import estimate
from wgfbench.core.record import Record

# A run has arrived once its mmd stays within this many times the iid row's.
ARRIVAL = 2


def summary_frame(tables: Sequence[Table]) -> pd.DataFrame:
    parts = [
        (_heading(table, row), _verdict(table, row), _means(table, row), _context(table, row))
        for table in tables
        for row in table.rows
    ]
    return pd.concat([pd.DataFrame(part) for part in zip(*parts, strict=True)], axis=1)


def summary_with(table: Table, row: Row, column: str) -> dict[str, Any]:
    """The part of a row's summary that has this column. The other parts are not worked out."""
    parts = (part(table, row) for part in (_heading, _verdict, _context, _means))
    return next((part for part in parts if column in part), {})


def runs_of(tables: Sequence[Table]) -> pd.DataFrame:
    """The rows of runs.csv, under these tables' names."""
    return named_frame([(t.name, row.name, record) for t in tables for row in t.rows for record in row.records])


def _heading(table: Table, row: Row) -> dict[str, Any]:
    names = {"target": row.first.target, "sampler": row.first.sampler, "problem": table.name, "method": row.name}
    counts = {f"n_{kind}": row.counts[kind] for kind in ("ok", "diverged", "error", "skipped")}
    return names | {"n_seeds": len(row.records)} | counts


def _verdict(table: Table, row: Row) -> dict[str, Any]:
    place, low, high = row.rank or (np.nan, np.nan, np.nan)
    outcome = row.outcome if table.ranking == "error" else None
    columns = {
        "ranked_by": table.ranking,
        "rank": place,
        "tied": low < high,
        "winner": row is table.winner,
        "rank_low": low,
        "rank_high": high,
        "final_median": row.outcome.median if row.outcome else np.nan,
        "solved": outcome.solved if outcome else None,
    }
    for axis in ("cost", "seconds"):
        name = f"{axis}_to_solve"
        columns |= dict.fromkeys((name, f"{name}_low", f"{name}_high"), np.nan)
        if outcome and outcome.solved:
            spent = getattr(outcome, axis)
            columns[name] = spent[0]
            if outcome.n_seeds > 1:
                columns[f"{name}_low"], columns[f"{name}_high"] = map(float, interval(spent))
    return columns | {
        "error_part": row.error_part,
        "pooled_error": row.pooled_error,
        "effective_draws_per_gradient": row.effective_draws_per_gradient,
    }


def _means(table: Table, row: Row) -> dict[str, Any]:
    samples = {name: list(row.finals(name).values()) for name in ("seconds", "grad_evals", "cost", *table.metrics)}
    arrivals = _arrivals(table, row)
    for axis in ("seconds", "grad_evals"):
        samples[f"{axis}_to_2x_iid"] = [getattr(record.curve, axis)[checkpoint] for record, checkpoint in arrivals]
    columns = {name: estimate(row.finals(name).values()).mean for name in ("kernel_evals", "density_evals")}
    columns["compile_seconds"] = estimate(record.compile_seconds for record in row.ok).mean
    for name, values in samples.items():
        found = estimate(values)
        columns |= {name: found.mean, f"{name}_low": found.low, f"{name}_high": found.high}
    return columns | {f"{name}_seeds": len(samples[name]) for name in table.metrics}


def _arrivals(table: Table, row: Row) -> list[tuple[Record, int]]:
    """Each seed, with the checkpoint at which it arrives. Empty unless all do: a mean over the lucky would flatter."""
    baseline = table.baseline("mmd")
    if not baseline or row.is_baseline or row.failures:
        return []
    level = ARRIVAL * estimate(baseline).mean
    stays = {seed: np.logical_and.accumulate(mmd[::-1] <= level).sum() for seed, mmd in row.curves("mmd").items()}
    return (
        [(record, -int(stays[record.seed])) for record in row.ok if record.seed in stays] if all(stays.values()) else []
    )


def _context(table: Table, row: Row) -> dict[str, Any]:
    first = row.first
    tuning_keys = ("trials", "grad_evals", "seconds", "side_by_side")
    return row.settings | {
        "step_source": first.step_source,
        **{f"tuning_{key}": getattr(first.tuning, key, None) for key in tuning_keys},
        "uses_draws": first.uses_draws,
        "on_host": first.on_host,
        "w2_rewards_collapse": table.w2_is_blind,
        "hardware": "; ".join(sorted({record.hardware for record in row.records})),
        "side_by_side": any(record.side_by_side for record in row.records),
        "published": first.published,
        "track": table.track,
        "protocol": first.protocol,
        "outdated": first.outdated,
        "reason": next((record.reason for record in row.records if record.reason), ""),
    }
