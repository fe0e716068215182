"""Langevin, variational inference and SVGD: the accuracy that each buys with a given time."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from wgfbench.bench.job import Job
from wgfbench.bench.problem import Problem
from wgfbench.bench.scoring import score
from wgfbench.figures.base import Claim, PaperFigure, Points
from wgfbench.figures.drawing import panels, shared_legend
from wgfbench.figures.running import run

LABELS = {"ula": "Langevin (ULA)", "fb_gvi": "Gaussian VI (FB-GVI)", "svgd": "SVGD"}
# A checkpoint comes a step after its time, so the curves are read this much later.
LATER = 1.3


@dataclass
class AccuracyForTime(PaperFigure):
    step_factor: float
    reference_for: int

    def measure(self, job: Job) -> dict[str, Any]:
        ruler = Problem(job.built_target(), self.reference_for)
        times = LATER * np.array([mark.seconds for mark in job.budget.marks()])
        errors = np.full((len(job.seeds), len(times)), np.nan)
        for row, seed in zip(errors, job.seeds, strict=True):
            trace = run(job, seed, step_factor=self.step_factor)
            values = np.array([None, *(score(ruler, trace, job.built_metrics["sliced_w2"], "sliced_w2") or [])], float)
            row[:] = values[np.searchsorted(trace.curve["seconds"], times, side="right")]
        return {"times": times, "errors": errors}

    def claims(self, points: Points) -> Iterator[Claim]:
        for target, own in points.by("target").items():
            times, best = own[0].times, {name: _draw_best(runs) for name, runs in own.by("sampler").items()}
            earlier = np.abs(np.log(10 * times / times[-1])).argmin()
            gain = {name: curve[earlier] / curve[-1] for name, curve in best.items()}
            finals = ", ".join(f"{name} {curve[-1]:.3f}" for name, curve in best.items())
            yield Claim(
                f"On {target}, VI's accuracy is limited and Langevin's is not: Langevin ends the more accurate, and "
                "ten times the time still cuts its error by over 20%, but not VI's.",
                f"Errors at {times[-1]:.2g} s: {finals}. The last tenfold time divides Langevin's by "
                f"{gain['ula']:.2f}, VI's by {gain['fb_gvi']:.2f} and SVGD's by {gain['svgd']:.2f}.",
                best["ula"][-1] < best["fb_gvi"][-1] and gain["ula"] > 1.25 > gain["fb_gvi"],
            )
            ahead = best["fb_gvi"] < np.nan_to_num(best["ula"], nan=np.inf)
            yield Claim(
                f"On {target}, VI is fast and Langevin slow: at some budget, VI is the more accurate.",
                f"VI is ahead at {ahead.sum()} of {len(times)} budgets.",
                ahead.any(),
            )

    def draw(self, figure: Figure, points: Points) -> None:
        targets = points.by("target")
        axes = panels(figure, list(targets), height=2.7)
        for ax, own in zip(axes, targets.values(), strict=True):
            for name, runs in own.by("sampler").items():
                ax.plot(runs[0].times, runs.stack("errors").mean(axis=1).T, color=runs[0].colour, lw=0.4, alpha=0.3)
                ax.plot(runs[0].times, _draw_best(runs), "o-", color=runs[0].colour, ms=3, lw=1.5, label=LABELS[name])
            ax.set(xlabel="seconds", ylabel="sliced $W_2$", xscale="log", yscale="log")
        shared_legend(figure, *axes)


def _draw_best(runs: Points) -> np.ndarray:
    """At each time, the least mean error of any setting."""
    return np.fmin.reduce(runs.stack("errors").mean(axis=1))
