"""Langevin, variational inference and SVGD: the accuracy that each buys with a given time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from wgfbench.core.streams import stream
from wgfbench.core.threads import serial_blas
from wgfbench.figures.base import Claim, PaperFigure, Points
from wgfbench.figures.drawing import GREY, panels, shared_legend
from wgfbench.figures.running import run
from wgfbench.runs.driver import Trace
from wgfbench.runs.problem import Problem
from wgfbench.runs.scoring import values
from wgfbench.samplers.fb_gvi import ForwardBackward
from wgfbench.study.component import Component
from wgfbench.study.job import Job

LABELS = {"ula": "Langevin (ULA)", "fb_gvi": "Gaussian VI (FB-GVI)", "svgd": "SVGD"}


class _ExactMoments(ForwardBackward):
    """FB-GVI, shown as a cloud with exactly its Gaussian's mean and covariance, which can so be read back."""

    def particles(self, state: Any) -> Any:
        n, dim = state.x.shape
        axes = np.linalg.qr(np.column_stack([np.ones(n), stream("metrics").standard_normal((n, dim))]))[0]
        return state.mean + n**0.5 * axes[:, 1:] @ state.factor.T


@dataclass
class AccuracyForTime(PaperFigure):
    step_factor: float
    reference_for: int

    def measure(self, job: Job) -> dict[str, Any]:
        ruler, times = Problem(job.built_target(), self.reference_for), [mark.seconds for mark in job.budget.marks()]

        sampler = job.built_sampler()
        if isinstance(sampler, ForwardBackward):
            job = replace(
                job, sampler=Component.from_object(job.sampler.name, _ExactMoments(step_size=sampler.step_size))
            )

        def errors(trace: Trace) -> np.ndarray:
            return values(ruler, trace, job.built_metrics["sliced_w2"], "sliced_w2")

        def at_budgets(seed: int) -> np.ndarray:
            trace = run(job, seed, step_factor=self.step_factor)
            if isinstance(sampler, ForwardBackward) and trace.status == "ok":  # a fit gives any number of draws
                draw = stream("iid", seed).multivariate_normal
                trace.particles = np.array(
                    [draw(x.mean(0), np.cov(x.T, ddof=0), self.reference_for) for x in trace.particles]
                )
            # A checkpoint comes a little after its time, so the curve is read between checkpoints.
            logs = np.log(trace.curve.seconds), np.log(errors(trace))
            return np.exp(np.interp(np.log(times), *logs, left=np.nan))

        with serial_blas():
            return {
                "times": times,
                "errors": list(map(at_budgets, job.seeds)),
                "floor": np.mean([errors(Trace.of_cloud(ruler.iid(seed))) for seed in job.seeds]),
            }

    def claims(self, points: Points) -> Iterator[Claim]:
        for target, own in points.by("target").items():
            times, best = own[0].times, {name: _best(runs) for name, runs in own.by("sampler").items()}
            earlier = np.abs(np.log(10 * times / times[-1])).argmin()
            gain = {name: curve[earlier] / curve[-1] for name, curve in best.items()}
            finals = ", ".join(f"{name} {curve[-1]:.3f}" for name, curve in best.items())
            yield Claim(
                f"On {target}, VI's accuracy is limited and Langevin's is not: Langevin ends the more accurate, and "
                "ten times the time still cuts its error by over 20%, but not VI's.",
                f"Errors at {times[-1]:.2g} s: {finals}; iid {own[0].floor:.3f}. "
                f"The last tenfold time divides Langevin's by "
                f"{gain['ula']:.2f}, VI's by {gain['fb_gvi']:.2f} and SVGD's by {gain['svgd']:.2f}.",
                best["ula"][-1] < best["fb_gvi"][-1] and gain["ula"] > 1.25 > gain["fb_gvi"],
            )
            ahead = best["fb_gvi"] / best["ula"]
            yield Claim(
                f"On {target}, VI is fast and Langevin slow: at some budget, VI's error is under 80% of Langevin's.",
                f"At best it is {np.nanmin(ahead):.0%} of it, at {times[np.nanargmin(ahead)]:.2g} s.",
                np.nanmin(ahead) < 0.8,
            )

    def draw(self, figure: Figure, points: Points) -> None:
        targets = points.by("target")
        axes = panels(figure, list(targets), height=2.7)
        for ax, own in zip(axes, targets.values(), strict=True):
            for name, runs in own.by("sampler").items():
                ax.plot(runs[0].times, runs.stack("errors").mean(axis=1).T, color=runs[0].colour, lw=0.4, alpha=0.3)
                ax.plot(runs[0].times, _best(runs), "o-", color=runs[0].colour, ms=3, lw=1.5, label=LABELS[name])
            ax.axhline(own[0].floor, color=GREY, ls="--", lw=0.8, label=f"{self.reference_for:,} iid draws")
            ax.set(xlabel="seconds", ylabel="sliced $W_2$, times $\\sqrt{d}$", xscale="log", yscale="log")
        shared_legend(figure, *axes)


def _best(runs: Points) -> np.ndarray:
    """At each time, the least mean error of any setting."""
    return np.fmin.reduce(runs.stack("errors").mean(axis=1))
