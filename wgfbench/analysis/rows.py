"""Records gathered into the rows of a table, a table for each problem."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from wgfbench.analysis.bootstrap import Rank
from wgfbench.analysis.frame import described, error_parts, metric_names, series
from wgfbench.analysis.names import SPLIT, in_order, labels, method_labels, problem_labels_without
from wgfbench.core.groups import grouped
from wgfbench.core.record import Record, Score

# Past this share of the target's own spread, the iid row's w2 leaves no room to tell samplers apart.
W2_BLIND = 0.4


@dataclass
class Outcome:
    """How a row did. In each array, entry 0 is what was observed, and the others are resamples of its seeds."""

    n_seeds: int
    median: float  # of the ranking metric at the end; a failed seed counts as infinitely bad
    loss: np.ndarray  # the same, signed so that less is better, and capped at the metric's ceiling
    cost: np.ndarray  # to solve: infinite if unsolved, and NaN if solved at a cost that is not known
    seconds: np.ndarray  # likewise

    @property
    def solved(self) -> bool:
        return not np.isinf(self.cost[0])


@dataclass(eq=False)
class Row:
    """One method on one problem, over its seeds."""

    name: str
    method: str  # its name across problems, which leaves out the values that tuning found on this one
    records: list[Record]
    outcome: Outcome | None = None  # None if the table's ranking metric does not judge it
    rank: Rank | None = None

    @property
    def first(self) -> Record:
        """A record that speaks for the row: one that ran, if any did."""
        return next((record for record in self.records if record.curve), self.records[0])

    @cached_property
    def settings(self) -> dict[str, Any]:
        return described(self.first)

    @cached_property
    def ok(self) -> list[Record]:
        return [record for record in self.records if record.status == "ok"]

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(record.status for record in self.records)

    @property
    def failures(self) -> int:
        return self.counts["diverged"] + self.counts["error"]

    @property
    def is_skipped(self) -> bool:
        return self.counts["skipped"] == len(self.records)

    @property
    def is_baseline(self) -> bool:
        return self.first.is_baseline

    @property
    def is_rival(self) -> bool:
        """The iid row and samplers that use the target's own draws are shown, but compete with nothing."""
        return not (self.is_baseline or any(record.uses_draws for record in self.records))

    def curves(self, column: str) -> dict[int, np.ndarray]:
        """A cost or a metric at each checkpoint, for each seed that ended well."""
        return {record.seed: np.array(values, float) for record in self.ok if (values := series(record, column))}

    def finals(self, column: str) -> dict[int, float]:
        ends = {record.seed: values[-1] for record in self.ok if (values := series(record, column))}
        return {seed: value for seed, value in ends.items() if value is not None and math.isfinite(value)}

    @property
    def error_part(self) -> str | None:
        """The part that sets the final `error` on most seeds; of two as common, the one on the worse seed."""
        errors = self.finals("error")
        scored = sorted((record for record in self.ok if record.seed in errors), key=lambda r: -errors[r.seed])
        counts = Counter(parts[-1] for parts in map(error_parts, scored) if parts)
        return counts.most_common(1)[0][0] if counts else None

    @property
    def pooled_error(self) -> float:
        """NaN unless it was taken from exactly the seeds that ended well."""
        seeds = sorted(record.seed for record in self.ok)
        for record in sorted(self.records, key=lambda record: -record.created):
            pooled = record.pooled
            if pooled and pooled.value is not None and sorted(pooled.seeds) == seeds and "error" in record.scores:
                return pooled.value
        return math.nan

    @property
    def effective_draws_per_gradient(self) -> float:
        """For chains. The divisor is the whole cost, so warm-up and evaluations of the density count."""
        costs = self.finals("cost")
        draws = {r.seed: r.effective_draws for r in self.ok if r.effective_draws is not None and costs.get(r.seed)}
        return sum(draws.values()) / sum(costs[seed] for seed in draws) if draws else math.nan


