"""Data profiles: the share of problems that each method solves within a budget."""

from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from wgfbench.analysis.profiles import CHEAPEST, DEAREST, PROFILE_AXES, attempts, counted, overall, profiles
from wgfbench.analysis.rivals import in_groups, own_rows
from wgfbench.analysis.rows import Table
from wgfbench.report.notes import marks
from wgfbench.report.style import line_styles, literal, log_axis

PER_PANEL = 7
MAX_GROUPS = 4


def profiles_figure(tables: Sequence[Table]) -> Figure | None:
    """Against cost and against seconds, with a row of panels for each seven methods."""
    scores = overall(tables).dropna(subset="score").set_index("method")["score"]
    if scores.empty:
        return None
    corners, (methods, n_problems) = profiles(tables), attempts(tables)
    seconds = corners.query("axis == 'seconds' and budget > 0")["budget"]
    limits = [(CHEAPEST, DEAREST), (seconds.min() / 2, seconds.max() * 2) if len(seconds) else (0.001, 1)]
    comparable = all(table.timings_compare for table in counted(tables))
    labels = [
        "cost per particle (gradient evaluations)",
        "seconds" if comparable else "seconds (mixed timings)",
    ]
    own_methods = own_rows(tables)
    rows = {method: methods[method][0].row for method in scores.index}
    groups = in_groups(list(rows), lambda method: rows[method] in own_methods, PER_PANEL, MAX_GROUPS)
    legend_width = 1.2 + 0.07 * max(map(len, scores.index))
    figure = Figure(figsize=(8 + legend_width, 2.8 * len(groups) + 0.4), layout="constrained")
    for group, panels in zip(groups, figure.subplots(len(groups), 2, squeeze=False, sharey=True), strict=True):
        styles = line_styles({method: rows[method] for method in group}, own_methods)
        handles = {}
        for ax, axis, (low, high), label in zip(panels, PROFILE_AXES, limits, labels, strict=True):
            for index, method in enumerate(group):
                own = corners[(corners["axis"] == axis) & (corners["method"] == method) & (corners["budget"] <= high)]
                if own.empty:
                    continue
                x, share = np.maximum(own["budget"], low), own["share_solved"]
                # The better method is drawn on top, and is thinner, so that lines which coincide all show.
                look = {"lw": 1.1 + 0.15 * index, "ms": 4, "zorder": 3 - index / 10, "markevery": slice(1, -1)}
                (line,) = ax.step([*x, high], [*share, share.iloc[-1]], where="post", **styles[method], **look)
                handles[literal(f"{method}{marks([a.row for a in methods[method]])}: {scores[method]:.3f}")] = line
            ax.set(xlim=(low, high), ylim=(-0.03, 1.03), xlabel=label)
            log_axis(ax, "x")
        panels[0].set_ylabel("problems solved")
        panels[0].yaxis.set_major_formatter(PercentFormatter(1))
        panels[1].legend(
            handles.values(),
            handles,
            title="score",
            loc="upper left",
            bbox_to_anchor=(1, 1),
            frameon=False,
            handlelength=3,
        )
    figure.suptitle(f"Data profiles over {n_problems} problems" + (f" ({tables[0].track})" if tables[0].track else ""))
    return figure
