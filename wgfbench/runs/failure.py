"""The ways in which a run diverges. Each function gives its reason, or nothing."""

import numpy as np

from wgfbench.core.streams import stream_key
from wgfbench.runs.loop import Checkpoint, Spent, Standing
from wgfbench.runs.problem import Problem

# A warm-up's wildest proposals may fail without harm. Any more, and the chain's posterior is a truncated one.
MAX_FAILED_SHARE = 1e-3


def blow_up(
    problem: Problem, standing: Standing, weights: np.ndarray | None, start: np.ndarray, finds_mass: bool
) -> str:
    if problem.escaped(standing.reach, start, finds_mass):
        how = f"went {standing.reach:.2g} from the start" if np.isfinite(standing.reach) else "was not finite"
        return f"a particle {how} by step {standing.step}"
    if weights is not None and not (np.isfinite(weights).all() and weights.min() >= 0 and weights.max() > 0):
        return f"the weights were negative, all zero or not finite at step {standing.step}"
    return ""


def failed_solves(spent: Spent) -> str:
    evaluations = spent.grad_evals + spent.density_evals
    if spent.failed_solves <= MAX_FAILED_SHARE * evaluations:
        return ""
    return f"{_percent(spent.failed_solves / evaluations)} of the model's solves failed; lower target.solver_step"


def stranded(problem: Problem, x: np.ndarray, weights: np.ndarray | None, dtype: str, allowed: float = 0.0) -> str:
    """Whether more than a share `allowed` of a final cloud lies where the target has no mass, or no gradient."""
    if "density" in problem.target.features:
        log_density, drift = problem.bound("density_and_score", dtype)(x)
    else:
        log_density, drift = np.zeros(len(x)), problem.bound("drift", dtype)(x, stream_key("metrics"))
    faults = {
        "the density is zero or not a number": ~np.isfinite(log_density),
        "the gradient is not finite": ~np.isfinite(drift).all(axis=1),
    }
    for fault, there in faults.items():
        if (share := np.average(there, weights=weights)) > allowed:
            return f"{_percent(share)} of the particles ended where {fault}"
    return ""


def remark(spent: Spent, last: Checkpoint) -> str:
    """What a reader must know of a run that did not diverge."""
    if last.warming_up:
        return "the budget ended during warm-up, which is never scored"
    return f"{spent.failed_solves:.0f} of the model's solves failed, and were rejected" if spent.failed_solves else ""


def _percent(share: float) -> str:
    return f"{100 * share:.3g}%"
