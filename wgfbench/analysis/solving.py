"""The cost from which the median `error` over seeds stays at or under the bar. A cost may also be seconds."""

from collections.abc import Sequence

import numpy as np

from wgfbench.analysis.bootstrap import medians
from wgfbench.analysis.frame import series
from wgfbench.core.record import SOLVED, Record


def losses(record: Record, metric: str, sign: int = 1) -> np.ndarray:
    """A run's metric at each checkpoint, signed so that less is better.

    It is infinite at a checkpoint with no score, and throughout a run that failed.
    """
    values = series(record, metric)
    if record.status != "ok" or not values:
        return np.full(len(record.curve.step) if record.curve else 1, np.inf)
    signed = sign * np.array(values, float)
    return np.where(np.isfinite(signed), signed, np.inf)


def aligned_losses(
    records: Sequence[Record], axis: str, metric: str = "error", sign: int = 1
) -> tuple[np.ndarray, np.ndarray] | None:
    """Every cost at which some seed has a checkpoint, and each seed's loss there, (costs, seeds).

    None if the cost is not known, or no seed ended well.
    """
    spent = {i: np.array(series(record, axis), float) for i, record in enumerate(records) if record.status == "ok"}
    if not spent:
        return None
    grid = np.unique(np.concatenate(list(spent.values())))
    if np.isnan(grid).any():
        return None
    errors = np.full((len(grid), len(records)), np.inf)
    for index, costs in spent.items():
        errors[:, index] = _errors_at(grid, costs, losses(records[index], metric, sign))
    return grid, errors


def _errors_at(grid: np.ndarray, costs: np.ndarray, errors: np.ndarray) -> np.ndarray:
    """Straight lines on log scales. An error holds where there is no such line, and after the run's end."""
    before = np.searchsorted(costs, grid, side="right") - 1
    after = np.minimum(before + 1, len(costs) - 1)
    with np.errstate(all="ignore"):
        share = np.log(grid / costs[before]) / np.log(costs[after] / costs[before])
        between = errors[before] * (errors[after] / errors[before]) ** share
    return np.where(before < 0, np.inf, np.where(np.isfinite(between), between, errors[before]))


def costs_to_solve(grid: np.ndarray, errors: np.ndarray, picks: np.ndarray) -> np.ndarray:
    """For each resample of the seeds, where its median last comes down to the bar; infinite if it ends above."""
    # No median crosses before the last cost at which all seeds are over the bar, or after all have come under it.
    over = errors > SOLVED
    first = max(np.flatnonzero(over.all(axis=1)), default=0)
    last = max(np.flatnonzero(over.any(axis=1)), default=-1) + 1
    grid, curves = grid[first : last + 1], medians(errors[first : last + 1], picks)

    n_under = np.logical_and.accumulate(curves[::-1] <= SOLVED, axis=0).sum(axis=0)
    after = len(grid) - np.maximum(n_under, 1)
    before = np.maximum(after - 1, 0)
    error_before, error_after = curves[[before, after], np.arange(len(picks))]
    with np.errstate(all="ignore"):
        share = np.log(error_before / SOLVED) / np.log(error_before / error_after)
        between = grid[before] * (grid[after] / grid[before]) ** share
    # No line leads from zero cost, or from a checkpoint with no score, so the later checkpoint counts.
    costs = np.where(np.isfinite(between) & (grid[before] > 0), between, grid[after])
    return np.where(n_under > 0, costs, np.inf)
