"""The tables that span problems."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd

from wgfbench.analysis.profiles import CHEAPEST, DEAREST, attempts, by_problem, counted, overall
from wgfbench.analysis.quantities import OF_ALL_SEEDS, OF_SURVIVORS, TWO_SIDED, caveat, sign
from wgfbench.analysis.rows import Row, Table
from wgfbench.analysis.splits import repeats, splits_frame
from wgfbench.analysis.tracks import by_track
from wgfbench.core.groups import grouped
from wgfbench.report.cells import SIGNS, Cell, Sheet, embolden, plain, rank_cell, sheet, short_number, with_margin
from wgfbench.report.layout import ALL_COLUMNS, TEXT_COLUMNS, Layout
from wgfbench.report.notes import mark_notes, marks
from wgfbench.report.sheets import heading

MAX_DUELLISTS = 24
TITLES = {"final_median": "Final score", "cost_to_solve": "Cost to solve"}


def across_sheets(tables: Sequence[Table], layout: Layout) -> list[Sheet]:
    found = []
    for own in by_track(tables).values():
        if len(repeats(own)) > 1:
            found += [overall_sheet(own), *(in_track(grid, own) for grid in problem_sheets(own, layout) if grid.rows)]
        found += split_sheets(own, layout)
    return found


def in_track(one: Sheet, tables: Sequence[Table]) -> Sheet:
    """Titled for the track of the leaderboard that these tables are in, if any."""
    return one._replace(title=f"{one.title} ({tables[0].track})") if tables[0].track else one


def overall_sheet(tables: Sequence[Table]) -> Sheet:
    frame, methods = overall(tables), _methods(tables)
    all_ran = (frame["ran"] == frame["problems"]).all()
    lines = [
        {
            "sampler": Cell(row["method"] + marks(methods[row["method"]])),
            "rank": rank_cell(row["rank"], row["rank_low"], row["rank_high"]),
            "score": Cell() if math.isnan(row["score"]) else Cell(f"{row['score']:.3f}", row["score"]),
            "95% interval": _range(row["score_low"], row["score_high"]),
            "solved": Cell(f"{row['solved']:.3g} of {row['problems']}", row["solved"]),
            "ran": Cell() if all_ran else Cell(f"{row['ran']:.3g}", row["ran"]),
        }
        for row in frame.to_dict("records")
    ]
    embolden(lines, "score", sign=-1)
    shown = [row for method in frame["method"] for row in methods[method]]
    return in_track(sheet("Overall", lines, [*_overall_notes(tables, frame), *mark_notes(shown)]), tables)


def _range(low: float, high: float) -> Cell:
    return Cell() if math.isnan(low) else Cell(f"{low:.3f} to {high:.3f}", low)


def _overall_notes(tables: Sequence[Table], frame: pd.DataFrame) -> Iterator[str]:
    if frame.empty:
        yield "No overall score: it needs methods that are ranked by error."
        return
    yield (
        f"The score is the share of problems solved, averaged over budgets from {CHEAPEST:g} to {DEAREST:,.0f} per "
        "particle on a log scale. Equal scores are ordered by their final errors."
    )
    if len(repeats(counted(tables))) < len(counted(tables)):
        yield "The splits of a problem count as one problem together."
    if absent := list(frame["method"][frame["ran"] < frame["problems"]]):
        yield f"A problem that was skipped or not run counts as unsolved: see 'ran' for {', '.join(absent)}."
    if unknown := list(frame["method"][frame["score"].isna()]):
        yield f"No score, as the cost is not known: {', '.join(unknown)}."
    if single := list(frame["method"][frame["score"].notna() & frame["rank"].isna()]):
        yield f"No rank, as one seed on some problem gives no interval: {', '.join(single)}."
    costs = {method: [a.spent("cost_per_particle")[0] for a in own] for method, own in attempts(tables)[0].items()}
    if late := [method for method, own in costs.items() if any(DEAREST < cost < math.inf for cost in own)]:
        yield f"A problem solved only past the last budget adds nothing to the score of {', '.join(late)}."
    if others := [table.name for table in tables if table.ranking != "error"]:
        yield f"Left out, as they are not ranked by error: {', '.join(others)}."


def problem_sheets(tables: Sequence[Table], layout: Layout = ALL_COLUMNS) -> list[Sheet]:
    """Methods by problems: what they score at the end and what solving costs, or else each column that is chosen."""
    columns = ["final_median", "cost_to_solve"] if layout.columns is None else layout.columns
    return [_problem_sheet(tables, column, layout) for column in columns if column not in TEXT_COLUMNS]


def _problem_sheet(tables: Sequence[Table], column: str, layout: Layout) -> Sheet:
    frame, methods = by_problem(tables, column), _methods(tables)
    problems = {name: own for name, own in repeats(tables).items() if name in frame}
    headings = {name: _problem_heading(name, own, column) for name, own in problems.items()}
    if_infinite = "unsolved" if column.endswith("_to_solve") else "failed"
    lines = {
        method: {"sampler": Cell(method + marks(methods[method]))}
        | {headings[name]: _grid_cell(values[name], if_infinite) for name in problems}
        for method, values in frame.to_dict("index").items()
    }
    rivals = [line for method, line in lines.items() if all(row.is_rival for row in methods[method])]
    for name, own in problems.items():
        if not _misleads(own, column):
            embolden(rivals, headings[name], sign(own[0], column), own[0].ceiling(column))
    title = layout.labels.get(column, TITLES.get(column, heading(tables[0], column).removeprefix("median ")))
    notes = [*_problem_notes(problems, column), *mark_notes([row for method in lines for row in methods[method]])]
    return sheet(f"{title.replace('†', '').strip('()')} by problem", list(lines.values()), notes)._replace(is_grid=True)


def _methods(tables: Sequence[Table]) -> dict[str, list[Row]]:
    return grouped([row for table in tables for row in table.rows], lambda row: row.method)


def _grid_cell(value: float, if_infinite: str) -> Cell:
    cell = plain(value, if_infinite)
    return cell._replace(brief=SIGNS[if_infinite] if math.isinf(value) else short_number(value)) if cell.text else cell


def _misleads(splits: Sequence[Table], column: str) -> bool:
    """Whether the best value of a column says nothing about which method is best."""
    has_no_best = column in TWO_SIDED or column.startswith(("n_", "sampler."))
    return has_no_best or any(caveat(table, column) for table in splits)


def _problem_heading(name: str, splits: Sequence[Table], column: str) -> str:
    """With the metric that ranks the problem, if that is not `error`, or with what is wrong with its values."""
    if column == "final_median" and splits[0].ranking != "error":
        return f"{name}: {splits[0].ranking}"
    warning = next(filter(None, (caveat(table, column) for table in splits)), "")
    return f"{name}: {warning or column}" if warning or name == "sampler" else name


def _problem_notes(problems: dict[str, list[Table]], column: str) -> Iterator[str]:
    if column == "final_median":
        yield "The median over seeds of error, or of the metric that a column names. A failed seed counts as the worst."
    elif column not in (*OF_ALL_SEEDS, *OF_SURVIVORS):
        yield "The median over seeds. A failed seed counts as the worst."
    if any(len(splits) > 1 for splits in problems.values()):
        yield "Splits give their median."
    yield "An empty cell is a pair that was skipped or not run, or whose value is not known."


def split_sheets(tables: Sequence[Table], layout: Layout = ALL_COLUMNS) -> list[Sheet]:
    """For each repeated problem, its metrics over the splits."""
    averages = grouped(splits_frame(tables).to_dict("records"), lambda row: row["problem"])
    found = []
    for problem, splits in repeats(tables).items():
        scored = list(dict.fromkeys(metric for table in splits for metric in table.metrics))
        metrics = [name for name in layout.columns or scored if name in scored]
        if problem not in averages or not metrics:
            continue
        methods = _methods(splits)
        lines = {row["method"]: _split_cells(row, metrics, len(splits)) for row in averages[problem]}
        rivals = [
            line for name, line in lines.items() if all(row.is_rival and not row.failures for row in methods[name])
        ]
        for metric in metrics:
            if not _misleads(splits, metric):
                embolden(rivals, metric, min(table.sign(metric) for table in splits))
        named = [{"sampler": Cell(method + marks(methods[method]))} | line for method, line in lines.items()]
        note = "Means over the splits ± their standard errors, or over [n] of them. Failed runs are in no mean."
        notes = [note, *mark_notes([row for table in splits for row in table.rows])]
        own = sheet(f"{problem}: {len(splits)} splits", named, notes)
        found.append(own._replace(header=[layout.label(name) if name in metrics else name for name in own.header]))
    return found


def _split_cells(row: dict[Any, Any], metrics: list[str], n_splits: int) -> dict[str, Cell]:
    cells = {"failed runs": plain(row["n_failed"] or None)}
    for metric in metrics:
        cell, count = with_margin(row[metric], row[f"{metric}_se"]), row[f"{metric}_splits"]
        cells[metric] = cell._replace(text=f"{cell.text} [{count:.0f}]") if 0 < count < n_splits else cell
    return cells


def wins_sheet(pairs: Sequence[dict[str, Any]]) -> Sheet:
    duels = [(p["first"], p["second"], p["first_wins"]) for p in pairs if not math.isnan(p["first_wins"])]
    duels += [(second, first, 1 - share) for first, second, share in duels]
    chance = {pair: np.mean([d[2] for d in own]) for pair, own in grouped(duels, lambda d: d[:2]).items()}
    average = {name: np.mean([d[2] for d in own]) for name, own in grouped(duels, lambda d: d[0]).items()}
    names = sorted(average, key=lambda name: -average[name])[:MAX_DUELLISTS]
    rows = [
        [Cell(a), *(Cell(f"{chance[a, b]:.2f}", chance[a, b]) if (a, b) in chance else Cell() for b in names)]
        for a in names
    ]
    note = (
        "The share of shared seeds on which the row's final score beats the column's, averaged over problems, whatever "
        "they cost. A failed seed loses. pairs.csv has each problem's paired intervals."
    )
    return Sheet("Probability that the row beats the column", ["sampler", *names], rows, [note], is_grid=True)
