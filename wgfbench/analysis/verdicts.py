"""Who solves a problem, at what cost, and in what order."""

from collections.abc import Sequence

import numpy as np

from wgfbench.analysis.bootstrap import medians, ranks, resamples, widened
from wgfbench.analysis.frame import CURVE, series
from wgfbench.analysis.rows import Outcome, Row, Table, tables
from wgfbench.analysis.solving import aligned_losses, costs_to_solve, losses
from wgfbench.core.record import SOLVED, Record


def ranked_tables(records: Sequence[Record]) -> list[Table]:
    """A table for each problem, with its rows judged, and in order."""
    return judge(tables(records))


def judge(found: list[Table]) -> list[Table]:
    for table in found:
        for row in table.rows:
            row.outcome = _outcome(table, row)
        _rank(table)
        table.rows.sort(key=_order)
    return found


def judged_runs(table: Table, row: Row) -> list[Record]:
    return [] if table.ranking is None else counted_runs(row, table.ranking)


def counted_runs(row: Row, column: str) -> list[Record]:
    """The seeds that count towards a metric or a cost. One that was never given to the metric says nothing."""
    known = [bool(series(record, column)) or ended_in_warm_up(record) for record in row.ok]
    if row.ok and not (row.finals(column) if column in CURVE else any(known)):
        return []
    scored = [record for record, has_values in zip(row.ok, known, strict=True) if has_values or column in record.scores]
    return scored + [record for record in row.records if record.status in ("diverged", "error")]


def ended_in_warm_up(record: Record) -> bool:
    return bool(record.curve and record.curve.warming_up and record.curve.warming_up[-1])


def final_losses(table: Table, row: Row) -> dict[int, float]:
    """The ranking metric at the end of each seed that counts, signed so that less is better."""
    runs = judged_runs(table, row)
    return {record.seed: losses(record, str(table.ranking), table.ranking_sign)[-1] for record in runs}


def capped(table: Table, loss: np.ndarray) -> np.ndarray:
    """Clouds that are far off count as equal, but as better than none."""
    return np.where(np.isinf(loss), loss, np.minimum(loss, table.ranking_ceiling))


def _outcome(table: Table, row: Row) -> Outcome | None:
    runs = judged_runs(table, row)
    if not runs:
        return None
    by_error, n_seeds = table.ranking == "error", len(runs)
    picks = resamples(n_seeds, row.first.problem + row.first.row)
    finals = medians(np.array(list(final_losses(table, row).values())), picks)
    loss = capped(table, widened(capped(table, finals), n_seeds, on_log_scale=by_error))
    solved = (loss <= SOLVED) & by_error

    def to_solve(axis: str) -> np.ndarray:
        aligned = aligned_losses(runs, axis) if solved.any() and not row.is_baseline else None
        if aligned is None:
            return np.where(solved, np.nan, np.inf)
        grid, errors = aligned
        spent = widened(costs_to_solve(grid, errors, picks), n_seeds, on_log_scale=True)
        # Widening can carry a resample's final error over the bar, or under it: it is then solved only at the end.
        return np.where(solved, np.where(np.isinf(spent), grid[-1], spent), np.inf)

    return Outcome(n_seeds, float(table.ranking_sign * finals[0]), loss, to_solve("cost"), to_solve("seconds"))


def _rank(table: Table) -> None:
    """With one seed, nothing can be told from noise, so such a row has no rank. Nor is failure ever first."""
    field = [(row, row.outcome) for row in table.rows if row.is_rival and row.outcome and row.outcome.n_seeds > 1]
    if all(np.isinf(outcome.loss[0]) for _, outcome in field):
        return
    costs = np.column_stack([_cost_key(outcome) for _, outcome in field])
    finals = np.column_stack([outcome.loss for _, outcome in field])
    for (row, _), rank in zip(field, ranks(costs, finals), strict=True):
        row.rank = rank


def _cost_key(outcome: Outcome) -> np.ndarray:
    """A row solved at an unknown cost comes after those whose cost is known, and before the unsolved."""
    return np.where(np.isnan(outcome.cost), np.finfo(float).max, outcome.cost)


def _order(row: Row) -> tuple:
    standing = not row.is_baseline, row.is_skipped, row.rank is None, row.outcome is None
    if row.outcome:
        return *standing, _cost_key(row.outcome)[0], row.outcome.loss[0]
    mmd = list(row.finals("mmd").values())
    return *standing, row.failures, np.mean(mmd) if mmd else np.inf
