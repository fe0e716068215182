"""Error against cost."""

from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from wgfbench.analysis.rows import Row, Table
from wgfbench.analysis.solving import aligned_losses
from wgfbench.analysis.statistics import estimate
from wgfbench.analysis.verdicts import judged_runs
from wgfbench.core.record import SOLVED
from wgfbench.report.notes import marks
from wgfbench.report.style import BASELINE_COLOUR, line_styles, literal, log_axis

PER_PANEL = 7
MAX_ROWS = 28
AXIS_LABELS = {"cost": "cost (gradient evaluations)", "seconds": "seconds"}


class Line(NamedTuple):
    x: np.ndarray
    centre: np.ndarray
    low: np.ndarray
    high: np.ndarray


def curves_figure(table: Table) -> Figure | None:
    """Two metrics against cost and seconds. With many samplers, a row of panels for each seven, best first."""
    preferred = [table.yardstick, "sliced_w2" if table.w2_is_blind else "w2", "ksd", *table.metrics]
    metrics = list(dict.fromkeys(name for name in preferred if name and name in table.metrics))[:2]
    rows = [row for row in table.rows if not row.is_baseline and row.finals("cost")][:MAX_ROWS]
    if not (metrics and rows):
        return None
    count = -(-len(rows) // PER_PANEL)
    size = -(-len(rows) // count)
    groups = [rows[first : first + size] for first in range(0, len(rows), size)]
    costs = ["cost", "seconds"] if any(row.finals("seconds") for row in rows) else ["cost"]
    panels = [(metric, cost) for metric in metrics for cost in costs]
    shape = (len(metrics), len(costs)) if count == 1 else (len(groups), len(panels))
    legend_width = 0.7 + 0.07 * max(len("solved"), *(len(_label(table, row)) for row in rows))
    width, height = 3.3 * shape[1] + legend_width, 2.5 * shape[0] + 0.5
    figure = Figure(figsize=(width, height))
    margins = {
        "left": 0.75 / width,
        "right": 1 - legend_width / width,
        "top": 1 - 0.45 / height,
        "bottom": 0.5 / height,
    }
    axes = figure.subplots(*shape, squeeze=False, gridspec_kw=margins | {"wspace": 0.3, "hspace": 0.3})
    for group, own in zip(groups, axes.reshape(len(groups), -1), strict=True):
        for (metric, cost), ax in zip(panels, own, strict=True):
            _panel(ax, table, group, metric, cost)
        handles = {str(h.get_gid()): h for ax in own for h in (*ax.patches, *ax.lines) if h.get_gid()}
        own[len(costs) - 1 if count == 1 else -1].legend(
            handles.values(), handles, loc="upper left", bbox_to_anchor=(1, 1), frameon=False
        )
    if count > 1:
        for column in axes.T:
            _share_limits([ax for ax in column if ax.collections])
    figure.suptitle(literal(table.name))
    return figure


def _share_limits(axes: list[Axes]) -> None:
    limits = [limit for ax in axes for limit in ax.get_ylim()]
    for ax in axes:
        ax.set_ylim(min(limits), max(limits))
        if ax.get_yscale() == "log":  # ticks for the new limits
            log_axis(ax, "y")


def _label(table: Table, row: Row) -> str:
    words = [row.name + marks([row])]
    if row.first.tuning and "tuned" not in row.name:
        words.append("tuned")
    if row.first.published and not all(record.published for record in table.records):
        words.append("published")
    if row.failures:
        words.append(f"{row.failures} failed")
    return literal(", ".join(words))


def _panel(ax: Axes, table: Table, rows: list[Row], metric: str, cost: str) -> None:
    is_verdict = metric == table.ranking == "error"
    found = [_median_error(table, row, cost) if is_verdict else _mean(row, metric, cost) for row in rows]
    lines = [
        (row, style, line)
        for row, style, line in zip(rows, line_styles(rows), found, strict=True)
        if line is not None and ((line.x > 0) & np.isfinite(line.centre)).any()
    ]
    if not lines:
        ax.set_axis_off()
        return
    heights = table.baseline(metric)
    if heights:
        band = estimate(heights)
        ax.axhspan(max(band.low, band.mean / 3), band.high, color=BASELINE_COLOUR, alpha=0.25, lw=0, gid="iid")
        ax.axhline(band.mean, color=BASELINE_COLOUR, lw=0.8)
    if is_verdict:
        ax.axhline(SOLVED, color="black", lw=0.8, ls="--", gid="solved")
    for row, style, line in lines:
        x, centre, low, high = (values[line.x > 0] for values in line)
        # Seeds with costs of their own each add points to a median curve.
        look: dict[str, Any] = {"markevery": slice(None, None, -1 - len(x) // 20), "ms": 3.5, "lw": 1.2}
        ax.plot(x, centre, gid=_label(table, row), **style, **look)
        ax.fill_between(x, low, high, color=style["color"], alpha=0.15, lw=0)
        heights = [*heights, *centre[np.isfinite(centre)]]
    mark = " (mixed or side by side)" if cost == "seconds" and not table.timings_compare else ""
    ax.set(xlabel=AXIS_LABELS[cost] + mark, ylabel="median error" if is_verdict else literal(metric))
    log_axis(ax, "x")
    if min(heights, default=0) > 0:
        log_axis(ax, "y")


def _median_error(table: Table, row: Row, cost: str) -> Line | None:
    """The very curve that the verdict reads, within the quartiles of its seeds."""
    aligned = aligned_losses(judged_runs(table, row), cost)
    if aligned is None:
        return None
    x, errors = aligned
    low, high = np.quantile(errors, 0.25, axis=1, method="lower"), np.quantile(errors, 0.75, axis=1, method="higher")
    return Line(x, np.median(errors, axis=1), low, high)


def _mean(row: Row, metric: str, cost: str) -> Line | None:
    """With Student's interval. Seeds that have different checkpoints are lined up from the end."""
    values, costs = row.curves(metric), row.curves(cost)
    if not values:
        return None
    length = min(map(len, values.values()))
    x = np.mean([costs[seed][-length:] for seed in values], axis=0)
    mean, margin = np.transpose([estimate(point) for point in np.transpose([c[-length:] for c in values.values()])])
    return Line(x, mean, np.where(mean > 0, np.maximum(mean - margin, mean / 3), mean - margin), mean + margin)
