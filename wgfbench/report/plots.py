"""A report's plot files. Drawing is slow, so a figure is drawn again only when its records have changed."""

import json
import re
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wgfbench.analysis.profiles import counted
from wgfbench.analysis.rows import Table
from wgfbench.analysis.splits import repeats
from wgfbench.core.digests import PACKAGE, digest, file_digest
from wgfbench.core.files import replacing, write_text

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# Drawing takes about a tenth of a second for each row of a table, and four rows' time for the table itself.
MAX_PLOTTED = 110

type Figures = dict[str, Figure | None]


class Plots(NamedTuple):
    """PNG files."""

    profiles: list[Path]
    by_table: dict[str, list[Path]]  # only the tables that have been drawn


def write_plots(tables: Sequence[Table], folder: Path, all_plots: bool) -> Plots:
    """Draw the profiles, and the most recently run problems."""
    index = folder / ".index.json"
    before = json.loads(index.read_text()) if index.exists() else {}
    now: dict[str, list[str]] = {}
    code = [
        file_digest(path) for package in ("analysis", "report") for path in sorted((PACKAGE / package).glob("*.py"))
    ]
    stamps = {table.name: _stamp(table) for table in tables}

    def drawn(key: str, draw: Callable[[], Figures], work: int) -> list[Path] | None:
        if key in before and all((folder / name).exists() for name in before[key]):
            now[key] = before[key]
        elif all_plots or work <= MAX_PLOTTED:
            now[key] = _save(draw, folder)
        else:
            return None
        return [folder / name for name in now[key] if name.endswith(".png")]

    profiles = None
    if len(repeats(counted(tables))) > 1:
        profiles = drawn(digest(stamps, code), partial(_profiles, tables), work=1)
    by_table, work = {}, 0
    for table in sorted(tables, key=lambda table: -max(record.created for record in table.records)):
        work += min(len(table.rows), 28) + 4
        files = drawn(digest(stamps[table.name], code), partial(_figures, table), work)
        if files is not None:
            by_table[table.name] = files
    # Figures of results that are no longer shown go; files that this code did not draw stay.
    kept = {name for names in now.values() for name in names}
    for name in {name for names in before.values() for name in names} - kept:
        (folder / name).unlink(missing_ok=True)
    write_text(index, json.dumps(now))
    return Plots(profiles or [], by_table)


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

    return {"profiles": profiles_figure(tables)}


def _figures(table: Table) -> Figures:
    from wgfbench.report.clouds import particles_figure, predictive_figure, read_sketches
    from wgfbench.report.curves import curves_figure

    stem = re.sub(r"\W+", "_", table.name)[:80].strip("_")
    stem += "" if stem == table.name else f"_{digest(table.name)[:4]}"
    sketches = read_sketches(table)
    return {
        f"{stem}_curves": curves_figure(table),
        f"{stem}_particles": particles_figure(table, sketches),
        f"{stem}_predictive": predictive_figure(table, sketches),
    }


def _save(draw: Callable[[], Figures], folder: Path) -> list[str]:
    from wgfbench.report.style import theme

    names = []
    with theme(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        for stem, figure in draw().items():
            if figure is None:
                continue
            for suffix in ("png", "pdf"):
                names.append(f"{stem}.{suffix}")
                with replacing(folder / names[-1]) as file:
                    figure.savefig(file, format=suffix, dpi=130)
    return names
