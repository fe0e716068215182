"""How the W2 of converged SVGD falls with the number of particles, on N(0, I)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from scipy.spatial.distance import cdist
from scipy.stats import norm

from wgfbench import flows
from wgfbench.analysis.statistics import exponent
from wgfbench.core.errors import InputError
from wgfbench.figures.base import Claim, PaperFigure, Points
from wgfbench.figures.drawing import BLUE, GREEN, GREY, INK, ORANGE, RED, panels, shared_legend, with_intervals
from wgfbench.figures.resting_svgd import to_rest
from wgfbench.figures.running import clouds, require_standard_normal
from wgfbench.references.reference import MAX_SIZE
from wgfbench.runs.budget import Budget
from wgfbench.runs.driver import drive
from wgfbench.runs.problem import Problem
from wgfbench.samplers.svgd import SVGD
from wgfbench.study.job import BASELINE, Job

LINES = {"rbf": RED, "imq": ORANGE, "matern": BLUE, "laplace": GREEN, "iid": GREY, "best": INK}
SETTLED = 0.01
MERGED = 1e-3  # a tenth of the least gap between the best 128 points on the line


@dataclass
class SVGDRate(PaperFigure):
    reference_ratio: int
    n_draws: int
    n_lloyd_steps: int

    def measure(self, job: Job) -> dict[str, Any]:
        require_standard_normal(job)
        problem, n = job.problem(), job.n_particles
        size = max(4096, self.reference_ratio * n)
        if 2 * size > MAX_SIZE:
            raise InputError(f"reference_ratio × n_particles must be at most {MAX_SIZE // 2:,}, not {size:,}.")
        # The best points are fitted to other reference points than those that score them.
        reference, spare = np.split(np.asarray(Problem(problem.target, MAX_SIZE).reference)[: 2 * size], 2)
        line = flows.Grid(-9, 9, 36_000).density(lambda x: -(x[:, 0] ** 2) / 2)

        def w2(x: np.ndarray) -> float:
            return flows.w2(line, x) if x.shape[1] == 1 else flows.optimal_coupling(x, reference).cost ** 0.5

        if job.sampler.name != BASELINE:
            runs = [clouds(job, seed, [job.budget.n_steps // 2, job.budget.n_steps]) for seed in job.seeds]
            if job.sampler.settings["kernel"] == "rbf":
                if others := job.sampler.changed.keys() - {"optimizer", "step_size", "momentum"}:
                    raise InputError(f"This figure follows the default RBF flow to rest. Leave sampler.{min(others)}.")
                runs = [to_rest(x) for _, x in runs]
            merged = [np.tril(cdist(x, x) < MERGED, -1).any(axis=1).mean() for _, x in runs]
            return {"w2": [w2(x) for _, x in runs], "halfway": [w2(x) for x, _ in runs], "merged": np.mean(merged)}
        if problem.target.dim == 1:  # the mean of each of n equally likely intervals
            best = -n * np.diff(norm.pdf(norm.ppf(np.linspace(0, 1, n + 1))))[:, None]
        else:
            stein = drive(problem, SVGD(kernel="imq", optimizer="sgd"), Budget(5000, n_checkpoints=1), 0).particles[-1]
            best = min((self._lloyd(x, spare) for x in (spare[:n], stein)), key=lambda fit: fit.cost).map
        return {
            "w2": [w2(problem.iid(seed)) for seed in range(self.n_draws * (10 if problem.target.dim == 1 else 1))],
            "best": w2(best),
        }

    def _lloyd(self, x: np.ndarray, reference: np.ndarray) -> flows.Coupling:
        """Lloyd's iteration with equal weights: each point moves to the mean of the mass that it is sent."""
        for _ in range(self.n_lloyd_steps):
            x = flows.optimal_coupling(x, reference).map
        return flows.optimal_coupling(x, reference)

    def claims(self, points: Points) -> Iterator[Claim]:
        for kernel, runs in points.where(sampler="svgd").by("kernel").items():
            changes = _changes(runs)
            moving = ", ".join(
                f"({p.dim}, {p.n_particles})" for p, c in zip(runs, changes, strict=True) if abs(c) >= SETTLED
            )
            yield Claim(
                f"Ours: the {kernel} runs have converged. Their second half changes W2 by under {SETTLED:.0%}, "
                "at every d and n.",
                f"From {changes.min():+.2%} to {changes.max():+.2%}. Up to {runs.stack('merged').max():.0%} of the "
                f"particles have merged with another.{f' Still moving at (d, n) = {moving}.' if moving else ''}",
                not moving,
            )
        for dim, own in points.by("dim").items():
            n, curves = _curves(own)
            means = {name: values.mean(axis=1) for name, values in curves.items()}
            slopes = {name: exponent(n, values) for name, values in means.items()}
            kernels = list(own.where(sampler="svgd").by("kernel"))
            gain = max(1 - means["best"] / own.where(sampler=BASELINE).stack("best"))
            ratios = {name: means[name][-1] / means["best"][-1] for name in (*kernels, "iid")}
            yield Claim(
                f"Ours, on Bonis's question: for d = {dim} and every kernel, the final W2 falls at each doubling of n, "
                "and lies below that of iid draws.",
                f"Exponents: {', '.join(f'{name} {s.mean:.3f} ± {s.margin:.3f}' for name, s in slopes.items())}. W2 "
                f"over the best at n = {n[-1]}: {', '.join(f'{name} {ratio:.2f}' for name, ratio in ratios.items())}."
                + (f" SVGD beats Lloyd's points by up to {gain:.1%}." if gain > 0 else ""),
                all(all(np.diff(means[k]) < 0) and all(means[k] < means["iid"]) for k in kernels),
            )
            if dim == 1:
                yield Claim(
                    "Ours: on a 1-D Gaussian, the tails hold even the best points to a slope within 0.05 of −0.6, "
                    "and not the −1 of a bounded support.",
                    f"{slopes['best'].mean:.3f} ± {slopes['best'].margin:.3f}.",
                    abs(slopes["best"].mean + 0.6) < 0.05,
                )

    def draw(self, figure: Figure, points: Points) -> None:
        dims = points.by("dim")
        titles = [*(f"$d = {dim}$" for dim in dims), *(f"Convergence, $d = {dim}$" for dim in dims)]
        axes = panels(figure, titles, 2, 4.6, sharex=True, height_ratios=[2.2, 1])
        for top, bottom, own in zip(axes, axes[len(dims) :], dims.values(), strict=False):
            n, curves = _curves(own)
            for row, (name, values) in enumerate(curves.items()):
                style = {"color": LINES[name], "ls": "--" if name in ("iid", "best") else "-", "lw": 0.9}
                with_intervals(top, n, values, marker="os^Dx+"[row], label=name, **style)
                slope = exponent(n, values.mean(axis=1))
                text = f"${slope.mean:.3f} \\pm {slope.margin:.3f}$"
                top.text(0.03, 0.33 - 0.06 * row, text, color=LINES[name], size=7, transform=top.transAxes)
            for row, (name, runs) in enumerate(own.where(sampler="svgd").by("kernel").items()):
                bottom.plot(n, 100 * _changes(runs), marker="os^D"[row], ms=3, color=LINES[name], lw=0.9)
            bottom.axhspan(-100 * SETTLED, 100 * SETTLED, color=GREY, alpha=0.15, lw=0)
            top.set(xscale="log", yscale="log", xticks=n, xticklabels=n)
            top.set_xticks([], minor=True)
            top.set_ylim(bottom=curves["best"].min() * (curves["best"].min() / curves["best"].max()) ** 0.2)
            bottom.set_xlabel("particles $n$")
        axes[0].set_ylabel("$W_2$ to the target")
        axes[len(dims)].set_ylabel("change of $W_2$ in\nthe second half (%)")
        shared_legend(figure, axes[0])


def _curves(points: Points) -> tuple[np.ndarray, dict[str, np.ndarray]]:
    """The sizes, and for each line its W2 by size and seed."""
    iid = points.where(sampler=BASELINE)
    curves = {name: runs.stack("w2") for name, runs in points.where(sampler="svgd").by("kernel").items()}
    best = np.column_stack([iid.stack("best"), *curves.values()]).min(axis=1, keepdims=True)
    return iid.stack("n_particles"), curves | {"iid": iid.stack("w2"), "best": best}


def _changes(runs: Points) -> np.ndarray:
    return runs.stack("w2").mean(axis=1) / runs.stack("halfway").mean(axis=1) - 1
