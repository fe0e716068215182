"""`autoflow` and the preconditioned flows against NUTS: error for cost, on posteriors and hard geometry."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from matplotlib.figure import Figure

from wgfbench.analysis.rows import Row, Table
from wgfbench.analysis.solving import aligned_losses
from wgfbench.core.record import SOLVED
from wgfbench.figures.base import Claim, Points, StudyFigure
from wgfbench.figures.drawing import BLUE, GREEN, GREY, INK, PINK, RED, panels, shared_legend
from wgfbench.figures.leaderboard import is_solved, short_name
from wgfbench.report.style import log_axis

FLOWS = {"ula + precondition": BLUE, "mala + precondition": GREEN, "svgd + precondition": RED}
LINES = {"nuts": INK, "autoflow": PINK, **FLOWS}


@dataclass
class AgainstNUTS(StudyFigure):
    problems: list[str]

    def claims(self, points: Points) -> Iterator[Claim]:
        tables = self._chosen(points)
        costs = {
            name: [row.outcome.cost[0] if row.outcome else np.inf for row in (own["autoflow"], own["nuts"])]
            for name, own in tables.items()
        }
        yield Claim(
            "Ours: on each of these problems, autoflow solves at no more than half the cost of nuts.",
            "; ".join(f"{name} {_cost(ours)} against {_cost(theirs)}" for name, (ours, theirs) in costs.items()) + ".",
            all(np.isfinite(ours) and ours <= theirs / 2 for ours, theirs in costs.values()),
        )
        counts = {method: sum(is_solved(own[method]) for own in tables.values()) for method in ("nuts", *FLOWS)}
        yield Claim(
            "Ours: with preconditioning, ula, mala and svgd each solve as many of them as nuts does.",
            f"Of {len(tables)}: {', '.join(f'{method} {count}' for method, count in counts.items())}.",
            min(counts.values()) == counts["nuts"],
        )

    def draw(self, figure: Figure, points: Points) -> None:
        tables = self._chosen(points)
        axes = panels(figure, list(tables), 2, 4.4, sharex=True, sharey=True)
        for ax, own in zip(axes, tables.values(), strict=True):
            for (method, colour), marker in zip(LINES.items(), "os^Dv", strict=True):
                if aligned := aligned_losses(own[method].records, "cost"):
                    cost, errors = aligned[0], np.median(aligned[1], axis=1)
                    ax.plot(cost, errors, color=colour, marker=marker, ms=2.5, markevery=0.15, label=method)
            ax.axhline(SOLVED, color=GREY, ls="--", lw=0.8, label="solved")
            ax.set(xlabel="cost", ylabel="median error", yscale="log", ylim=(0.5, 60))
            log_axis(ax, "x")
            ax.label_outer()
        shared_legend(figure, *axes)

    def _chosen(self, points: Points) -> dict[str, dict[str, Row]]:
        tables: dict[str, Table] = {table.name: table for table in points}
        return {name: {short_name(row): row for row in tables[name].rows} for name in self.problems}


def _cost(cost: float) -> str:
    return f"{cost:,.0f}" if np.isfinite(cost) else "unsolved"
