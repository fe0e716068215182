"""Step rules: how a particle method moves along its direction. Each is an Optax transformation."""

from collections.abc import Callable
from typing import NamedTuple

import jax.numpy as jnp
import optax
from jaxtyping import Array

from wgfbench.arrays import Scalar


class StepRule(NamedTuple):
    make: Callable[[Scalar], optax.GradientTransformation]  # from the step size
    default_step_size: Callable[[float], float | None]  # from the target's curvature


def rmsprop(step_size: Scalar) -> optax.GradientTransformation:
    """Liu and Wang's "AdaGrad": v = g² at first, then v ← 0.9 v + 0.1 g²; the move is −h g/(1e-6 + √v).

    Optax's own starts v at a constant, which makes the first moves three times as long.
    """

    def update(gradient: Array, state: tuple[Array, Array], x: Array | None = None) -> tuple[Array, tuple]:
        memory, mean_square = state
        mean_square = memory * mean_square + (1 - memory) * gradient**2
        return -step_size * gradient / (1e-6 + jnp.sqrt(mean_square)), (
            jnp.full_like(memory, 0.9),
            mean_square,
        )

    return optax.GradientTransformation(lambda x: (jnp.zeros((), x.dtype), jnp.zeros_like(x)), update)


# A normalised step is a length, so it goes with the target's narrowest scale, 1/√curvature.
STEP_RULES = {
    "sgd": StepRule(optax.sgd, lambda curvature: 1 / curvature),
    "rmsprop": StepRule(rmsprop, lambda curvature: 0.05 / curvature**0.5),
    "adam": StepRule(optax.adam, lambda curvature: 0.2 / curvature**0.5),
}