@dataclass
class Table:
    """All methods on one problem."""

    name: str
    rows: list[Row]
    records: list[Record]
    repeat_of: str  # its name without the split
    refuter: Row | None  # one whose cloud shows that the reference is wrong, even if it is not among the rows shown
    metrics: list[str] = field(init=False)

    def __post_init__(self) -> None:
        self.metrics = metric_names(self.records)
        if self.w2_is_blind:
            self.metrics.sort(key=lambda name: name == "w2")

    def fact(self, key: str) -> Any:
        """A field of the first record that has it set."""
        return next((value for record in self.records if (value := getattr(record, key))), None)

    def scores(self, metric: str | None) -> list[Score]:
        return [record.scores[metric] for record in self.records if metric in record.scores]

    @property
    def n_particles(self) -> int:
        return self.records[0].problem_settings["n_particles"]

    @property
    def track(self) -> str | None:
        return self.records[0].problem_settings.get("track")

    @cached_property
    def yardstick(self) -> str | None:
        """The metric that should rank this problem."""
        return "error" if any(record.ranking == "error" for record in self.records) else self.fact("ranking")

    @cached_property
    def ranking(self) -> str | None:
        """The metric that does rank it: none if the yardstick has no values, or the reference is refuted."""
        return self.yardstick if self.yardstick in self.metrics and not self.refuter else None

    @cached_property
    def is_protocol_1(self) -> bool:
        return self.yardstick != "error" and {record.protocol for record in self.records if record.ranking} == {1}

    def sign(self, metric: str | None) -> int:
        """What turns a metric into a loss."""
        return -1 if any(score.higher_is_better for score in self.scores(metric)) else 1

    @cached_property
    def ranking_sign(self) -> int:
        return self.sign(self.ranking)

    def ceiling(self, metric: str | None) -> float:
        """A metric's values from here up say only that a cloud is far off, and count as equal."""
        return next((score.ceiling for score in self.scores(metric) if score.ceiling), np.inf)

    @cached_property
    def ranking_ceiling(self) -> float:
        return self.ceiling(self.ranking)

    def baseline(self, metric: str) -> list[float]:
        return [value for row in self.rows if row.is_baseline for value in row.finals(metric).values()]

    @cached_property
    def w2_is_blind(self) -> bool:
        values, spread = self.baseline("w2"), self.fact("spread")
        return bool(values and spread and np.mean(values) > W2_BLIND * spread)

    @cached_property
    def timings_compare(self) -> bool:
        return timings_compare(self.records)

    @cached_property
    def winner(self) -> Row | None:
        """The row whose rank's interval holds first place alone, if it has a rival."""
        ranks = [(row, row.rank) for row in self.rows if row.rank]
        return next((row for row, rank in ranks if rank.high == 1 and len(ranks) > 1), None)


def is_timed(record: Record) -> bool:
    return record.source == "sampler" and record.curve is not None and math.isfinite(record.curve.seconds[-1])


def timings_compare(records: Sequence[Record]) -> bool:
    timed = list(filter(is_timed, records))
    return len({record.hardware for record in timed}) <= 1 and not any(record.side_by_side for record in timed)


def tables(records: Sequence[Record]) -> list[Table]:
    problems, names = labels(records)
    methods = method_labels([without_tuned_values(r) for r in {(r.problem, r.row): r for r in records}.values()])
    unsplit = problem_labels_without(records, SPLIT)
    found = []
    for problem, own in grouped(sorted(records, key=lambda r: r.seed), lambda r: r.problem).items():
        by_row = grouped(own, lambda r: r.row).items()
        rows = [Row(names[problem, row], methods[problem, row], seeds) for row, seeds in by_row]
        rows.sort(key=lambda row: in_order(row.name))
        refuter = next((row for row in rows if any(record.refutation for record in row.records)), None)
        found.append(Table(problems[problem], rows, own, unsplit[problem], refuter))
    return sorted(found, key=lambda table: in_order(table.name))


def without_tuned_values(record: Record) -> Record:
    tuned = {f"sampler.{key}" for key in record.tuning.keys} if record.tuning else set()
    return replace(record, settings={key: value for key, value in record.settings.items() if key not in tuned})
