"""A problem's metrics against cost, for the report."""

from matplotlib.artist import Artist
from matplotlib.figure import Figure

from wgfbench.analysis.lines import Panel, curve_panel
from wgfbench.analysis.rivals import in_groups, own_rows
from wgfbench.analysis.rows import Table
from wgfbench.report.layout import ALL_COLUMNS, Layout
from wgfbench.report.panels import axis_label, draw_curves, heights, legend_entries
from wgfbench.report.style import Style, line_styles, literal

PER_PANEL = 7
MAX_GROUPS = 4


def curves_figure(table: Table, layout: Layout = ALL_COLUMNS) -> Figure | None:
    """Two metrics against cost and seconds. With many samplers, a row of panels for each seven."""
    preferred = [table.yardstick, "sliced_w2" if table.w2_is_blind else "w2", "ksd", *table.metrics]
    chosen = [name for name in layout.columns or [] if name in table.metrics]
    metrics = list(dict.fromkeys(name for name in chosen or preferred if name and name in table.metrics))[:2]
    rows = [row for row in table.rows if not row.is_baseline and (row.finals("cost") or row.failures)]
    if not (metrics and any(row.finals("cost") for row in rows)):
        return None
    own = own_rows([table])
    groups = in_groups(rows, own.__contains__, PER_PANEL, MAX_GROUPS)
    costs = ["cost", "seconds"] if any(row.finals("seconds") for row in rows) else ["cost"]
    kinds = [(metric, cost) for metric in metrics for cost in costs]
    panels = [[curve_panel(table, group, *kind) for kind in kinds] for group in groups]
    styles = [line_styles({row.method: row for row in group}, own) for group in groups]
    legends = [_legend(*pair, metrics[0], costs[-1]) for pair in zip(panels, styles, strict=True)]

    shape = (len(metrics), len(costs)) if len(groups) == 1 else (len(groups), len(kinds))
    legend_width = 0.8 + 0.07 * max(len(label) for legend in legends for label in ["solved", *legend])
    width, height = 3.3 * shape[1] + legend_width, 2.5 * shape[0] + 0.5
    figure = Figure(figsize=(width, height))
    margins = {
        "left": 0.75 / width,
        "right": 1 - legend_width / width,
        "top": 1 - 0.45 / height,
        "bottom": 0.5 / height,
    }
    grid = figure.subplots(*shape, squeeze=False, gridspec_kw=margins | {"wspace": 0.3, "hspace": 0.3})
    axes = grid.reshape(len(groups), -1)
    for index, (metric, cost) in enumerate(kinds):
        column = [group[index] for group in panels]
        for ax, panel, style in zip(axes[:, index], column, styles, strict=True):
            if not any(line.x for line in panel.lines):
                ax.set_axis_off()
                continue
            draw_curves(ax, panel, style, metric, heights(column, metric))
            ax.set(xlabel=axis_label(cost, column, layout), ylabel=axis_label(metric, column, layout, is_height=True))
    for own_axes, legend in zip(axes, legends, strict=True):
        own_axes[len(costs) - 1 if len(groups) == 1 else -1].legend(
            legend.values(),
            map(literal, legend),
            loc="upper left",
            bbox_to_anchor=(1, 1),
            frameon=False,
            handlelength=3,
        )
    figure.suptitle(literal(table.name))
    return figure


def _legend(panels: list[Panel], styles: dict[str, Style], metric: str, cost: str) -> dict[str, Artist]:
    drawn = {line.name for panel in panels for line in panel.lines}
    return legend_entries(panels, {name: style for name, style in styles.items() if name in drawn}, cost, metric)
