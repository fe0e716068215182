"""Tables on the terminal."""

import io
import sys
from collections.abc import Sequence
from pathlib import Path

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from wgfbench.analysis.rows import Table
from wgfbench.analysis.splits import repeats
from wgfbench.analysis.tracks import by_track
from wgfbench.core.digests import shipped
from wgfbench.report.across import overall_sheet, split_sheets
from wgfbench.report.cells import Cell, Sheet
from wgfbench.report.layout import ALL_COLUMNS, Layout
from wgfbench.report.notes import failures
from wgfbench.report.protocol import legend
from wgfbench.report.sheets import heading, labelled_heading, metric_column, results_sheet, seeds_differ

WIDTH = 100
GAP = 2
# A longer name is folded, if that makes room for what every table shows.
MIN_NAME_WIDTH = 16
# A table with no more than this many other metrics has had them chosen, by the user or by the lack of a reference.
FEW_METRICS = 3
ASCII_RULE = box.Box(str(box.SIMPLE_HEAD).replace("─", "-"), ascii=True)
ASCII_MARKS = str.maketrans(
    {"±": "+/-", "×": "x", "†": "+", "‡": "++", "§": "^", "¶": "*", "–": "-", "−": "-", "’": "'"}
)


class _Screen:
    """Standard output, which may not be UTF-8. Text is made printable first, so that columns still line up."""

    def __init__(self, width: int, file: io.StringIO | None = None) -> None:
        self.file = file
        self.console = Console(
            file=file,
            color_system="auto" if file is None else None,  # Jupyter asks for colour, even in a string
            highlight=False,
            markup=False,
            emoji=False,
            force_jupyter=False,
        )
        self.console.width = min(width, self.console.width) if sys.stdout.isatty() else width

    def text(self, text: str, style: str = "") -> Text:
        encoding = self.console.encoding
        marked = text.translate(ASCII_MARKS) if self.console.options.ascii_only else text
        return Text(marked.encode(encoding, "backslashreplace").decode(encoding), style)

    def show(self, content: Text | Grid) -> None:
        with self.console.capture() as captured:
            self.console.print(content)
        print("\n".join(line.rstrip() for line in captured.get().splitlines()), file=self.file)

    def say(self, text: str, style: str = "") -> None:
        self.show(self.text(text, style))


def print_results(tables: Sequence[Table], layout: Layout = ALL_COLUMNS) -> None:
    _print_results(_Screen(WIDTH), tables, layout)


def results_text(tables: Sequence[Table], layout: Layout) -> str:
    file = io.StringIO()
    _print_results(_Screen(WIDTH, file), tables, layout)
    return file.getvalue().rstrip()


def _print_results(screen: _Screen, tables: Sequence[Table], layout: Layout) -> None:
    for table in tables:
        sheet = results_sheet(table, layout)
        renamed = {heading(table, column): labelled_heading(table, column, layout) for column in layout.labels}
        always, wanted = ([renamed.get(name, name) for name in names] for names in _priorities(table))
        _print_sheet(screen, sheet, *((always, wanted) if layout.columns is None else (["seeds"], sheet.header)))
    for sheet in split_sheets(tables, layout):
        always = ["failed runs", *(str(table.yardstick) for table in tables), *_held_out(tables)]
        wanted = [*map(layout.label, ["mmd", "w2"]), *sheet.header]
        _print_sheet(screen, sheet, list(map(layout.label, always)), wanted)
    for sheet in [overall_sheet(own) for own in by_track(tables).values() if len(repeats(own)) > 1]:
        _print_sheet(screen, sheet, sheet.header, wanted=[])
    screen.say(legend(tables), "dim")
    for line in failures(tables):
        screen.say(line, "red" if line.startswith("error") else "yellow")


def _held_out(tables: Sequence[Table]) -> list[str]:
    """The scores on test data, which are what a paper quotes of a regression or a classifier."""
    return list(dict.fromkeys(metric for table in tables for metric in table.metrics if metric.startswith("test_")))


