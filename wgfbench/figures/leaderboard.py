"""A track of the leaderboard at a glance: what each method spends to solve each problem, or how far off it ends."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from matplotlib.colors import LogNorm
from matplotlib.figure import Figure

from wgfbench.analysis.names import SWITCHES
from wgfbench.analysis.profiles import method_order
from wgfbench.analysis.rows import Row, Table
from wgfbench.core.record import SOLVED
from wgfbench.core.tracks import OUT_OF_THE_BOX
from wgfbench.figures.base import Claim, Points, StudyFigure
from wgfbench.figures.drawing import GREY, WIDTH
from wgfbench.report.notes import marks

COSTS = LogNorm(1, 1000)  # for each particle
MOST_EASY = 0.4


class Leaderboard(StudyFigure):
    def claims(self, points: Points) -> Iterator[Claim]:
        firsts = Counter(short_name(row) for table in points for row in table.rows if row.rank and row.rank.low == 1)
        most = max(firsts.values())
        yield Claim(
            "No sampler is first, alone or within noise, on every problem.",
            f"{len(firsts)} samplers are first somewhere. The most is {most} of {len(points)} problems, by "
            f"{', '.join(name for name, count in firsts.items() if count == most)}.",
            most < len(points),
        )
        shares = {table.name: np.mean([is_solved(row) for row in _ranked(table)]) for table in points}
        unsolved = ", ".join(name for name, share in shares.items() if share == 0) or "none"
        if self.track == OUT_OF_THE_BOX:
            easy = [name for name, share in shares.items() if share > 0.5]
            yield Claim(
                f"The problems tell samplers apart: at most {MOST_EASY:.0%} are solved by most methods that fit.",
                f"{len(easy)} of {len(points)} are: {', '.join(easy) or 'none'}. Open, as no method solves them: "
                f"{unsolved}.",
                len(easy) <= MOST_EASY * len(points),
            )
        else:
            yield Claim(
                f"On every problem, some ranked sampler comes within {SOLVED:g}× the error of iid draws.",
                f"From {min(shares.values()):.0%} to {max(shares.values()):.0%} of the samplers that fit do. Problems "
                f"on which none does: {unsolved}.",
                all(shares.values()),
            )

    def draw(self, figure: Figure, points: Points) -> None:
        cells = {(row.method, table.name): row for table in points for row in table.rows if row.outcome}
        rows = {method: row for (method, _), row in cells.items() if not row.is_baseline}
        methods = [method for method in method_order(points) if method in rows]
        tables = sorted(points, key=lambda table: -sum(map(is_solved, _ranked(table))))
        costs = np.array([[_cost(table, cells.get((method, table.name))) for table in tables] for method in methods])
        figure.set_size_inches(WIDTH, 1.5 + 0.17 * len(methods))
        ax = figure.subplots()
        image = ax.imshow(np.ma.masked_invalid(costs), cmap="YlGnBu_r", norm=COSTS, aspect="auto")
        for (i, j), cost in np.ndenumerate(costs):
            row = cells.get((methods[i], tables[j].name))
            is_first = row is not None and row.rank is not None and row.rank.low == 1
            look = {"color": ("white" if cost < 20 else "black") if np.isfinite(cost) else GREY}
            ax.text(j, i, _text(row, cost), look, ha="center", va="center", size=5.5, weight=700 if is_first else 400)
        ax.set_xticks(range(len(tables)), [t.name for t in tables], rotation=40, ha="left", rotation_mode="anchor")
        ax.set_yticks(range(len(methods)), [short_name(rows[method]) + marks([rows[method]]) for method in methods])
        ax.tick_params(length=0, labeltop=True, labelbottom=False, labelsize=6.5)
        ax.spines[:].set_visible(False)
        label = "cost to solve, for each particle"
        figure.colorbar(image, location="bottom", shrink=0.4, aspect=30, pad=0.01, format="{x:g}", label=label)


def short_name(row: Row) -> str:
    """As `ula + precondition`."""
    return " + ".join([row.first.sampler, *(switch for switch in SWITCHES if switch in row.settings)])


def is_solved(row: Row) -> bool:
    return row.outcome is not None and row.outcome.solved


def _ranked(table: Table) -> Sequence[Row]:
    return [row for row in table.rows if row.rank]


def _cost(table: Table, row: Row | None) -> float:
    """Infinite if it is unsolved, and NaN for a method that does not compete."""
    return row.outcome.cost[0] / table.n_particles if row and row.outcome and row.is_rival else np.nan


def _text(row: Row | None, cost: float) -> str:
    if row is None or row.outcome is None:
        return ""
    if np.isfinite(cost):
        return _digits(cost)
    return f"({_digits(row.outcome.median)})" if np.isfinite(row.outcome.median) else "×"


def _digits(value: float) -> str:
    return f"{value:.1f}" if value < 9.95 else f"{value:.0f}"
