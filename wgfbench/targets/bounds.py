"""Bounds on each coordinate, as a change of variables from the whole space."""

from typing import Any

import equinox as eqx
import numpy as np

from wgfbench.core.errors import InputError


class Bounds(eqx.Module):
    """x is low + exp(z), high − exp(−z), low + (high − low)·sigmoid(z), or z itself, by which ends are finite."""

    has_low: np.ndarray
    has_high: np.ndarray
    low: np.ndarray  # 0 where there is none, as is `high`
    high: np.ndarray

    def __init__(self, bounds: Any, dim: int) -> None:
        if not (isinstance(bounds, tuple | list) and len(bounds) == 2):
            raise InputError(f"bounds must be (low, high), each one number or {dim} of them, not {bounds!r}.")
        if isinstance(bounds, list) and all(isinstance(end, tuple) for end in bounds):
            raise InputError("bounds is (lows, highs), and not a list with a pair for each coordinate, as in SciPy.")
        low, high = _ends(bounds[0], dim, -np.inf), _ends(bounds[1], dim, np.inf)
        if not (low < high).all():
            raise InputError(f"Each lower bound must lie below its upper bound, but bounds is {bounds!r}.")
        self.has_low, self.has_high = np.isfinite(low), np.isfinite(high)
        self.low, self.high = np.where(self.has_low, low, 0), np.where(self.has_high, high, 0)

    def constrain(self, z: Any, xp: Any = np) -> Any:
        """`xp` is NumPy or JAX's version of it."""
        has_low, has_high, low, high = (part[None] for part in (self.has_low, self.has_high, self.low, self.high))
        # An exponential that overflows in a branch not taken would still make the gradient NaN.
        reach = xp.exp(xp.where(has_low == has_high, 0, xp.where(has_low, z, -z)))
        # From the nearer end, which keeps the digits of the distance to it.
        gap = (high - low) * xp.exp(-xp.logaddexp(0, xp.where(z > 0, z, -z)))
        between = xp.where(z > 0, high - gap, low + gap)
        return xp.where(
            has_low & has_high, between, xp.where(has_low, low + reach, xp.where(has_high, high - reach, z))
        )

    def log_slopes(self, z: Any, xp: Any = np) -> Any:
        """The logarithm of dx/dz in each coordinate."""
        has_low, has_high, span = self.has_low[None], self.has_high[None], (self.high - self.low)[None]
        between = xp.log(xp.where(has_low & has_high, span, 1)) - xp.logaddexp(0, z) - xp.logaddexp(0, -z)
        return xp.where(has_low & has_high, between, xp.where(has_low, z, xp.where(has_high, -z, 0)))

    @np.errstate(all="ignore")
    def unconstrain(self, x: np.ndarray) -> np.ndarray:
        """Not finite outside the bounds."""
        above, below = np.log(x - self.low), np.log(self.high - x)
        logit = np.where(self.has_low, above, 0) - np.where(self.has_high, below, 0)
        return np.where(self.has_low | self.has_high, logit, x)


def _ends(given: Any, dim: int, unbounded: float) -> np.ndarray:
    try:
        ends = np.array(given, dtype=object)
        return np.broadcast_to(np.where(np.equal(ends, np.array(None)), unbounded, ends).astype(np.float64), (dim,))
    except TypeError, ValueError:
        raise InputError(f"Each of the two bounds must be one number or a list of {dim}, not {given!r}.") from None
