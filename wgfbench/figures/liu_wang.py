"""Liu and Wang's one-dimensional mixture: SVGD's snapshots, and its errors of estimation."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from scipy.stats import gaussian_kde

from wgfbench import flows
from wgfbench.bench.job import Job
from wgfbench.figures.base import Claim, PaperFigure, Points
from wgfbench.figures.drawing import GREY, INK, panels, shared_legend
from wgfbench.figures.running import clouds
from wgfbench.random import stream

FUNCTIONS = "$x$", "$x^2$", "$\\cos(\\omega x + b)$"


@dataclass
class LiuWang(PaperFigure):
    snapshots: list[int]
    n_shown: int

    def measure(self, job: Job) -> dict[str, Any]:
        grid = flows.Grid(-14, 8, 1100)
        law, errors, variances, shares, paths = grid.density(job.built_target().log_density), [], [], [], []
        for seed in job.seeds:
            paths.append(clouds(job, seed, [*self.snapshots, job.budget.n_steps])[:, :, 0])
            rng = stream("metrics", seed)
            omega, shift = rng.standard_normal(), rng.uniform(0, 2 * np.pi)
            found, exact = (np.array([x, x**2, np.cos(omega * x + shift)]) for x in (paths[-1][-1], grid.axes[0]))
            errors.append((found.mean(axis=1) - exact @ law.mass) ** 2)
            variances.append(exact**2 @ law.mass - (exact @ law.mass) ** 2)
            shares.append(np.mean(paths[-1][-2] > 0))
        measured = {"mse": np.mean(errors, axis=0), "iid_mse": np.mean(variances, axis=0) / job.n_particles}
        if job.n_particles != self.n_shown:
            return measured
        shown = {"x": grid.axes[0], "density": law.values, "clouds": paths[0][:-1]}
        return measured | shown | {"shares": shares, "true_share": law.mass @ (grid.axes[0] > 0)}

    def claims(self, points: Points) -> Iterator[Claim]:
        p = points.one(n_particles=self.n_shown)
        yield Claim(
            f"From a start that hardly overlaps the target, {self.n_shown} particles find both modes in "
            f"{self.snapshots[-1]} steps: in every seed, the share above 0 is right to 0.1.",
            f"{p.shares.min():.2f} to {p.shares.max():.2f}, for a true {p.true_share:.2f}.",
            np.abs(p.shares - p.true_share).max() < 0.1,
        )
        ratios = points.stack("mse") / points.stack("iid_mse")
        spans = (f"{name} {r.min():.2g} to {r.max():.2g}" for name, r in zip(("x", "x²", "cos"), ratios.T, strict=True))
        yield Claim(
            "SVGD estimates E x, E x² and E cos(ωx + b) as well as iid draws or better, at every n.",
            f"Its mean squared error over theirs: {'; '.join(spans)}.",
            ratios.max() <= 1,
        )

    def draw(self, figure: Figure, points: Points) -> None:
        p, n = points.one(n_particles=self.n_shown), points.stack("n_particles")
        titles = [*(f"Step {step}" for step in self.snapshots), *(f"Estimating $E$ {name}" for name in FUNCTIONS)]
        axes = panels(figure, titles, 3, 5.2, height_ratios=[1, 1, 1.4])
        for ax, cloud in zip(axes, p.clouds, strict=False):
            ax.plot(p.x, p.density, "--", color=INK, lw=0.8, label="target")
            ax.plot(p.x, gaussian_kde(cloud, 0.4 / cloud.std())(p.x), color=p.colour, label="SVGD")
            ax.plot(cloud, np.zeros_like(cloud), "|", color=p.colour, ms=4, mew=0.4)
            ax.set(xlabel="$x$", ylim=(-0.02, 0.46), xlim=(-14, 7))
        for ax, own, iid in zip(axes[-3:], points.stack("mse").T, points.stack("iid_mse").T, strict=True):
            ax.plot(n, own, "o-", color=p.colour, ms=3)
            ax.plot(n, iid, color=GREY, label="iid draws")
            ax.set(xlabel="particles $n$", xscale="log", yscale="log")
        for ax, label in zip(axes[::3], ("density", "density", "mean squared error"), strict=True):
            ax.set_ylabel(label)
        shared_legend(figure, axes[0], axes[-1])
