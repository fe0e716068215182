"""What the author of samples made elsewhere says of them: their cost, and whether their first axis is time."""

import math
from typing import Any, NamedTuple

import numpy as np

from wgfbench.core.errors import InputError, flag, numbers, whole
from wgfbench.core.record import Curve

# Slices pass for chains while each is within this many deviations of the rest, and correlates less with the next,
# beyond so many standard errors.
MAX_GAP, STANDARD_ERRORS = 0.5, 4


class Claims(NamedTuple):
    """A cost is one number, or a list with the total so far at each checkpoint."""

    grad_evals: Any = None
    density_evals: Any = None
    seconds: Any = None
    checkpoints: Any = None  # their steps
    chains: bool = False  # the first of three axes is chains, however unlike they are

    def curve(self) -> Curve:
        given = {key: value for key, value in self._asdict().items() if key != "chains" and value is not None}
        lists = {key: np.atleast_1d(numbers(key, value)) for key, value in given.items()}
        for key, values in lists.items():
            if values.ndim > 1 or values.size == 0 or values[0] < 0 or (np.diff(values) < 0).any():
                raise InputError(f"{key} must be a number, or a list of totals so far, from 0 up and never falling.")
        if len({len(values) for values in lists.values()}) > 1:
            lengths = ", ".join(f"{key} has {len(values)}" for key, values in lists.items())
            raise InputError(f"Give one value for each checkpoint in each list, but {lengths}.")
        count = max(map(len, lists.values()), default=1)
        if flag("chains", self.chains) and count > 1:
            raise InputError("The first axis is either chains or checkpoints. Pool each checkpoint's chains yourself.")
        numbered = range(1, count + 1) if count > 1 else [0]
        steps = [whole("Each of checkpoints", step, low=0) for step in lists.get("checkpoints", numbered)]
        if len(set(steps)) < count:
            raise InputError("checkpoints has a step twice.")

        def spent(key: str, otherwise: float = math.nan) -> list[float]:
            return lists[key].tolist() if key in lists else [otherwise] * count

        grads = spent("grad_evals", 0.0 if "density_evals" in lists else math.nan)
        curve = Curve(steps, spent("seconds"), grads, spent("density_evals"), spent("kernel_evals"))
        if 0 in (curve.cost[-1], curve.seconds[-1]):
            raise InputError("Samples that cost nothing would outrank all others. Leave out a cost that is not known.")
        return curve


def unlike_chains(slices: np.ndarray) -> str:
    """Why an array of shape (k, n, d) may be a cloud at k times, if it may.

    Otherwise its slices are independent draws of one distribution, and pooling them is right whatever they are.
    """
    from scipy.stats import rankdata

    count, size, dim = slices.shape
    ranks = rankdata(slices.reshape(-1, dim), axis=0).reshape(slices.shape) / (count * size) - 0.5
    for feature in (ranks, np.abs(ranks)):  # of location, and of spread
        means = feature.mean(axis=1)
        gap = np.abs(means - np.median(means, axis=0)) / np.maximum(feature.std(axis=1).mean(axis=0), 1e-12)
        if size > 1 and gap.max() > MAX_GAP + STANDARD_ERRORS / math.sqrt(size):
            return "its slices differ in distribution"
    centred = ranks - ranks.mean(axis=1, keepdims=True)
    units = centred / np.maximum(np.linalg.norm(centred, axis=(1, 2), keepdims=True), 1e-12)
    likeness = np.sum(units[1:] * units[:-1], axis=(1, 2)).max()
    if likeness > max(MAX_GAP, STANDARD_ERRORS / math.sqrt(size * dim)):
        return "each slice follows from the one before"
    return ""
