"""Drawing one panel of lines, with their intervals, over the band of the iid row."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator

from wgfbench.analysis.frame import CURVE
from wgfbench.analysis.lines import Line, Panel, is_number, value_order
from wgfbench.analysis.quantities import OF_ALL_SEEDS, OF_SURVIVORS
from wgfbench.analysis.rows import timings_compare
from wgfbench.core.groups import grouped
from wgfbench.core.record import SOLVED
from wgfbench.report.layout import Layout, in_print
from wgfbench.report.style import BASELINE_COLOUR, Style, literal, log_axis, tick_label

# An axis is logarithmic if its values are positive, and span more than this factor.
LOG_SPAN = {"x": 5, "y": 2.5}
# An interval may stretch the axis by this share of the medians' range, or in logarithms at least by a factor of 2.
STRETCH = 0.3
MAX_TICKED_VALUES = 7
SOLVED_LOOK: Style = {"color": "black", "lw": 0.6, "ls": (0, (1, 2.5)), "zorder": 1}
KEY_NAMES = {
    "cost": "cost (gradient evaluations)",
    "target.dim": "dimension",
    "n_particles": "particles",
    "n_steps": "steps",
    "max_grad_evals": "budget (gradient evaluations)",
    "max_seconds": "budget (seconds)",
}


class Heights(NamedTuple):
    low: float
    high: float
    is_log: bool

    def beyond(self, share: float) -> float:
        """The height that lies this share of the range above its top, or for a negative share, below its bottom."""
        end = self.high if share > 0 else self.low
        return end * (self.high / self.low) ** share if self.is_log else end + (self.high - self.low) * share


def heights(panels: Sequence[Panel], y: str) -> Heights:
    """Limits that hold every median. An interval from few seeds can be vast, and then runs off the panel."""
    lines = [line for panel in panels for line in (*panel.lines, panel.baseline) if line]
    values = np.concatenate([*(line.value for line in lines), [SOLVED] if y == "error" else []])
    ends = np.concatenate([part for line in lines for part in (line.low, line.high)])
    values, ends = values[np.isfinite(values)], ends[np.isfinite(ends)]
    if not len(values):
        return Heights(0, 1, False)
    low, high = values.min(), values.max()
    is_log = bool(low > 0 and high > LOG_SPAN["y"] * low and y != "rank")
    if is_log:
        room = max(2, (high / low) ** STRETCH)
        ends = ends.clip(low / room, high * room)
    else:
        room = max(high - low, STRETCH * abs(high))
        ends = ends.clip(max(low - room, 0) if low >= 0 else low - room, high + room)
    span = Heights(ends.min(initial=low), ends.max(initial=high), is_log)
    if span.low == span.high:
        return Heights(span.low - (abs(span.low) / 10 or 1), span.high + (abs(span.high) / 10 or 1), False)
    return Heights(span.beyond(-0.05), span.beyond(0.05), is_log)


def draw_curves(ax: Axes, panel: Panel, styles: Mapping[str, Style], y: str, span: Heights) -> None:
    _backdrop(ax, panel, y, span, places={})
    for line in panel.lines:
        if np.isfinite(line.value).any():
            # Seeds with costs of their own each add points to a median curve.
            marked = slice(None, None, -1 - len(line.x) // 14)
            ax.plot(line.x, line.value, markevery=marked, ms=3.4, **styles[line.name])
            low, high = (np.where(np.isfinite(line.value), end, np.nan) for end in _within(line, span))
            ax.fill_between(line.x, low, high, color=styles[line.name]["color"], alpha=0.14, lw=0)
    log_axis(ax, "x")


def draw_points(ax: Axes, panel: Panel, styles: Mapping[str, Style], y: str, span: Heights) -> None:
    """A point whose median seed failed stands in a strip at the worse end of the axis."""
    values = sorted({value for line in panel.lines for value in line.x}, key=value_order)
    is_numeric = all(map(is_number, values))
    places = {value: value if is_numeric else index for index, value in enumerate(values)}
    _key_axis(ax, places, is_numeric)
    _backdrop(ax, panel, y, span, places)
    failing = [line for line in panel.lines if np.isinf(line.value).any()]
    side = -1 if any((line.value == -math.inf).any() for line in failing) else 1
    strip = side * (0.07 + 0.05 * len(failing))
    for index, (name, style) in enumerate(styles.items()):
        line = next((line for line in panel.lines if line.name == name), None)
        if line is None:
            continue
        if line.is_level and line not in failing:
            _level(ax, line, style, span)
            continue
        x = np.array([places[value] for value in line.x] or list(places.values()), float)
        if not is_numeric:
            x += 0.5 * (index + 0.5) / len(styles) - 0.25
        edge = span.beyond(strip * (failing.index(line) + 1) / (len(failing) + 1)) if line in failing else math.nan
        _points(ax, line, x, edge, style if is_numeric else style | {"ls": ""}, span)
    if failing:
        _strip(ax, span, strip, "unsolved" if y.endswith("_to_solve") else "failed")


def _points(ax: Axes, line: Line, x: np.ndarray, edge: float, style: Style, span: Heights) -> None:
    value, is_partial = np.broadcast_to(line.value, x.shape), np.broadcast_to(line.is_partial, x.shape)
    failed, shade = np.isinf(value), style["color"]
    shown = np.where(failed, edge, value)
    unmarked: Style = style | {"marker": ""}
    ax.plot(x, np.where(failed, np.nan, value), **unmarked)
    if failed.any() and style["ls"]:  # so that a line does not seem to end where it was still good
        ax.plot(x, shown, color=shade, lw=0.5, alpha=0.4, zorder=1)
    low, high = (np.broadcast_to(end, x.shape)[~failed] for end in _within(line, span))
    ax.vlines(x[~failed], low, high, color=shade, lw=0.7)
    for chosen, face in ((~is_partial, shade), (is_partial, "white")):
        if chosen.any():
            markers: Style = style | {"ls": "", "mfc": face, "mew": 0.7, "zorder": 3}
            ax.plot(x[chosen], shown[chosen], **markers)


def _level(ax: Axes, line: Line, style: Style, span: Heights) -> None:
    ends = np.array([0.02, 0.98])
    ax.plot(ends, [line.value[0]] * 2, transform=ax.get_yaxis_transform(), scalex=False, **style)
    ax.axhspan(*(end[0] for end in _within(line, span)), color=style["color"], alpha=0.1, lw=0)


def _within(line: Line, span: Heights) -> tuple[np.ndarray, np.ndarray]:
    return line.low.clip(span.low, span.high), line.high.clip(span.low, span.high)


def _backdrop(ax: Axes, panel: Panel, y: str, span: Heights, places: Mapping[Any, float]) -> None:
    ax.set_ylim(span.low, span.high)
    if span.is_log:
        log_axis(ax, "y")
    else:
        ax.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10], integer=y == "rank" or y.startswith("n_")))
    if iid := panel.baseline:
        look: Style = {"color": BASELINE_COLOUR, "zorder": 0}
        low, high = _within(iid, span)
        if iid.is_level:
            ax.axhspan(low[0], high[0], alpha=0.22, lw=0, **look)
            ax.axhline(iid.value[0], lw=0.7, **look)
        else:
            x = [places.get(value, math.nan) for value in iid.x]
            ax.fill_between(x, low, high, alpha=0.22, lw=0, **look)
            ax.plot(x, iid.value, lw=0.7, **look)
    if y == "error":
        ax.axhline(SOLVED, **SOLVED_LOOK)


def _strip(ax: Axes, span: Heights, share: float, word: str) -> None:
    ticks = [tick for tick in ax.get_yticks() if span.beyond(-1e-9) <= tick <= span.beyond(1e-9)]
    labels = ax.yaxis.get_major_formatter().format_ticks(ticks) if span.is_log else [f"{tick:g}" for tick in ticks]
    ax.set_yticks([*ticks, span.beyond(share / 2)], [*labels, word])
    ax.axhline(span.high if share > 0 else span.low, color=BASELINE_COLOUR, lw=0.5)
    ax.set_ylim(min(span.low, span.beyond(share)), max(span.high, span.beyond(share)))


def _key_axis(ax: Axes, places: Mapping[Any, float], is_numeric: bool) -> None:
    x = np.array(list(places.values()), float)
    if not is_numeric:
        names = ["default" if value is None else str(value) for value in places]
        turned: Style = {"rotation": 30, "ha": "right"} if sum(map(len, names)) > 30 else {}
        ax.set_xticks(x, list(map(literal, names)), **turned)
        ax.set_xlim(-0.5, len(x) - 0.5)
        return
    span = Heights(x[0], x[-1], is_log=bool(x[0] > 0 and x[-1] > LOG_SPAN["x"] * x[0]))
    ax.set_xlim((span.beyond(-0.06), span.beyond(0.06)) if len(x) > 1 else (x[0] - 1, x[0] + 1))
    if span.is_log:
        log_axis(ax, "x")
    gaps = np.diff(np.log(x) if span.is_log else x)
    if 1 < len(x) <= MAX_TICKED_VALUES and gaps.min() > gaps.sum() / 9:
        ax.set_xticks(x, list(map(tick_label, x)))


def legend_entries(panels: Sequence[Panel], styles: Mapping[str, Style], x: str, y: str) -> dict[str, Artist]:
    """Each label, with what stands beside it."""
    entries: dict[str, Artist] = {}
    # What holds for every method of the problems shown tells none from another.
    every = [row.first for panel in panels for table in panel.tables for row in table.rows if not row.is_baseline]
    all_tuned, all_published = all(r.tuning for r in every), all(r.published for r in every)
    is_of_effort = any(word in x + y for word in ("cost", "seconds", "_evals"))
    for name, style in styles.items():
        lines = {panel.name: line for panel in panels for line in panel.lines if line.name == name}
        records = [row.first for line in lines.values() for row in line.rows]
        facts = {
            "tuned": all(record.tuning for record in records) and not (all_tuned or "tuned" in name),
            "published": all(record.published for record in records) and not all_published,
            "given exact draws": any(record.uses_draws for record in records),
            "outdated": any(record.outdated for record in records),
            "outside JAX": "seconds" in x + y and any(record.on_host for record in records),
            "as declared": is_of_effort and any(record.source == "outside" for record in records),
        }
        label = ", ".join([name, *(fact for fact, holds in facts.items() if holds), *_remarks(lines)])
        entries[label] = Line2D([], [], **style)
    if any(panel.baseline for panel in panels):
        entries["iid"] = Patch(color=BASELINE_COLOUR, alpha=0.3, lw=0)
    if y == "error":
        entries["solved"] = Line2D([], [], **SOLVED_LOOK)
    if any(line.is_partial.any() and not line.is_level for panel in panels for line in panel.lines):
        entries["seeds failed or missing"] = Line2D([], [], ls="", marker="o", color="black", mfc="white", mew=0.7)
    return entries


def _remarks(lines: Mapping[str, Line]) -> Iterator[str]:
    """From a method's line in each panel."""
    for remark, places in grouped(lines, lambda place: lines[place].remark).items():
        if remark:
            yield remark if len(places) == len(lines) else f"{remark} on {' and '.join(places)}"


def axis_label(name: str, panels: Sequence[Panel], layout: Layout, is_height: bool = False) -> str:
    if name in layout.labels:
        label = layout.labels[name]
    elif is_height and name not in (*OF_ALL_SEEDS, *OF_SURVIVORS, *CURVE):
        label = f"median {in_print(name)}"
    else:
        label = KEY_NAMES.get(name) or in_print(name.removeprefix("sampler.").removeprefix("target.")).replace("_", " ")
    timed = [[record for line in panel.lines for row in line.rows for record in row.records] for panel in panels]
    is_mixed = "seconds" in name and not all(map(timings_compare, timed))
    return literal(f"{label} (mixed timings)" if is_mixed else label)
