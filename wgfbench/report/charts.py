"""Any quantity against a swept key or a cost, as a figure for a paper."""

import logging
import re
import textwrap
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from matplotlib.artist import Artist

from wgfbench.analysis.frame import CURVE
from wgfbench.analysis.lines import Panel, curve_panel, key_panels, swept_keys
from wgfbench.analysis.names import SWITCHES
from wgfbench.analysis.quantities import caveat, quantity_names
from wgfbench.analysis.rivals import own_rows, with_nearest
from wgfbench.analysis.rows import Table
from wgfbench.analysis.selection import keys_of
from wgfbench.core.errors import InputError, one_of, positive
from wgfbench.report.layout import Layout
from wgfbench.report.panels import axis_label, draw_curves, draw_points, heights, legend_entries
from wgfbench.report.paper import FONT_SIZE, PaperFigure, inches, paper_theme
from wgfbench.report.style import MARKERS, line_styles, literal

MAX_PANELS = 12
MAX_LINES = len(MARKERS)
# Of more methods than can be told apart, this many are drawn.
KEPT_LINES = 8
# In units of the font size: the least width of a panel, and the mean width of a letter.
PANEL_WIDTH, LETTER_WIDTH = 14, 0.56
log = logging.getLogger("wgfbench")


class Size(NamedTuple):
    width: str | float | None = None  # by default a column for one panel, and a page for more
    height: float | None = None
    font_size: float = FONT_SIZE


def chart(tables: Sequence[Table], x: str, y: str, layout: Layout, size: Size) -> PaperFigure:
    """Raises InputError if the rows make no plot, or no readable one."""
    panels = _panels(tables, x, y, layout)
    if len(panels) > MAX_PANELS:
        raise InputError(
            f"That makes {len(panels)} panels, and a figure holds {MAX_PANELS}. Choose with target=… or with a key, "
            f"among: {', '.join(panel.name for panel in panels)}."
        )
    names, own = _line_names(panels), own_rows(tables)
    if len(names) > MAX_LINES:
        n_own = len({line.name for panel in panels for line in panel.lines if line.rows[0] in own})
        if not 0 < n_own < KEPT_LINES:
            raise InputError(
                f"That makes {len(names)} lines, and a figure holds {MAX_LINES}. Choose with sampler=… or with a key, "
                f"among: {', '.join(names)}."
            )
        panels = _thinned(panels, tables)
        left_out = ", ".join(name for name in names if name not in _line_names(panels))
        log.warning("Yours is drawn with the best and its nearest rivals. Left out: %s.", left_out)
    return _figure(panels, tables, x, y, layout, size)


def sweep_figure(tables: Sequence[Table], key: str, y: str, layout: Layout) -> PaperFigure | None:
    """For a report, which has nobody to ask: it draws as much as fits, and says if that is not all."""
    try:
        found = key_panels(tables, key, y, layout.labels)
    except InputError:  # two rows on one point; the tables have both
        return None
    if not any(np.isfinite(line.value).any() for panel in found for line in panel.lines):
        return None
    panels = found[:MAX_PANELS] if len(_line_names(found)) <= MAX_LINES else _thinned(found[:MAX_PANELS], tables)
    figure = _figure(panels, tables, key, y, layout, Size("text" if len(panels) == 1 else "page"), titled=True)
    if (len(panels), len(_line_names(panels))) != (len(found), len(_line_names(found))):
        figure.suptitle("Not all rows are shown. The command plot chooses among them.", size=FONT_SIZE)
    return figure


def _panels(tables: Sequence[Table], x: str, y: str, layout: Layout) -> list[Panel]:
    one_of("y", y, quantity_names(tables))
    if x in CURVE:
        if not any(y in table.metrics for table in tables):
            raise InputError(f"{y} has one value for a whole run. Against {x}, y must be a metric.")
        rows = [[row for row in table.rows if not row.is_baseline] for table in tables]
        panels = [curve_panel(table, own, y, x) for table, own in zip(tables, rows, strict=True)]
        panels = [panel for panel in panels if any(line.x for line in panel.lines)]
    else:
        swept = swept_keys(tables)
        if x in (*keys_of(tables), *SWITCHES) and x not in swept:
            raise InputError(
                f"No method has two values of {x} here. For x, choose from: {', '.join([*swept, *CURVE])}."
            )
        panels = key_panels(tables, one_of("x", x, [*swept, *CURVE]), y, layout.labels)
    if not panels:
        raise InputError(f"No row has both {x} and {y}.")
    drawn = {table.name for panel in panels for table in panel.tables}
    left_out = [table.name for table in tables if table.name not in drawn]
    if x in CURVE:
        on_lines = {row for panel in panels for line in panel.lines for row in line.rows}
        rivals = [row for panel in panels for row in panel.tables[0].rows if not (row.is_baseline or row.is_skipped)]
        left_out += dict.fromkeys(row.method for row in rivals if row not in on_lines)
    if left_out:
        log.warning("Left out, as they have no %s against %s: %s.", y, x, ", ".join(left_out))
    return panels


