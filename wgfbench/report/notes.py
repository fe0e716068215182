"""What must be said under a table."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence

from wgfbench.analysis.frame import series
from wgfbench.analysis.rows import Row, Table, is_timed
from wgfbench.analysis.statistics import estimate
from wgfbench.analysis.verdicts import ended_in_warm_up
from wgfbench.core.groups import grouped
from wgfbench.core.record import SOLVED, Record

# Past this many tuned rows, their costs are left to summary.csv.
MAX_ITEMISED = 4
MARKS: dict[str, tuple[Callable[[Record], bool], str]] = {
    "‡": (lambda record: record.uses_draws, "uses exact draws from the target, and is not ranked"),
    "§": (lambda record: record.outdated, "comes from an earlier version of its sampler or target"),
    "¶": (
        lambda record: record.on_host and not record.is_baseline,
        "ran outside JAX: compare its cost, not its seconds",
    ),
}


def marks(rows: Sequence[Row]) -> str:
    """Those that follow the name of a method with these rows."""
    ran = [row.first for row in rows if not row.is_skipped]
    return "".join(mark for mark, (applies, _) in MARKS.items() if any(map(applies, ran)))


def mark_notes(rows: Sequence[Row]) -> Iterator[str]:
    for mark in marks(rows):
        whose = f": {_names(row for row in rows if mark in marks([row]))}" if mark == "§" else ""
        yield f"{mark} {MARKS[mark][1]}{whose}."


def _names(rows: Iterable[Row]) -> str:
    return ", ".join(dict.fromkeys(row.name for row in rows))


def _seeds(records: Sequence[Record]) -> str:
    numbers = ", ".join(str(record.seed) for record in records)
    return f"seeds {numbers}" if len(records) > 1 else f"seed {numbers}"


def _count(seeds: int) -> str:
    return "1 seed" if seeds == 1 else f"{seeds} seeds"


def notes(table: Table) -> list[str]:
    own = [note for record in table.records for note in record.notes]
    caveats = [score.caveat for record in table.records for score in record.scores.values() if score.caveat]
    verdict = [*_basis(table), *_leaders(table), *_unranked(table), *_costs(table)]
    context = [*_remarks(table), *_marks(table), *_published(table), *_tuning(table), *_skips(table)]
    return list(dict.fromkeys([*verdict, *own, *caveats, *_gaps(table), *context]))


def _basis(table: Table) -> Iterator[str]:
    """What ranks this table, if that is not `error`."""
    if refuter := table.refuter:
        how = next(record.refutation for record in refuter.records if record.refutation).rstrip(".")
        yield (
            f"No ranks, and no part in the overall score: a cloud of {refuter.name} shows that the reference is wrong. "
            f"{how[0].upper()}{how[1:]}."
        )
    elif table.yardstick and not table.scores(table.yardstick):
        yield f"No ranks: they need {table.yardstick}, which is not among the metrics asked for."
    elif table.yardstick and not table.ranking:
        yield f"No ranks: they need {table.yardstick}, which has no values."
    elif table.is_protocol_1 and table.ranking == "mmd":
        yield "These runs are of protocol 1 and have no error, so final mmd ranks them, whatever they cost."
    elif table.ranking and table.ranking != "error":
        yield f"With no reference, this table ranks predictions ({table.ranking}), not sampling."
    elif not table.yardstick and any(row.ok for row in table.rows):
        yield "No ranks: there is neither a reference nor a held-out score."


def _leaders(table: Table) -> Iterator[str]:
    ranked = [(row, row.rank, row.outcome) for row in table.rows if row.rank and row.outcome]
    if len(ranked) < 2:
        return
    if table.ranking == "error" and not any(outcome.solved for _, _, outcome in ranked):
        yield f"No ranked method reaches a median error of {SOLVED:g}, so final error ranks them."
    contenders = [row for row, rank, _ in ranked if rank.low == 1]
    if table.winner:
        yield f"{table.winner.name} is first, beyond noise."
    elif len(contenders) > 1:
        yield f"No winner: {_names(contenders)} may each be first."
    else:
        yield f"No winner: {_names(contenders)} is first, but within noise."


def _unranked(table: Table) -> Iterator[str]:
    rivals = [row for row in table.rows if row.is_rival and not row.is_skipped]
    if single := [row for row in rivals if row.outcome and row.outcome.n_seeds == 1]:
        yield f"Not ranked, as one seed cannot be told from noise: {_names(single)}."
    if table.ranking and (bare := [row for row in rivals if not row.outcome]):
        yield f"Not ranked, as they have no {table.ranking}: {_names(bare)}."
    if warming := [row for row in rivals if any(map(ended_in_warm_up, row.ok))]:
        yield f"A run that ends during its warm-up has no score, and counts as failed: {_names(warming)}."


def _costs(table: Table) -> Iterator[str]:
    rivals = [row for row in table.rows if row.is_rival]
    if unknown := [row for row in rivals if row.rank and row.outcome and math.isnan(row.outcome.cost[0])]:
        yield f"Solved at an unknown cost, so ranked by error, after any whose cost is known: {_names(unknown)}."
    if stopped := _stopped_early(table):
        yield f"Unsolved, but on under half a rival's budget: {_names(stopped)}. max_grad_evals gives all the same."
    if declared := [row for row in rivals if row.finals("grad_evals") and _declares_its_cost(row)]:
        yield f"The cost is declared, not measured: {_names(declared)}."


def _stopped_early(table: Table) -> list[Row]:
    spent = [(row, estimate(costs.values()).mean) for row in table.rows if row.rank and (costs := row.finals("cost"))]
    most = max((cost for _, cost in spent), default=0)
    unsolved = [row for row, cost in spent if cost < most / 2 and row.outcome and not row.outcome.solved]
    return unsolved if table.ranking == "error" else []


def _declares_its_cost(row: Row) -> bool:
    return row.first.source == "outside" or (row.first.protocol == 1 and not row.finals("density_evals"))


def _gaps(table: Table) -> Iterator[str]:
    """Why a row lacks a metric's values: all of them, or those of some checkpoints or seeds."""
    gaps = [
        ((score.reason, _has_values(row, metric)), metric, row)
        for row in table.rows
        for record in row.records
        for metric, score in record.scores.items()
        if score.reason and not score.failed
    ]
    for (reason, is_partial), own in grouped(gaps, lambda gap: gap[0]).items():
        metrics = list(dict.fromkeys(metric for _, metric, _ in own))
        whose = f" for {_names(row for _, _, row in own)}" if set(metrics) & set(table.metrics) else ""
        listed = ", ".join(metrics)
        lack = f"Some values of {listed} are missing" if is_partial else f"No values of {listed}"
        yield f"{lack}{whose}: {reason.rstrip('.')}."


