"""Across problems: data profiles, the overall score, and tables of methods by problems."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from wgfbench.analysis.bootstrap import RESAMPLES, interval, ranks
from wgfbench.analysis.quantities import final
from wgfbench.analysis.rows import Outcome, Row, Table
from wgfbench.analysis.splits import repeats
from wgfbench.analysis.tracks import for_each_track
from wgfbench.core.groups import grouped

# The ends of the axis under which the area is taken, in cost per particle. They are fixed, so that a method's score
# depends neither on its rivals nor on their budgets. The default 1,000 steps end a decade short of the top.
CHEAPEST, DEAREST = 0.1, 10_000.0
OVERALL_COLUMNS = (
    "method",
    "rank",
    "rank_low",
    "rank_high",
    "score",
    "score_low",
    "score_high",
    "solved",
    "ran",
    "problems",
)
PROFILE_AXES = ("cost_per_particle", "seconds")


class Attempt(NamedTuple):
    """One method on one table."""

    row: Row
    outcome: Outcome
    weight: float  # the table's share of its problem, which is under 1 for a split
    n_particles: int

    def spent(self, axis: str) -> np.ndarray:
        return self.outcome.seconds if axis == "seconds" else self.outcome.cost / self.n_particles


def counted(tables: Sequence[Table]) -> list[Table]:
    """The tables that count overall. In no other is it known what solves the problem."""
    return [table for table in tables if table.ranking == "error"]


def attempts(tables: Sequence[Table]) -> tuple[dict[str, list[Attempt]], int]:
    """Each method's attempts, and the number of problems. Where a method has no attempt, it has solved nothing."""
    problems = repeats(counted(tables))
    found = [
        Attempt(row, row.outcome, 1 / len(splits), table.n_particles)
        for splits in problems.values()
        for table in splits
        for row in table.rows
        if row.is_rival and row.outcome
    ]
    return grouped(found, lambda attempt: attempt.row.method), len(problems)


def overall(tables: Sequence[Table]) -> pd.DataFrame:
    """A row for each method, best first. `score` is the area under its profile over log cost, from 0 to 1.

    A method that solved something at an unknown cost has no score. One with a single seed somewhere has no rank.
    """
    methods, n_problems = attempts(tables)
    found: dict[str, dict[str, Any]] = {}
    losses: dict[str, np.ndarray] = {}
    for method, own in methods.items():
        score = np.sum([a.weight * _area(a.spent("cost_per_particle")) for a in own], axis=0) / n_problems
        losses[method] = np.array([-score, *_tie_breaks(own)])
        found[method] = {
            "method": method,
            "score": score[0],
            "solved": round(sum(attempt.weight for attempt in own if attempt.outcome.solved), 9),
            "ran": round(sum(attempt.weight for attempt in own), 9),
            "problems": n_problems,
        }
        if np.isfinite(score).all() and all(attempt.outcome.n_seeds > 1 for attempt in own):
            low, high = interval(score)
            found[method] |= {"score_low": float(low), "score_high": float(high)}
    ranked = [method for method in found if "score_low" in found[method]]
    if ranked:
        for method, rank in zip(ranked, ranks(*np.stack([losses[m] for m in ranked], axis=-1)), strict=True):
            found[method] |= {"rank": rank.place, "rank_low": rank.low, "rank_high": rank.high}
    order = sorted(found, key=lambda m: (m not in ranked, *np.nan_to_num(losses[m][:, 0], nan=np.inf), m))
    return pd.DataFrame([found[method] for method in order], columns=list(OVERALL_COLUMNS))


def _area(cost: np.ndarray) -> np.ndarray:
    """The share of the log axis that lies above a cost."""
    return np.log(DEAREST / np.clip(cost, CHEAPEST, DEAREST)) / np.log(DEAREST / CHEAPEST)


def _tie_breaks(own: list[Attempt]) -> tuple[np.ndarray, np.ndarray]:
    """Of equal scores, the better has a finite error on more problems, and then the lower geometric mean of those."""
    finished, log_errors = np.zeros((2, 1 + RESAMPLES))
    for attempt in own:
        is_finite = np.isfinite(attempt.outcome.loss)
        finished += attempt.weight * is_finite
        log_errors += attempt.weight * np.log(np.where(is_finite, attempt.outcome.loss, 1).clip(min=1e-300))
    return -finished.round(9), log_errors


def profiles(tables: Sequence[Table]) -> pd.DataFrame:
    """The corners of each method's two step curves: the share of problems solved within each budget."""
    methods, n_problems = attempts(tables)
    corners = []
    for axis in PROFILE_AXES:
        for method, own in methods.items():
            spent = np.array([attempt.spent(axis)[0] for attempt in own])
            if np.isnan(spent).any():
                continue
            weights = np.array([attempt.weight for attempt in own])
            budgets = np.unique([0, *spent[np.isfinite(spent)]])
            corners += [(axis, method, budget, weights[spent <= budget].sum() / n_problems) for budget in budgets]
    return pd.DataFrame(corners, columns=["axis", "method", "budget", "share_solved"])


def by_problem(tables: Sequence[Table], name: str = "final_median") -> pd.DataFrame:
    """A quantity, for methods by problems, in the overall order. A repeated problem has the median over its splits."""
    cells: dict[str, dict[str, float]] = {}
    for problem, splits in repeats(tables).items():
        found = [(row.method, own.value) for table in splits for row in table.rows if (own := final(table, row, name))]
        for method, pairs in grouped(found, lambda pair: pair[0]).items():
            cells.setdefault(method, {})[problem] = float(np.median([value for _, value in pairs]))
    columns = [problem for problem in repeats(tables) if any(problem in own for own in cells.values())]
    frame = pd.DataFrame.from_dict(cells, orient="index", columns=columns)
    return frame.reindex([method for method in method_order(tables) if method in cells]).rename_axis("method")


def method_order(tables: Sequence[Table]) -> list[str]:
    """Best first: by the overall score, or for want of one by mean rank."""
    others = [row.method for table in tables for row in table.rows]
    frames = for_each_track(overall, tables), for_each_track(mean_ranks, tables)
    return list(dict.fromkeys([*frames[0]["method"], *frames[1]["method"], *others]))


def mean_ranks(tables: Sequence[Table]) -> pd.DataFrame:
    """Each method's rank on each problem where it has a rival, an exact tie counting as its mean place."""
    places: dict[str, dict[str, float]] = {}
    for table in tables:
        own = {row.method: row.rank.place for row in table.rows if row.rank}
        sharing = Counter(own.values())
        if len(own) > 1:
            for method, place in own.items():
                places.setdefault(method, {})[table.name] = place + (sharing[place] - 1) / 2
    rows = [
        {"method": method, "mean_rank": np.mean(list(own.values())), "problems": len(own)} | own
        for method, own in places.items()
    ]
    frame = pd.DataFrame(rows, columns=None if rows else ["method", "mean_rank", "problems"])
    return frame.sort_values("mean_rank", kind="stable", ignore_index=True)