def _priorities(table: Table) -> tuple[list[str], list[str]]:
    """The columns that every table shows, and those that it shows if they fit, most wanted first."""
    always = ["rank", "cost to solve", f"median {table.ranking}", "error", "mmd", "w2", "(w2)", "seconds", "seconds†"]
    if seeds_differ(table):
        always.append("seeds")
    others = [name for metric in table.metrics if (name := metric_column(table, metric)) not in always]
    own = [name for name in others if not (shipped("conf") / "metric" / f"{name}.yaml").exists()]
    chosen = others if len(others) - len(own) <= FEW_METRICS else own
    chosen = [name for name in [*own, *_held_out([table]), *chosen] if name != table.ranking]
    in_place_of_w2 = ["sliced_w2"] if table.w2_is_blind else []
    verdict = ["worst part", "seconds to solve", "seconds† to solve"]
    return always, [*chosen, *verdict, *in_place_of_w2, "step size", "also tuned", "pooled error", "cost", *others]


def _print_sheet(screen: _Screen, sheet: Sheet, always: list[str], wanted: list[str]) -> None:
    def shown(cell: Cell) -> Text:
        return screen.text(cell.brief or cell.text, "bold" if cell.bold else "")

    screen.say(sheet.title, "bold")
    if sheet.rows:
        columns = {name: [shown(row[index]) for row in sheet.rows] for index, name in enumerate(sheet.header)}
        headings = {name: screen.text(_on_two_lines(name)) for name in columns}
        widths = {
            name: max(cell_len(line) for text in (headings[name], *cells) for line in text.plain.split("\n"))
            for name, cells in columns.items()
        }
        kept = _fitted(widths, always, wanted, screen.console.width)
        rule = ASCII_RULE if screen.console.options.ascii_only else box.SIMPLE_HEAD
        grid = Grid(box=rule, show_edge=False, pad_edge=False, collapse_padding=True, safe_box=False)
        for name, width in kept.items():
            justify = "left" if name in ("sampler", "rank") else "right"
            grid.add_column(headings[name], justify=justify, overflow="fold", width=width)  # type: ignore[arg-type]
        for cells in zip(*(columns[name] for name in kept), strict=True):
            grid.add_row(*cells)
        screen.show(grid)
    for note in sheet.notes:
        screen.say(note)
    screen.say("")


def _on_two_lines(heading: str) -> str:
    return heading.replace(" ", "\n", 1)


def _fitted(widths: dict[str, int], always: list[str], wanted: list[str], room: int) -> dict[str, int]:
    """The columns to show, in their order, with their widths."""
    kept = {name for name in always if name in widths and name != "sampler"}
    room -= sum(widths[name] + GAP for name in kept)
    name_width = min(widths["sampler"], max(room, MIN_NAME_WIDTH))
    room -= name_width
    for name in wanted:
        if name in widths and name not in (*kept, "sampler") and widths[name] + GAP <= room:
            kept.add(name)
            room -= widths[name] + GAP
    return {"sampler": name_width} | {name: width for name, width in widths.items() if name in kept}


def print_columns(title: str, lines: Sequence[tuple[str, str]]) -> None:
    """Piped, a line is not folded, so that grep finds all of it."""
    if not lines:
        return
    screen, grid = _Screen(1000), Grid.grid(padding=(0, GAP))
    grid.add_column(overflow="fold")
    grid.add_column(overflow="fold")
    for name, text in lines:
        grid.add_row(screen.text(f"  {name}"), screen.text(text))
    screen.say(title, "bold")
    screen.show(grid)
    print()


def print_place(out: Path, has_every_column: bool = True) -> None:
    """The path is never folded, so that it can be copied."""
    place = out.absolute().relative_to(Path.cwd()) if out.absolute().is_relative_to(Path.cwd()) else out
    print(_Screen(WIDTH).text(f"Report: {place / 'report.html'}").plain)
    beside = "Beside it are runs.csv, summary.csv, tables and figures."
    print(f"It has every column. {beside}" if has_every_column else beside)
