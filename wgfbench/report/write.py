"""All the files of a report."""

import base64
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import pandas as pd

from wgfbench.analysis.pairs import PAIR_COLUMNS, pairs
from wgfbench.analysis.profiles import by_problem, mean_ranks, overall, profiles
from wgfbench.analysis.rows import Table
from wgfbench.analysis.splits import splits_frame
from wgfbench.analysis.summary import runs_of, summary_frame
from wgfbench.analysis.tracks import by_track, for_each_track
from wgfbench.core.files import write_text
from wgfbench.report.across import across_sheets, in_track, wins_sheet
from wgfbench.report.documents import csv_text, latex, markdown
from wgfbench.report.layout import ALL_COLUMNS, Layout
from wgfbench.report.notes import failures
from wgfbench.report.page import render
from wgfbench.report.plots import write_plots
from wgfbench.report.protocol import legend, protocol, reference
from wgfbench.report.sheets import results_sheet


def write_report(tables: Sequence[Table], out: Path, all_plots: bool = False, layout: Layout = ALL_COLUMNS) -> None:
    """The caller reads the store, and holds its lock."""
    tracks = by_track(tables).values()
    compared = [[pair for table in own for pair in pairs(table)] for own in tracks]
    frames = {
        "runs": runs_of(tables),
        "summary": summary_frame(tables),
        "pairs": pd.DataFrame(list(chain(*compared)), columns=list(PAIR_COLUMNS)),
        "ranks": for_each_track(mean_ranks, tables),
        "overall": for_each_track(overall, tables),
        "profiles": for_each_track(profiles, tables),
        "scores": by_problem(tables).reset_index(allow_duplicates=True),
        "splits": splits_frame(tables),
    }
    for name, frame in frames.items():
        write_text(out / f"{name}.csv", csv_text(frame))

    across = across_sheets(tables, layout)
    results = [results_sheet(table, layout) for table in tables]
    closing = [in_track(sheet, own) for sheet, own in zip(map(wins_sheet, compared), tracks, strict=True) if sheet.rows]
    with_failures = [
        sheet._replace(notes=[*sheet.notes, *failures([table])]) for table, sheet in zip(tables, results, strict=True)
    ]
    method = protocol(tables)
    write_text(out / "tables.md", markdown(across + with_failures + closing, method))
    write_text(out / "tables.tex", latex(across + with_failures + closing, method))

    plots = write_plots(tables, out / "figures", all_plots, layout)
    problems = [
        {
            "name": table.name,
            "sheet": sheet,
            "reference": reference(table),
            "failures": list(failures([table])),
            "plotted": table.name in plots.by_table,
            "images": _embedded(plots.by_table.get(table.name, [])),
        }
        for table, sheet in zip(tables, results, strict=True)
    ]
    parts = {"across": across, "problems": problems, "closing": closing}
    parts |= {"profiles": _embedded(plots.profiles), "sweeps": _embedded(plots.sweeps)}
    write_text(out / "report.html", render("page.html", legend=legend(tables), protocol=method, **parts))


def _embedded(images: list[Path]) -> dict[str, str]:
    return {path.stem: base64.b64encode(path.read_bytes()).decode() for path in images}
