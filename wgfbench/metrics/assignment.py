"""Exact optimal matching, sped up by approximate dual potentials."""

import numpy as np

LEVELS = 7
SWEEPS = 12
COOLING = 3.5


def reduce_cost(cost: np.ndarray, a: np.ndarray, b: np.ndarray) -> None:
    """Subtract Sinkhorn potentials from the cost, in place.

    Row and column shifts leave the optimal plan as it is, whatever their accuracy. Good ones make the
    plan's entries the smallest in their rows, which is where an exact solver looks first.
    """
    f = cost.min(axis=1)
    slack = np.subtract(cost, f[:, None], out=np.empty(cost.shape, np.float32), casting="same_kind")
    g = slack.min(axis=0)
    slack -= g
    temperature = float(slack.mean()) / 4
    if not temperature > 1e-20:
        return
    a, b, g = a.astype(np.float32), b.astype(np.float32), g.astype(np.float64)
    kernel = np.empty_like(slack)
    for _ in range(LEVELS):
        # The limits keep the products clear of overflow and of denormal numbers, which are slow.
        np.exp(np.clip(np.multiply(slack, -1 / temperature, out=kernel), -35, 20, out=kernel), out=kernel)
        u, v = np.ones_like(a), np.ones_like(b)
        for _ in range(SWEEPS):
            u = _over_relaxed(u, a * len(a) / (kernel @ v))
            v = _over_relaxed(v, b * len(a) / (u @ kernel))
        rows, columns = temperature * np.log(u), temperature * np.log(v)
        slack -= rows[:, None]
        slack -= columns
        f, g = f + rows, g + columns
        temperature /= COOLING
    cost -= f[:, None]
    cost -= g


def _over_relaxed(old: np.ndarray, new: np.ndarray) -> np.ndarray:
    return np.clip(new * np.clip(new / old, 0.5, 2) ** 0.8, 1e-8, 1e8)
