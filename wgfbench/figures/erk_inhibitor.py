"""ERK signalling under a wrong model: predictions with and without the MEK inhibitor."""

from collections.abc import Iterator
from typing import Any

from matplotlib.figure import Figure

from wgfbench.figures.base import Claim, PaperFigure, Points
from wgfbench.figures.drawing import POSTERIORS, panels, predicted_path, shared_legend
from wgfbench.figures.ode_predictions import predictions
from wgfbench.study.job import Job
from wgfbench.targets.simulators.erk import INHIBITOR, Erk

SETTLED = 0.03
SHOWN = "ERK", "MEKPP_ERK"
CONDITIONS = {
    "plain": ("without the inhibitor", "predictive_mmd"),
    "inhibited": ("with the inhibitor", "intervention_mmd"),
}


class ErkInhibitor(PaperFigure):
    def measure(self, job: Job) -> dict[str, Any]:
        model: Any = job.built_target()
        return predictions(job, plain=(model.truth, 1.0), inhibited=(model.inhibited[1], INHIBITOR))

    def claims(self, points: Points) -> Iterator[Claim]:
        bayes, pcuq = (vars(points.one(posterior=name)) for name in ("bayes", "pcuq"))
        changes = {
            f"{POSTERIORS[p.posterior][0]} {words}": getattr(p, metric).mean() / getattr(p, f"halfway_{metric}").mean()
            - 1
            for p in points
            for words, metric in CONDITIONS.values()
        }
        yield Claim(
            f"Ours: the runs have converged. Their second half changes the predictive MMD by under {SETTLED:.0%}.",
            f"{'; '.join(f'{name} {change:+.1%}' for name, change in changes.items())}.",
            all(abs(change) < SETTLED for change in changes.values()),
        )
        for name, (words, metric) in CONDITIONS.items():
            width, covered = f"{name}_width", f"{name}_covered"
            yield Claim(
                f"{words.capitalize()}, Bayes's bands have almost no width (under half a noise deviation); PCUQ's "
                "are over five times as wide, and cover more of the true paths.",
                f"Over all 11 species, half widths of {bayes[width]:.2f} and {pcuq[width]:.2f} noise deviations, which "
                f"cover {bayes[covered]:.0%} and {pcuq[covered]:.0%}.",
                bayes[width] < min(0.5, pcuq[width] / 5) and pcuq[covered] > bayes[covered],
            )
            yield Claim(
                f"Ours: {words}, PCUQ predicts new data better than Bayes, in every seed.",
                f"Predictive MMD {pcuq[metric].mean():.3f}, against Bayes's {bayes[metric].mean():.3f}; lower in "
                f"{(pcuq[metric] < bayes[metric]).sum()} of {len(pcuq[metric])} seeds.",
                (pcuq[metric] < bayes[metric]).all(),
            )

    def draw(self, figure: Figure, points: Points) -> None:
        cells = [(species, name) for species in SHOWN for name in CONDITIONS]
        axes = panels(figure, [f"{species}, {CONDITIONS[name][0]}" for species, name in cells], 2, 4.4, sharex=True)
        for ax, (species, name) in zip(axes, cells, strict=True):
            for p in points:
                predicted_path(ax, p, getattr(p, name), Erk.species.index(species), with_data=name == "plain")
            ax.set(xlabel="time" if species == SHOWN[-1] else "", ylabel="concentration")
        shared_legend(figure, *axes)