def _has_values(row: Row, metric: str) -> bool:
    return any(value is not None for record in row.records for value in series(record, metric) or [])


def _remarks(table: Table) -> Iterator[str]:
    """What runs that ended well have to say. A row's seeds differ only in their figures, so one speaks for them."""
    for row in table.rows:
        if remarked := [record for record in row.ok if record.reason]:
            alike = len({record.reason for record in remarked}) == 1
            which = _seeds(remarked) if alike else f"{_seeds(remarked[:1])} ({len(remarked) - 1} more in runs.csv)"
            yield f"{row.name}, {which}: {remarked[0].reason.rstrip('.')}."


def _marks(table: Table) -> Iterator[str]:
    for metric in table.metrics:
        ceiling = table.ceiling(metric)
        if far := [row for row in table.rows if max(row.finals(metric).values(), default=0) >= ceiling]:
            yield f"Far from the target, where {metric} over {ceiling:.2f} counts as equal: {_names(far)}."
    if table.w2_is_blind:
        share = sum(table.baseline("w2")) / len(table.baseline("w2")) / table.fact("spread")
        yield f"(w2) rewards collapse here: exact draws score {share:.0%} of the target's spread. Read sliced_w2."
    yield from mark_notes(table.rows)
    if not table.timings_compare:
        timed = [(_place(record), row) for row in table.rows for record in row.ok if is_timed(record)]
        places = grouped(timed, lambda pair: pair[0])
        where = [f"{_names(row for _, row in own)} on {place}" for place, own in places.items()]
        yield f"† Seconds were not all taken alone on one machine: {'; '.join(where)}."


