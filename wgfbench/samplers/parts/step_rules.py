"""Step rules: how a particle method moves along its direction. Each is an Optax transformation."""

from collections.abc import Callable
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import optax
from jaxtyping import Array

from wgfbench.core.arrays import Particles, Scalar

FORGETFUL_STEPS = 100


class StepRule(NamedTuple):
    make: Callable[[Any], optax.GradientTransformation]  # from the step size
    default_step_size: Callable[[float], float | None]  # from the target's curvature
    linear: bool = False  # the move is in proportion to the direction, so the step is a time and not a length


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


class _Settling(NamedTuple):
    age: Array
    gradient: Array
    mean_square: Array
    reversals: Array


def settling(step_size: Scalar) -> optax.GradientTransformation:
    """RMSProp that comes to rest: the move is −h g/√(v + r), and each reversal adds |g · previous g| to r.

    A coordinate that travels has RMSProp's pace. One that overshoots raises r until its step is stable, and
    then converges as gradient descent does; under noise, r grows as AdaGrad's sum does.
    """

    def init(x: Array) -> _Settling:
        return _Settling(jnp.zeros((), x.dtype), *[jnp.zeros_like(x)] * 3)

    def update(gradient: Array, state: _Settling, x: Array | None = None) -> tuple[Array, _Settling]:
        agreement = gradient * state.gradient
        mean_square = jnp.where(state.age > 0, 0.9 * state.mean_square + 0.1 * gradient**2, gradient**2)
        reversals = state.reversals + jnp.maximum(-agreement, 0)
        pace = gradient * jax.lax.rsqrt(mean_square + reversals + jnp.finfo(gradient.dtype).tiny)
        # Reversals on a steep wall say nothing of the valley below, so travel forgets them. Ever less so as
        # the run goes on, or noise would pass for travel.
        travel = jnp.where(agreement > 0, jnp.abs(pace), 0)
        reversals *= jnp.exp(-travel / (1 + state.age / FORGETFUL_STEPS))
        return -step_size * pace, _Settling(state.age + 1, gradient, mean_square, reversals)

    return optax.GradientTransformation(init, update)


def nesterov(step_size: Scalar, momentum: Scalar = 0.9) -> optax.GradientTransformation:
    """WNes (Liu and others 2019): x ← y − h g(y), then y ← x + momentum · (x − previous x). The cloud is y."""
    return optax.sgd(step_size, momentum, nesterov=True)


def squared_norm(x: Particles) -> Array:
    """‖X‖² = (1/n) Σ_i |x_i|², the squared norm in L² of the cloud."""
    return jnp.sum(x**2) / len(x)


def fuse(initial: Scalar) -> optax.GradientTransformation:
    """FUSE for forward Euler (Sharrock and Nemeth 2025, algorithm 3), with r = `initial`.

    η_t = max(r, max_{s≤t} ‖X_s − X_0‖) / √(Σ_{s≤t} ‖g_s‖²), and the move is −η_t g_t.
    """

    def init(x: Array) -> tuple[Array, ...]:
        return jnp.zeros_like(x), jnp.asarray(initial, x.dtype), jnp.zeros((), x.dtype)

    def update(gradient: Array, state: tuple[Array, ...], x: Array | None = None) -> tuple[Array, tuple]:
        # X_t − X_0 is summed apart from X, in which float32 would round the first short moves away.
        travelled, reach, squares = state
        reach = jnp.maximum(reach, jnp.sqrt(squared_norm(travelled)))
        squares = squares + squared_norm(gradient)
        move = -reach * gradient / jnp.sqrt(jnp.where(squares > 0, squares, 1))
        return move, (travelled + move, reach, squares)

    return optax.GradientTransformation(init, update)


def coin(_: None) -> optax.GradientTransformation:
    """Coin betting (Sharrock and Nemeth 2023), for each coordinate of each particle, with c = −g.

    L ← max(L, |c|);  G ← G + |c|;  S ← S + c;  R ← max(R + (x − x₀) c, 0);  x ← x₀ + S (L + R)/(L (G + L)).
    That is COCOB without its cap on the first bets.
    """
    return optax.contrib.cocob(alpha=1, eps=1e-10)


# A normalised step is a length, so it goes with the target's narrowest scale, 1/√curvature.
STEP_RULES = {
    "settling": StepRule(settling, lambda curvature: 0.2 / curvature**0.5),
    "sgd": StepRule(optax.sgd, lambda curvature: 1 / curvature, linear=True),
    "nesterov": StepRule(nesterov, lambda curvature: 1 / curvature, linear=True),
    "rmsprop": StepRule(rmsprop, lambda curvature: 0.05 / curvature**0.5),
    "adam": StepRule(optax.adam, lambda curvature: 0.2 / curvature**0.5),
    "fuse": StepRule(fuse, lambda curvature: 0.01 / curvature**0.5),
    "coin": StepRule(coin, lambda curvature: None),
}
