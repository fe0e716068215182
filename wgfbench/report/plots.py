"""A report's plot files. Drawing is slow, so a figure is drawn again only when its records have changed."""

import json
import re
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from wgfbench.analysis.lines import numeric_swept_keys
from wgfbench.analysis.profiles import counted
from wgfbench.analysis.rows import Table
from wgfbench.analysis.splits import repeats
from wgfbench.analysis.tracks import by_track
from wgfbench.core.digests import PACKAGE, digest, file_digest
from wgfbench.core.files import replacing, write_text
from wgfbench.report.layout import TEXT_COLUMNS, Layout

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# Drawing takes about a tenth of a second for each row of a table, and four rows' time for the table itself.
MAX_PLOTTED = 110
MAX_SWEPT_KEYS = 4
# A title at a fixed height spares Matplotlib from measuring what lies under it.
QUICKER: Any = {"axes.titley": 1.0}

type Figures = dict[str, Figure | None]


class Plots(NamedTuple):
    """PNG files."""

    profiles: list[Path]
    sweeps: list[Path]
    by_table: dict[str, list[Path]]  # only the tables that have been drawn


def write_plots(tables: Sequence[Table], folder: Path, all_plots: bool, layout: Layout) -> Plots:
    """Draw the profiles, each numeric key that is swept, and the most recently run problems."""
    index = folder / ".index.json"
    before = json.loads(index.read_text()) if index.exists() else {}
    now: dict[str, list[str]] = {}
    code = [
        file_digest(path) for package in ("analysis", "report") for path in sorted((PACKAGE / package).glob("*.py"))
    ]
    code.append(digest(layout.columns, dict(layout.labels)))
    stamps = {table.name: _stamp(table) for table in tables}

    def drawn(key: str, draw: Callable[[], Figures], work: int) -> list[Path] | None:
        if key in before and all((folder / name).exists() for name in before[key]):
            now[key] = before[key]
        elif all_plots or work <= MAX_PLOTTED:
            now[key] = _save(draw, folder)
        else:
            return None
        return [folder / name for name in now[key] if name.endswith(".png")]

    profiles = []
    for track, own in by_track(tables).items():
        if len(repeats(counted(own))) > 1:
            profiles += drawn(digest(track, stamps, code), partial(_profiles, own), work=1) or []
    sweeps = []
    for key in numeric_swept_keys(tables)[:MAX_SWEPT_KEYS]:
        sweeps += drawn(digest(key, stamps, code), partial(_sweeps, tables, key, layout), work=1) or []
    by_table, work = {}, 0
    for table in sorted(tables, key=lambda table: -max(record.created for record in table.records)):
        work += min(len(table.rows), 28) + 4
        files = drawn(digest(stamps[table.name], code), partial(_figures, table, layout), work)
        if files is not None:
            by_table[table.name] = files
    # Figures of results that are no longer shown go; files that this code did not draw stay.
    kept = {name for names in now.values() for name in names}
    for name in {name for names in before.values() for name in names} - kept:
        (folder / name).unlink(missing_ok=True)
    write_text(index, json.dumps(now))
    return Plots(profiles, sweeps, by_table)


def _stamp(table: Table) -> str:
    """A record keeps its date when it is scored again, so its metrics' versions count too."""
    runs = [
        (r.row, r.seed, r.created, r.outdated, {name: (s.inputs, s.failed) for name, s in r.scores.items()})
        for r in sorted(table.records, key=lambda r: (r.row, r.seed))
    ]
    return digest(table.name, table.ranking, [(row.name, row.method) for row in table.rows], runs)


# Matplotlib takes a second to import, which a report that draws nothing is spared.
def _profiles(tables: Sequence[Table]) -> Figures:
    from wgfbench.report.profiles import profiles_figure

    return {f"profiles_{tables[0].track}" if tables[0].track else "profiles": profiles_figure(tables)}


def _sweeps(tables: Sequence[Table], key: str, layout: Layout) -> Figures:
    from wgfbench.report.charts import sweep_figure

    chosen = [name for name in layout.columns or [] if name not in TEXT_COLUMNS]
    leading = [table.ranking or table.metrics[0] for table in tables if table.metrics]
    quantities = list(dict.fromkeys(chosen or [*leading, "cost_to_solve"]))
    return {_stem(f"{y}_against_{key.replace('.', '_')}"): sweep_figure(tables, key, y, layout) for y in quantities}


def _stem(name: str) -> str:
    """A file's name, which no other name shares."""
    stem = re.sub(r"\W+", "_", name)[:80].strip("_")
    return stem if stem == name else f"{stem}_{digest(name)[:4]}"


def _figures(table: Table, layout: Layout) -> Figures:
    from wgfbench.report.clouds import particles_figure, predictive_figure, read_sketches
    from wgfbench.report.curves import curves_figure

    stem, sketches = _stem(table.name), read_sketches(table)
    return {
        f"{stem}_curves": curves_figure(table, layout),
        f"{stem}_particles": particles_figure(table, sketches),
        f"{stem}_predictive": predictive_figure(table, sketches),
    }


def _save(draw: Callable[[], Figures], folder: Path) -> list[str]:
    from matplotlib import rc_context

    from wgfbench.report.style import theme

    names = []
    with theme(), rc_context(QUICKER), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        for stem, figure in draw().items():
            if figure is None:
                continue
            for suffix in ("png", "pdf"):
                names.append(f"{stem}.{suffix}")
                with replacing(folder / names[-1]) as file:
                    figure.savefig(file, format=suffix, dpi=130)
    return names
