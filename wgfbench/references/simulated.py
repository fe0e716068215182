"""A reference for a posterior whose density can only be estimated by simulation.

Simulations blur a posterior less than the data do only if they far outnumber the data, and NUTS cannot afford so many
at each step. But few fixed simulations err by a function that is nearly quadratic across a posterior. So NUTS runs on
few, with a quadratic correction fitted to many, and the result is checked against twice as many others.
"""

from collections.abc import Callable
from typing import Any

import equinox as eqx
import jax
import jax.numpy as jnp
import numpy as np

from wgfbench.core.arrays import Key, Particles, PerParticle, bound
from wgfbench.core.files import Arrays
from wgfbench.core.frame import Frame
from wgfbench.core.streams import stream, stream_key
from wgfbench.core.target import Target
from wgfbench.references.evaluation import evaluator
from wgfbench.references.frame import fit_frame
from wgfbench.references.modes import survey
from wgfbench.references.nuts import ATTEMPTS, sampled, scores_by, started, warm_up
from wgfbench.references.progress import progress

BATCHES = (1024, 8192)  # simulations in each step of NUTS; the second is tried if the first fails the check
PILOT_BATCHES = 16
REACH = 10  # of the correction, in posterior deviations
MAX_SIMULATIONS = 2**24
# Errors of the log density are measured by their deviation over the posterior, divided by √d. For a Gaussian posterior
# that is the typical shift of a coordinate's mean, in its deviations.
AIM, MAX_MISMATCH = 0.03, 0.1


class FixedSimulations(Target):
    """The density from one batch of simulations, which is the same at every point, plus a quadratic."""

    inner: Target
    count: int = eqx.field(static=True)
    centre: np.ndarray
    slope: np.ndarray
    hessian: np.ndarray
    reach: np.ndarray  # beyond it the quadratic is held level, as it could outgrow the prior

    def __init__(self, inner: Target, count: int) -> None:
        super().__init__(inner.dim, inner.start._asdict())
        self.inner, self.count, self.reach = inner, count, np.zeros(self.dim)
        self.centre, self.slope, self.hessian = np.zeros(self.dim), np.zeros(self.dim), np.zeros((self.dim, self.dim))

    def log_density(self, x: Particles) -> PerParticle:
        z = jnp.clip(x - self.centre, -self.reach, self.reach)
        correction = jnp.sum((self.slope + z @ self.hessian / 2) * z, axis=1)
        return self.batch_density(x, stream_key("reference batch")) + correction

    def batch_density(self, x: Particles, key: Key) -> PerParticle:
        estimate = self.inner.simulated_density()
        assert estimate is not None
        return estimate(x, key, self.count)

    def batch_score(self, x: Particles, key: Key) -> Particles:
        return jax.grad(lambda x: self.batch_density(x, key).sum())(x)


def simulated_draws(target: Target, size: int) -> tuple[dict[str, Any], Arrays]:
    """As `nuts_draws`."""
    for count in BATCHES:
        certificate, draws = _attempt(FixedSimulations(target, count), size)
        if not draws or not certificate["failure"] or certificate["simulations"] >= MAX_SIMULATIONS:
            break
    return certificate | {"method": "NUTS on fixed simulations"}, draws


def _attempt(rough: FixedSimulations, size: int) -> tuple[dict[str, Any], Arrays]:
    evaluate, n_points = evaluator(rough), 16 + 4 * rough.dim
    found = survey(evaluate, rough.start)
    chains = started(rough, found)
    visited = warm_up(chains, scores_by(evaluate), ATTEMPTS[0]).x.reshape(-1, rough.dim)
    x = stream("reference", 2).choice(visited, n_points)
    score = evaluate(x)[1]
    frame = fit_frame(x, score, chains.atlas.frame(0).scale)
    simulate = bound(rough, "batch_score")

    # In the frame, a score's error is the shift that it causes.
    variance = frame.gradient(_batches(simulate, x, "pilot", PILOT_BATCHES)).var(axis=0, ddof=1).mean()
    batches = int(np.clip(np.nan_to_num(variance / AIM**2), PILOT_BATCHES, MAX_SIMULATIONS // rough.count))
    corrected = _corrected(rough, frame, x, _batches(simulate, x, "fit", batches).mean(axis=0) - score)
    chains.aim_at(corrected)
    evaluate = evaluator(corrected)
    certificate, draws = sampled(evaluate, chains, found, size)
    certificate["simulations"] = batches * rough.count
    if certificate["failure"]:
        return certificate, {}

    x = draws["reference"][:n_points]
    errors = evaluate(x)[0] - _batches(bound(rough, "batch_density"), x, "check", 2 * batches).mean(axis=0)
    certificate["mismatch"] = mismatch = float(errors.std(ddof=1) / np.sqrt(rough.dim))
    if not mismatch <= MAX_MISMATCH:
        certificate["failure"] = (
            f"twice its {certificate['simulations']:,} simulations change the log density by {mismatch:.2g}·√d, "
            f"over {MAX_MISMATCH}·√d"
        )
    return certificate, draws


def _batches(simulate: Callable[[np.ndarray, Key], np.ndarray], x: np.ndarray, purpose: str, count: int) -> np.ndarray:
    results = []
    with progress(f"simulating for the {purpose}", count) as advance:
        for index in range(count):
            results.append(simulate(x, stream_key(f"reference {purpose}", index)))
            advance()
    return np.stack(results)


def _corrected(rough: FixedSimulations, frame: Frame, x: np.ndarray, errors: np.ndarray) -> FixedSimulations:
    """With the quadratic whose gradient best fits the errors of the score at `x`."""
    design = np.column_stack([np.ones(len(x)), frame.coordinates(x)])
    fit = np.linalg.lstsq(design, frame.gradient(np.nan_to_num(errors)))[0]
    to_frame = frame.coordinates(frame.centre + np.eye(rough.dim))
    quadratic = frame.centre, to_frame @ fit[0], to_frame @ (fit[1:] + fit[1:].T) / 2 @ to_frame.T
    reach = REACH * x.std(axis=0) + 2 * np.abs(frame.point(fit[0]) - frame.centre)
    return eqx.tree_at(lambda t: (t.centre, t.slope, t.hessian, t.reach), rough, (*quadratic, reach))
