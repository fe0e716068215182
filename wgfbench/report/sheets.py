"""One problem's table, with the verdict first."""

from wgfbench.analysis.quantities import TWO_SIDED, final
from wgfbench.analysis.rows import Row, Table
from wgfbench.analysis.statistics import estimate
from wgfbench.report.cells import Cell, Sheet, embolden, mean_over_seeds, plain, rank_cell, sheet
from wgfbench.report.layout import ALL_COLUMNS, Layout
from wgfbench.report.notes import marks, notes

# These stand next to the verdict, and other metrics after the seconds and the cost.
LEADING = ("error", "mmd", "w2")
HEADINGS = {
    "cost_to_solve": "cost to solve",
    "error_part": "worst part",
    "pooled_error": "pooled error",
    "effective_draws_per_gradient": "draws per gradient",
    "step_size": "step size",
}


def results_sheet(table: Table, layout: Layout = ALL_COLUMNS) -> Sheet:
    rows = [row for row in table.rows if not row.is_skipped]
    lines = [_cells(table, row) for row in rows]
    for column, sign in _directions(table).items():
        # Other columns are of the seeds that ended well, which flatters a row that lost some.
        counts_failures = column.startswith("median ") or column.endswith(" to solve")
        pairs = zip(lines, rows, strict=True)
        rivals = [line for line, row in pairs if row.is_rival and (counts_failures or not row.failures)]
        embolden(rivals, column, sign, table.ceiling(column.removeprefix("median ")))
    if layout != ALL_COLUMNS:
        lines = [_laid_out(table, row, line, layout) for row, line in zip(rows, lines, strict=True)]
    return sheet(_title(table, rows), lines, notes(table))


def seeds_differ(table: Table) -> bool:
    """Whether the means of a table are not all over the same seeds, so that it has to say over how many."""
    rows = [row for row in table.rows if not row.is_skipped]
    return any(row.failures or len(row.records) != len(rows[0].records) for row in rows)


def heading(table: Table, column: str) -> str:
    """What a column of summary.csv is called in this table."""
    if column == "final_median" or column == table.ranking == "error":
        return f"median {table.ranking}"
    timed = {"seconds": _seconds(table), "seconds_to_solve": f"{_seconds(table)} to solve"}
    return (HEADINGS | timed).get(column, metric_column(table, column))


def labelled_heading(table: Table, column: str, layout: Layout) -> str:
    """A label takes the place of the name, but not of the marks that warn."""
    name = heading(table, column)
    if column not in layout.labels:
        return name
    label = layout.labels[column]
    return f"{label}†" if "†" in name else f"({label})" if name == "(w2)" else label


def _laid_out(table: Table, row: Row, cells: dict[str, Cell], layout: Layout) -> dict[str, Cell]:
    if layout.columns is None:
        renamed = {heading(table, column): labelled_heading(table, column, layout) for column in layout.labels}
        return {renamed.get(name, name) if name != "sampler" else name: cell for name, cell in cells.items()}
    chosen = {"sampler": cells["sampler"]}
    for column in [*layout.columns, "seeds"] if seeds_differ(table) else layout.columns:
        if heading(table, column) in cells:
            cell = cells[heading(table, column)]
        else:
            cell = plain(found.value) if (found := final(table, row, column)) else Cell()
        chosen[labelled_heading(table, column, layout)] = cell
    return chosen


def metric_column(table: Table, metric: str) -> str:
    return "(w2)" if metric == "w2" and table.w2_is_blind else metric


def _averaged_metrics(table: Table) -> list[str]:
    """The mean of `error` would only be taken for its median, which is what ranks."""
    return [metric for metric in table.metrics if not metric == table.ranking == "error"]


def _title(table: Table, rows: list[Row]) -> str:
    facts = [f"{table.n_particles:,} particles"]
    counts = {len(row.records) for row in rows}
    if len(counts) == 1:
        facts.append("1 seed" if counts == {1} else f"{counts.pop()} seeds")
    if precisions := {record.precision for record in table.records if record.source == "sampler" and record.precision}:
        facts.append(" and ".join(sorted(precisions)))
    return f"{table.name}: {', '.join(facts)}"


def _seconds(table: Table) -> str:
    return "seconds" if table.timings_compare else "seconds†"


def _cells(table: Table, row: Row) -> dict[str, Cell]:
    metrics = _averaged_metrics(table)
    leading = _means(table, row, [metric for metric in metrics if metric in LEADING])
    others = _means(table, row, [metric for metric in metrics if metric not in LEADING])
    return _verdict(table, row) | leading | _effort(table, row) | others | _settings(row)


def _verdict(table: Table, row: Row) -> dict[str, Cell]:
    outcome = row.outcome
    cost = seconds = Cell()
    if outcome and table.ranking == "error" and not row.is_baseline:
        cost, seconds = plain(outcome.cost[0], "unsolved"), plain(outcome.seconds[0], "-")
        cost = cost if cost.text else Cell("solved")
    return {
        "sampler": Cell(row.name + marks([row])),
        "rank": rank_cell(*row.rank) if row.rank else Cell(),
        "cost to solve": cost,
        f"{_seconds(table)} to solve": seconds,
        f"median {table.ranking}": plain(outcome.median) if outcome else Cell(),
        "worst part": Cell() if row.is_baseline else Cell(row.error_part or ""),
        "pooled error": plain(row.pooled_error),
    }


def _means(table: Table, row: Row, metrics: list[str]) -> dict[str, Cell]:
    return {
        metric_column(table, metric): mean_over_seeds(list(row.finals(metric).values()), len(row.ok))
        for metric in metrics
    }


def _effort(table: Table, row: Row) -> dict[str, Cell]:
    def spent(axis: str) -> Cell:
        return Cell() if row.is_baseline else plain(estimate(row.finals(axis).values()).mean)

    well = f"{len(row.ok)}/{len(row.records)}"
    failures = [f"{row.counts[kind]} {kind}" for kind in ("diverged", "error") if row.counts[kind]]
    return {
        _seconds(table): spent("seconds"),
        "cost": spent("cost"),
        "draws per gradient": plain(row.effective_draws_per_gradient),
        "seeds": Cell(", ".join([well, *failures]), len(row.ok), brief=well),
    }


def _settings(row: Row) -> dict[str, Cell]:
    first = row.first
    tuned = [key for key in first.tuning.keys if key != "step_size"] if first.tuning else []
    return {
        "step size": Cell(f"{first.step_size:g} {first.step_source}", first.step_size) if first.step_size else Cell(),
        "also tuned": Cell(", ".join(f"{key}={first.settings.get(f'sampler.{key}')}" for key in tuned)),
    }


def _directions(table: Table) -> dict[str, int]:
    """The columns that have a best value, each with the sign that makes it the least."""
    if table.refuter:
        return {}
    signs = {"cost to solve": 1, f"median {table.ranking}": table.ranking_sign}
    signs |= {"pooled error": 1, "draws per gradient": -1}
    has_declared_seconds = any(row.first.source == "outside" and row.finals("seconds") for row in table.rows)
    if table.timings_compare and not has_declared_seconds:
        signs["seconds to solve"] = 1
    one_sided = [m for m in _averaged_metrics(table) if m not in TWO_SIDED and metric_column(table, m) != "(w2)"]
    return signs | {metric: table.sign(metric) for metric in one_sided}
