"""Stored studies, as tables, plots or a report."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

import pandas as pd

from wgfbench.analysis.editions import mark_earlier_editions
from wgfbench.analysis.frame import runs_frame
from wgfbench.analysis.names import SWITCHES
from wgfbench.analysis.profiles import by_problem, method_order, overall
from wgfbench.analysis.quantities import quantity_names
from wgfbench.analysis.rows import Table
from wgfbench.analysis.selection import keys_of, listed, relabelled, require_labels, selected
from wgfbench.analysis.splits import repeats
from wgfbench.analysis.summary import runs_of, summary_frame
from wgfbench.analysis.tracks import for_each_track
from wgfbench.analysis.verdicts import ranked_tables
from wgfbench.core.errors import InputError, one_of
from wgfbench.core.files import locked
from wgfbench.core.record import Record
from wgfbench.report.layout import Layout, column_names
from wgfbench.report.page import notebook_html
from wgfbench.report.terminal import results_text
from wgfbench.report.write import write_report
from wgfbench.store.reading import read_records, require_runs
from wgfbench.store.records import Store

if TYPE_CHECKING:
    from matplotlib.figure import Figure

DEFAULT_FOLDER = "results/local"
# A report of only some rows or columns goes here, so that a folder's own report always has all of them.
SELECTION = "selection"

type Names = str | Sequence[str]
type Labels = Mapping[str, str] | None


class Study:
    """The runs in some folders, or in the published "leaderboard". They are read once, at first use.

    The methods choose rows by `target`, `sampler` or any other key, each with one value or a list, and `labels` maps
    the names of problems, methods and columns to what they are to be called.
    """

    _folders: Sequence[str | Path] = ()  # none if it was made of tables
    _is_selection = False
    _scratch: TemporaryDirectory | None = None
    _labels: Mapping[str, str] = MappingProxyType({})

    def __init__(self, *folders: str | Path) -> None:
        self.folder = Path((folders or [DEFAULT_FOLDER])[0]).expanduser().absolute()
        self._folders = folders or (DEFAULT_FOLDER,)
        for folder in self._folders:
            require_runs(folder)

    @classmethod
    def of(cls, tables: Sequence[Table], folder: str | Path | TemporaryDirectory) -> Study:
        """Just these tables of a folder, as a sweep returns them. A temporary folder lasts as long as the study."""
        study = cls.__new__(cls)
        study._scratch = folder if isinstance(folder, TemporaryDirectory) else None
        study.folder = Path(folder.name if isinstance(folder, TemporaryDirectory) else folder)
        study.tables = list(tables)
        return study

    @cached_property
    def tables(self) -> list[Table]:
        return ranked_tables(_records(self._folders))

    @property
    def runs(self) -> pd.DataFrame:
        """A row for each run and checkpoint, as in runs.csv."""
        return runs_of(self.tables)

    @property
    def summary(self) -> pd.DataFrame:
        """A row for each method on each problem, as in summary.csv."""
        return summary_frame(self.tables)

    @property
    def overall(self) -> pd.DataFrame:
        """A row for each method, with its score across problems, as in overall.csv."""
        return for_each_track(overall, self.tables)

    def select(self, labels: Labels = None, **choice: Any) -> Study:
        """The study of the rows chosen, ranked among themselves."""
        study = copy(self)
        require_labels(self.tables, labels or {}, [*column_names(self.tables), *keys_of(self.tables), *SWITCHES])
        study.tables, study._is_selection = relabelled(selected(self.tables, choice), labels or {}), True
        study._labels = {**self._labels, **(labels or {})}
        return study

    def table(self, columns: Names = "final_median", labels: Labels = None, **choice: Any) -> pd.DataFrame:
        """Methods by problems, best first. A cell is a median over seeds, by default of the metric that ranks.

        With a list of metrics or columns of the summary, each problem has a column for each.
        """
        study = self.select(labels, **choice)
        names = [one_of("column", name, quantity_names(study.tables)) for name in listed(columns)]
        frames = {study._labels.get(name, name): by_problem(study.tables, name) for name in names}
        if all(frame.empty for frame in frames.values()):
            raise InputError(f"No row has {' or '.join(names) or 'a column'}. Choose other columns.")
        if isinstance(columns, str):
            return frames.popitem()[1]
        frame = pd.concat(frames, axis=1).swaplevel(axis=1)
        problems = [problem for problem in repeats(study.tables) if problem in frame]
        return frame.loc[[method for method in method_order(study.tables) if method in frame.index], problems]

    def plot(
        self,
        x: str = "cost",
        y: str = "error",
        labels: Labels = None,
        width: str | float | None = None,
        height: float | None = None,
        font_size: float = 8,
        **choice: Any,
    ) -> Figure:
        """A metric or a column of the summary against a swept key, or a metric against cost, seconds or step.

        It has a panel for each problem and a line for each method: medians over seeds, with 95% intervals. `width` is
        "column", "text", "page" or inches.
        """
        from wgfbench.report.charts import Size, chart  # a table is spared the import of Matplotlib

        study = self.select(labels, **choice)
        return chart(study.tables, x, y, study.layout(), Size(width, height, font_size))

    def report(
        self,
        out: str | Path | None = None,
        columns: Names | None = None,
        labels: Labels = None,
        all_plots: bool = False,
        **choice: Any,
    ) -> Path:
        """Write the tables and plots, and return the path of report.html.

        Without `out`, they go into the study's folder, or for only some of its rows or columns, into `selection` there.
        """
        study = self.select(labels, **choice) if labels or choice else self
        if out is None:
            home = Path(DEFAULT_FOLDER).parent if self._scratch else self.folder
            out = home if columns is None and study._is_whole() else home / SELECTION
        folder = Path(out).expanduser()
        # The store is read under the lock, so of two reports into one folder, the later has all that the earlier had.
        with locked(folder / "store" / "report"):
            write_report(study.tables, folder, all_plots, study.layout(columns))
        return folder / "report.html"

    def _is_whole(self) -> bool:
        """Whether it has all that its folder's own report would."""
        if self._is_selection or self._scratch:
            return False
        if self._folders:
            return True
        own = {(record.row, record.seed): record.scores.keys() for table in self.tables for record in table.records}
        stored = Store(self.folder).records()
        return all((r.row, r.seed) in own and r.scores.keys() <= own[r.row, r.seed] for r in stored)

    def layout(self, columns: Names | None = None) -> Layout:
        known = column_names(self.tables)
        chosen = None if columns is None else [one_of("column", name, known) for name in listed(columns)]
        return Layout(chosen, self._labels)

    def __repr__(self) -> str:
        return results_text(self.tables, self.layout())

    def _repr_html_(self) -> str:
        return notebook_html(self.tables, self.layout())


def load(*folders: str | Path, superseded: bool = False) -> pd.DataFrame:
    """The table of `runs.csv` for stored studies; `superseded` adds runs of code or data since edited."""
    return runs_frame(_records(folders or [DEFAULT_FOLDER], superseded))


def report(folders: Sequence[str | Path], out: Path) -> None:
    Study(*folders).report(out)


def _records(folders: Sequence[str | Path], superseded: bool = False) -> list[Record]:
    records = read_records(folders, superseded)
    if earlier := [r for r in records if r.protocol == 1 and r.ranking == "mmd" and r.curve and not r.published]:
        from wgfbench.study.upgrade import add_error  # nothing else here needs JAX

        add_error(earlier)
    if not superseded:
        mark_earlier_editions(records)
    return records
