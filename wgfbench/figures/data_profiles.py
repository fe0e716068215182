"""Data profiles of the leaderboard: the share of its problems that each method solves within a budget."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from wgfbench.analysis.profiles import overall, profiles
from wgfbench.figures.base import Claim, Points, StudyFigure
from wgfbench.figures.drawing import GREY, INK, PALETTE, panels
from wgfbench.figures.leaderboard import short_name
from wgfbench.report.style import DASHES, log_axis

AXES = {"cost_per_particle": ("cost for each particle", 1, 1100), "seconds": ("seconds", 0.003, 30)}


@dataclass
class DataProfiles(StudyFigure):
    groups: dict[str, list[str]]  # the methods in colour, for each row of panels

    def claims(self, points: Points) -> Iterator[Claim]:
        scores = _named(overall(points), points).set_index("method")
        best_other = scores["solved"].drop("autoflow").idxmax()
        yield Claim(
            "Ours: autoflow solves more of the problems than any other method.",
            f"It solves {scores.solved['autoflow']:.0f} of {len(points)}, and {best_other} "
            f"{scores.solved[best_other]:.0f}.",
            scores.solved["autoflow"] > scores.solved[best_other],
        )
        pairs = {name: scores.score[[name, f"{name} + precondition"]].to_numpy() for name in ("ula", "mala", "svgd")}
        yield Claim(
            "Ours: preconditioning raises the overall score of ula, mala and svgd, although it is charged.",
            "; ".join(f"{name} from {plain:.3f} to {framed:.3f}" for name, (plain, framed) in pairs.items()) + ".",
            all(framed > plain for plain, framed in pairs.values()),
        )

    def draw(self, figure: Figure, points: Points) -> None:
        corners = _named(profiles(points), points)
        titles = [f"{group}, by {by}" for group in self.groups for by in ("cost", "time")]
        axes = iter(panels(figure, titles, len(self.groups), 2.4 * len(self.groups), sharey=True))
        for chosen in self.groups.values():
            for (axis, (label, low, high)), ax in zip(AXES.items(), axes, strict=False):
                looks = {m: {"color": [INK, *PALETTE][i], "ls": DASHES[i], "label": m} for i, m in enumerate(chosen)}
                own = corners[corners.axis == axis]
                for method in [*(m for m in own.method.unique() if m not in chosen), *chosen]:
                    budget, share = own.loc[own.method == method, ["budget", "share_solved"]].to_numpy().T
                    look = looks.get(method, {"color": GREY, "lw": 0.4, "alpha": 0.35})
                    ax.step([*np.maximum(budget, low), high], [*share, share[-1]], where="post", **look)
                ax.set(xlim=(low, high), ylim=(-0.02, 1.02), xlabel=label)
                log_axis(ax, "x")
                ax.yaxis.set_major_formatter(PercentFormatter(1))
                if axis != "seconds":
                    ax.set_ylabel("problems solved")
                    ax.legend(loc="upper left", ncols=2, columnspacing=1, borderaxespad=0.1, fontsize=6.5)


def _named(frame: pd.DataFrame, points: Points) -> pd.DataFrame:
    return frame.assign(method=frame.method.map({row.method: short_name(row) for t in points for row in t.rows}))
