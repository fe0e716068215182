"""SVGD on N(0, I) with the RBF kernel, followed to rest.

Its particles go on merging until times of 10⁹ and more, which explicit steps cannot reach. Linearly implicit Euler
steps, x ← x + (I/h − ∇φ)⁻¹ φ, are stable at any h, so h can grow for as long as the moves stay short.
"""

from bisect import bisect
from collections.abc import Callable

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array

from wgfbench.core.arrays import compiled, precision

LONGEST_MOVE = 0.01  # of any coordinate, or the step is halved and tried again
FIRST_STEP, GROWTH = 100.0, 1.3
LONGEST_STEP = 1e13  # past this, the velocity's rounding error would make the moves
RESTING_STEPS, MOST_TRIES = 50, 5000


def to_rest(x: np.ndarray) -> np.ndarray:
    """The cloud after half of the time, and at the end, which comes after RESTING_STEPS of the longest steps.

    If MOST_TRIES end it sooner, the two clouds show whether it was still moving.
    """
    path, times, step, resting = [x], [0.0], FIRST_STEP, 0
    with precision("float64"):
        for _ in range(MOST_TRIES):
            velocity, jacobian = map(np.asarray, linearised(path[-1]))
            move = np.linalg.solve(np.eye(x.size) / step - jacobian, velocity)
            if not np.abs(move).max() < LONGEST_MOVE:
                step /= 2
                continue
            path.append(path[-1] + move.reshape(x.shape))
            times.append(times[-1] + step)
            step, resting = min(GROWTH * step, LONGEST_STEP), resting + (step == LONGEST_STEP)
            if resting == RESTING_STEPS:
                break
    return np.stack([path[bisect(times, times[-1] / 2) - 1], path[-1]])


@compiled
def linearised(x: Array) -> tuple[Array, Array]:
    """SVGD's velocity φ, flattened, and its Jacobian. Pair by pair, that takes n²d² work, and not n³d²."""
    n, dim = x.shape
    bandwidth, bandwidth_gradient = jax.value_and_grad(_median_rule)(x)

    def pairs(function: Callable[..., Array]) -> Array:
        return jax.vmap(lambda a: jax.vmap(lambda b: function(a, b, bandwidth))(x))(x) / n

    own, other, by_bandwidth = (pairs(jax.jacfwd(_push, argument)) for argument in range(3))
    blocks = other.at[np.diag_indices(n)].add(own.sum(axis=1))
    jacobian = blocks.transpose(0, 2, 1, 3).reshape(n * dim, n * dim)
    return pairs(_push).sum(axis=1).ravel(), jacobian + jnp.outer(by_bandwidth.sum(axis=1), bandwidth_gradient)


def _push(a: Array, b: Array, bandwidth: Array) -> Array:
    """On the particle at a, from the one at b."""
    return jnp.exp(-jnp.sum((a - b) ** 2) / bandwidth) * (2 * (a - b) / bandwidth - b)


def _median_rule(x: Array) -> Array:
    return jnp.median(jnp.sum((x[:, None] - x) ** 2, axis=2)) / np.log(len(x) + 1)