def _place(record: Record) -> str:
    return f"{record.hardware}, side by side" if record.side_by_side else record.hardware


def _published(table: Table) -> Iterator[str]:
    rows = [row for row in table.rows if row.first.published]
    if 0 < len(rows) < len(table.rows):
        here = _names(row for row in table.rows if not row.first.published)
        yield f"Run here: {here}. The other rows are those of the published {rows[0].first.published}."
        if others := {r.hardware for row in rows for r in row.ok if not (is_timed(r) or row.is_baseline)}:
            yield f"Their seconds are left out, as they were taken on other hardware: {'; '.join(sorted(others))}."


def _tuning(table: Table) -> Iterator[str]:
    tuned = [(row, row.first.tuning) for row in table.rows if row.first.tuning]
    if len(tuned) > MAX_ITEMISED:
        for (trials, seeds), own in grouped(tuned, lambda pair: (pair[1].trials, pair[1].seeds)).items():
            yield f"Tuned in {trials} trials of {_count(seeds)}: {_names(row for row, _ in own)}."
        if edges := [row for row, tuning in tuned if tuning.on_edge]:
            yield f"The tuned value lay on the edge of the search: {_names(edges)}."
    else:
        for row, tuning in tuned:
            beside = " side by side" if tuning.side_by_side else ""
            seconds = "" if math.isnan(tuning.seconds) else f", {tuning.seconds:.3g} s{beside}"
            edge = f"; {', '.join(tuning.on_edge)} lay on the edge of the search" if tuning.on_edge else ""
            yield (
                f"{row.name} was tuned in {tuning.trials} trials of {_count(tuning.seeds)} "
                f"({tuning.grad_evals:.3g} gradient evaluations{seconds}){edge}."
            )
    untuned = [row for row in table.rows if row.ok and not (row.first.tuning or row.is_baseline)]
    if tuned and untuned:
        yield f"Not tuned: {_names(untuned)}."


def _skips(table: Table) -> Iterator[str]:
    skipped = [(record.reason, row) for row in table.rows for record in row.records if record.status == "skipped"]
    for why, own in grouped(skipped, lambda pair: pair[0]).items():
        if not (why.startswith("no reference") and table.fact("notes")):
            yield f"Skipped {_names(row for _, row in own)}: {why.rstrip('.')}."


def failures(tables: Sequence[Table]) -> Iterator[str]:
    """Runs that failed, and metrics that did. A divergence's reason differs from seed to seed, so one is given."""
    for table in tables:
        for row in table.rows:
            where = f"{row.name} on {table.name}"
            if diverged := [record for record in row.records if record.status == "diverged"]:
                yield f"diverged: {where}, {_seeds(diverged)}: {diverged[0].reason}"
            errors = [record for record in row.records if record.status == "error"]
            for reason, own in grouped(errors, lambda record: record.reason).items():
                yield f"error: {where}, {_seeds(own)}: {reason}"
        faults = [
            (metric, score.reason, row)
            for row in table.rows
            for record in row.records
            for metric, score in record.scores.items()
            if score.failed
        ]
        for (metric, reason), same in grouped(faults, lambda fault: fault[:2]).items():
            yield f"error: the metric {metric} on {table.name}, for {_names(row for *_, row in same)}: {reason}"
