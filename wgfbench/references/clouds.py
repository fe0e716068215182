"""A reference for PCUQ, from the joint density of N particles:

    Π q₀(θᵢ) · exp(β Σᵢ V(θᵢ) − β/(2(N − 1)) Σᵢ≠ⱼ W(θᵢ, θⱼ)).

One particle's marginal tends to the minimiser of the free energy as N grows. Moved together, the particles are as stiff
as a Bayes posterior. But one of many hardly changes the field of the others, so Metropolis moves of one at a time can
be as long as the cloud is wide.

Two clouds must agree: one that is tempered from the prior, and one of another size that begins at the target's start.
"""

from typing import Any

import numpy as np

from wgfbench.core.files import Arrays
from wgfbench.core.streams import stream
from wgfbench.core.target import Start
from wgfbench.references.agreement import compare
from wgfbench.references.profiles import Profilers, profilers
from wgfbench.references.progress import progress
from wgfbench.references.proposal import Proposal, fit_proposal
from wgfbench.targets.simulators.g_and_k import GAndK
from wgfbench.targets.simulators.gaussian_noise import GaussianNoise
from wgfbench.targets.simulators.posterior import ModelPosterior
from wgfbench.targets.simulators.simulator import Simulator

THINNING = 4  # sweeps between two kept states, at first. A sweep offers each particle one move.
LEAST_KEPT = 8
WINDOW = 4, 2  # the kept states and their thinning, between two fits of the proposal
LEAST_WINDOWS = 3  # of warm-up. There is one for each dimension, and more as the thinning grows.
COOLING = 2.0  # the factor on β from one window to the next
# An effort is the most that a try may cost, relative to the first.
USUAL_EFFORT, LONG_EFFORT = 16, 1024
# A simulator's first try costs in proportion to β·(d + 4), and that times the usual effort may be this much.
USUAL_WORK, MAX_USUAL_DIM = 2**15, 10


class Cloud:
    def __init__(self, x: np.ndarray, prior: Start, profilers: Profilers, rng: np.random.Generator) -> None:
        self.x, self.prior, self.profilers, self.rng = x, prior, profilers, rng
        self.figures: dict[str, float] = {}
        self.path = x[None]  # of the last run

    def quadruple(self) -> None:
        """Into four of its own past states, as far apart as they can be."""
        self.x = np.vstack([self.path[i] for i in np.linspace(0, len(self.path) - 1, 4).astype(int)])

    def run(self, proposal: Proposal, beta: float, kept: int, thinning: int, stage: str) -> None:
        """`path` becomes the cloud after every `thinning` sweeps, shape (kept, N, d)."""
        profiler, n = self.profilers(self.x, beta), len(self.x)
        self.figures = {"particles": n, **dict(profiler.figures)}

        def weighed(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
            """The log of the density without W, over the proposal's; and the profiles. A failed solve has no mass."""
            attraction, profiles = profiler.evaluate(x)
            log_prior = -np.sum(((x - self.prior.mean) / self.prior.sd) ** 2, axis=1) / 2
            solved = np.isfinite(attraction)
            profiles[~solved] = 0
            return np.where(solved, log_prior + beta * attraction - proposal.log_density(x), -np.inf), profiles

        levels, profiles = weighed(self.x)
        repulsion, path = profiler.repulsion(profiles), []
        with progress(f"{stage} {n} particles", kept * thinning) as advance, np.errstate(invalid="ignore"):
            for _ in range(kept):
                for _ in range(thinning):
                    proposed = proposal.moved(self.x, self.rng)
                    new_levels, profiles = weighed(proposed)
                    gains = new_levels - levels + self.rng.exponential(size=n)
                    moved = repulsion.move_in_turn(profiles, gains * (n - 1) / (beta * profiler.height))
                    self.x, levels = np.where(moved[:, None], proposed, self.x), np.where(moved, new_levels, levels)
                    advance()
                path.append(self.x)
        self.path = np.stack(path)


def usual_effort(target: ModelPosterior) -> float:
    """What takes minutes at most. Under 1, not even the first try does."""
    if isinstance(target, Simulator) and target.dim <= MAX_USUAL_DIM:
        return min(USUAL_EFFORT, USUAL_WORK / (target.beta * (target.dim + 4)))
    return USUAL_EFFORT if isinstance(target, GAndK) else 0


def cloud_draws(target: ModelPosterior, size: int, effort: float = USUAL_EFFORT) -> tuple[dict[str, Any], Arrays]:
    """As `nuts_draws`. The reference and the iid row come from different particles of the larger cloud."""
    rng, prior, beta = stream("reference clouds"), Start(target.prior_mean, target.prior_sd), target.beta
    shared = prior, profilers(target, size, rng), rng
    large, small = Cloud(prior.draw(rng, size // 8), *shared), Cloud(target.start.draw(rng, size // 16), *shared)

    def fitted(*clouds: Cloud) -> Proposal:
        """To both clouds, once there are two, so that each is offered whatever the other has found."""
        return fit_proposal(np.vstack([state for cloud in clouds for state in cloud.path]), prior, rng)

    for cooler in beta / COOLING ** np.arange(np.log(beta) // np.log(COOLING), 0, -1):
        large.run(fitted(large), cooler, *WINDOW, "tempering")
    # Without features, a sweep's cost grows with the square of the cloud.
    enough, thinning = size // 8 if isinstance(target, GaussianNoise) else size // 2, THINNING
    while True:
        for _ in range(max(LEAST_WINDOWS, target.dim) * thinning // THINNING):
            proposal = fitted(large, small)
            for cloud in (large, small):
                cloud.run(proposal, beta, *WINDOW, "warming up")
        if len(large.x) >= enough:
            proposal, kept = fitted(large, small), max(LEAST_KEPT, 4 * size // len(large.x))
            # The first kept state is dropped, as the proposal was fitted to where it began.
            large.run(proposal, beta, 1 + kept, thinning, "sampling")
            small.run(proposal, beta, 1 + 2 * kept, thinning, "sampling")
            found = compare(large.path[1:], small.path[1:], proposal.log_density)
            certificate = {"method": "particle clouds", **large.figures, "thinning": thinning}
            certificate |= found.figures(large.figures.get("unexplained", 0.0))
            if not certificate["failure"]:
                halves = (rng.permutation(np.vstack([*half]))[:size] for half in np.split(large.path[2::2], 2, axis=1))
                return certificate, dict(zip(("reference", "held_out"), halves, strict=True))
            effort /= 4 if found.mixed else 2
            if effort < 1:
                return certificate, {}
            if not found.mixed:
                thinning *= 2
                continue
        # The smaller overtakes the larger, so that the two still come from different origins.
        small.quadruple()
        large, small = small, large
