"""A Metropolis-adjusted trajectory at constant speed, whose direction the score turns (Robnik and others 2025)."""

import jax
import jax.numpy as jnp
from jaxtyping import Array

from wgfbench import random
from wgfbench.core.arrays import Key, Particles, PerParticle
from wgfbench.core.frame import Frame
from wgfbench.core.target import Target
from wgfbench.samplers.scouting.points import Points, evaluated

# The direction has this many more components, along which the density is flat. It then has room to turn in 1-D too.
SPARE = 2


def trajectory(
    target: Target, points: Points, frame: Frame, step_sizes: PerParticle, n_steps: Array, key: Key
) -> tuple[Points, PerParticle]:
    """Where it ends, and the log of the Metropolis ratio. In the frame, a step moves each coordinate by about h."""
    count, dim = points.x.shape
    distance = step_sizes[:, None] * (dim + SPARE) ** 0.5
    direction = random.normal(key, (count, dim + SPARE))
    direction /= jnp.linalg.norm(direction, axis=1, keepdims=True)

    def leapfrog(_: Array, state: tuple[Points, Array, Array, Array]) -> tuple[Points, Array, Array, Array]:
        here, gradient, direction, work = state
        direction, first = _turned(direction, gradient, distance / 2)
        there = evaluated(target, here.x + frame.shift(distance * direction[:, :dim]))
        gradient = frame.gradient(there.score)
        direction, second = _turned(direction, gradient, distance / 2)
        return there, gradient, direction, jnp.where(there.alive, work + first + second, jnp.inf)

    begun = points, frame.gradient(points.score), direction, jnp.zeros_like(step_sizes)
    end, _, _, work = jax.lax.fori_loop(0, n_steps, leapfrog, begun)
    return end, end.log_density - points.log_density - work


def _turned(direction: Array, gradient: Particles, distance: Array) -> tuple[Array, PerParticle]:
    """The exact solution of u′ = (g − (u·g) u)/(D − 1) for a fixed g, and the log of the volume that it removes."""
    freedom = direction.shape[1] - 1
    steepness = jnp.linalg.norm(gradient, axis=1, keepdims=True)
    uphill = jnp.pad(gradient / jnp.where(steepness > 0, steepness, 1), ((0, 0), (0, SPARE)))
    angle, cosine = distance * steepness / freedom, jnp.sum(direction * uphill, axis=1, keepdims=True)
    # cosh and sinh of the angle, times exp(−angle), so that nothing overflows.
    decay = jnp.exp(-angle)
    even, odd = (1 + decay**2) / 2, -jnp.expm1(-2 * angle) / 2
    turned = decay * direction + (odd + cosine * (even - decay)) * uphill
    work = freedom * (angle + jnp.log1p((cosine - 1) * odd))
    return turned / jnp.linalg.norm(turned, axis=1, keepdims=True), work[:, 0]