def _line_names(panels: Sequence[Panel]) -> list[str]:
    """Best first, by their mean place in the panels."""
    places: dict[str, list[int]] = {}
    for panel in panels:
        for place, line in enumerate(panel.lines):
            places.setdefault(line.name, []).append(place)
    return sorted(places, key=lambda name: sum(places[name]) / len(places[name]))


def _thinned(panels: Sequence[Panel], tables: Sequence[Table]) -> list[Panel]:
    own = own_rows(tables)
    own_names = {line.name for panel in panels for line in panel.lines if line.rows[0] in own}
    kept = with_nearest(_line_names(panels), own_names.__contains__, KEPT_LINES)
    thinned = [panel._replace(lines=[line for line in panel.lines if line.name in kept]) for panel in panels]
    return [panel for panel in thinned if any(line.x for line in panel.lines)]


def _figure(
    panels: list[Panel], tables: Sequence[Table], x: str, y: str, layout: Layout, size: Size, titled: bool = False
) -> PaperFigure:
    width = inches(size.width if size.width is not None else "column" if len(panels) == 1 else "page")
    own = own_rows(tables)
    rows = {line.name: line.rows[0] for panel in panels for line in panel.lines}
    styles = line_styles(rows, own)
    if len(own_names := [name for name in rows if rows[name] in own]) == 1:
        styles[own_names[0]] |= {"lw": 1.7, "zorder": 2.5}
    stem = _shared_stem(list(rows))
    with paper_theme(size.font_size):
        em = size.font_size / 72
        n_rows = -(-len(panels) // max(1, int(width / em / PANEL_WIDTH)))
        n_columns = -(-len(panels) // n_rows)
        letters = max(int(width / n_columns / em / LETTER_WIDTH) - 3, 10)
        entries, legend_columns = _fitted(
            _unprefixed(legend_entries(panels, styles, x, y), stem), width / (em * LETTER_WIDTH)
        )
        legend_lines = -(-sum(label.count("\n") + 1 for label in entries) // legend_columns) + bool(stem)
        natural = n_rows * min(max(0.62 * width / n_columns, 14 * em), 22 * em) + (1.3 * legend_lines + 1.5) * em
        height = natural if size.height is None else positive("height", size.height)
        figure = PaperFigure(figsize=(width, height), layout="constrained")
        axes = figure.subplots(n_rows, n_columns, squeeze=False).ravel()
        for index, (ax, panel) in enumerate(zip(axes, panels, strict=False)):
            (draw_curves if x in CURVE else draw_points)(ax, panel, styles, y, heights([panel], y))
            if title := _title(panel, y, titled or len(panels) > 1):
                ax.set_title(literal(textwrap.fill(title, letters)))
            if index % n_columns == 0:
                ax.set_ylabel(axis_label(y, panels, layout, is_height=True))
            if index >= len(panels) - n_columns:
                ax.set_xlabel(textwrap.fill(axis_label(x, panels, layout), letters))
        for ax in axes[len(panels) :]:
            ax.remove()
        figure.legend(
            entries.values(),
            map(literal, entries),
            loc="outside lower center",
            ncols=legend_columns,
            title=literal(stem),
            frameon=False,
            handlelength=3,
            columnspacing=1.2,
            labelspacing=0.3,
            borderpad=0.1,
        )
    return figure


def _title(panel: Panel, y: str, is_named: bool) -> str:
    # The axis says so if timings are mixed.
    warning = next(filter(None, (caveat(table, y.replace("seconds", "cost")) for table in panel.tables)), "")
    return ": ".join(filter(None, [panel.name if is_named else "", warning]))


def _shared_stem(names: list[str]) -> str:
    """In an ablation of one sampler, its name is the legend's title, and each line has only its settings."""
    stems = {name.partition(" (")[0] for name in names}
    return stems.pop() if len(names) > 1 and len(stems) == 1 and all(name.endswith(")") for name in names) else ""


def _unprefixed(entries: dict[str, Artist], stem: str) -> dict[str, Artist]:
    settings = re.compile(rf"^{re.escape(stem)} \((.*)\)")
    return {settings.sub(r"\1", label): artist for label, artist in entries.items()} if stem else entries


def _fitted(entries: dict[str, Artist], room: float) -> tuple[dict[str, Artist], int]:
    """Labels folded to a width in letters, and the most columns in which they fit."""
    handle, gap = 7, 2
    room *= FONT_SIZE / (FONT_SIZE - 1)
    folded = {textwrap.fill(label, max(int(room) - handle, 10)): artist for label, artist in entries.items()}
    lengths = np.array([max(map(len, label.split("\n"))) + handle + gap for label in folded])
    fitting = [n for n in range(1, len(lengths) + 1) if sum(map(max, np.array_split(lengths, n))) <= room + gap]
    # Of those that make the fewest lines, the fewest columns.
    return folded, min(fitting or [1], key=lambda n: (-(-len(lengths) // n), n))
