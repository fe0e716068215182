"""A move along a funnel: one coordinate shifts, and those whose spread it sets grow or shrink with it."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array

from wgfbench import random
from wgfbench.core.arrays import Key, Particles, PerParticle
from wgfbench.samplers.scouting.points import Points, deviations, group_means

# A coordinate follows the parent if their squared correlation, as defined in `fitted_funnel`, is above this.
LEAST_SHARE = 0.3


class Funnel(NamedTuple):
    """The flow x′ = velocity + rates · (x − centre). No coordinate has both a velocity and a rate."""

    centre: Array
    velocity: Array
    rates: Array
    reach: Array  # the standard deviation of the time for which a move follows the flow

    @property
    def exists(self) -> Array:
        return self.reach > 0


def no_funnel(x: Particles) -> Funnel:
    zeros = jnp.zeros_like(x[0])
    return Funnel(zeros, zeros, zeros, zeros[0])


def fitted_funnel(points: Points) -> Funnel:
    """A coordinate that is normal with deviation σ has |x − mean| / |score| = σ², wherever it lies.

    The parent is the coordinate that explains most of the others' log σ, and their rates are the slopes.
    """
    members = points.alive[:, None]
    pull = jnp.where(members, jnp.abs(points.score), 0)
    # Weighted towards the neck, which shows the funnel's axis best.
    centre = jnp.sum(pull * points.x, axis=0) / pull.sum(axis=0)
    log_sd = jnp.log(jnp.abs(points.x - centre[None]) / pull) / 2
    log_sd, x = deviations(members, jnp.where(jnp.isfinite(log_sd), log_sd, 0)), deviations(members, points.x)
    unit_log_sd, unit_x = (jnp.nan_to_num(part / jnp.linalg.norm(part, axis=0, keepdims=True)) for part in (log_sd, x))
    explained = jnp.sum(unit_x * (unit_log_sd @ unit_log_sd.T @ unit_x), axis=0)
    parent = jnp.argmax(explained - jnp.sum(unit_x * unit_log_sd, axis=0) ** 2)
    velocity = jax.nn.one_hot(parent, x.shape[1], dtype=x.dtype)
    follows = ((unit_x[:, parent] @ unit_log_sd) ** 2 > LEAST_SHARE) & (velocity == 0)
    rates = jnp.where(follows, x[:, parent] @ log_sd / jnp.sum(x[:, parent] ** 2), 0)
    centre = jnp.where(follows, centre, 0)

    # The slope of the log density along the flow shows how far a move can go.
    slopes = jnp.sum(points.score * (velocity[None] + rates[None] * (points.x - centre[None])), axis=1, keepdims=True)
    along, alone = (
        group_means(members, deviations(members, part) ** 2)[0, 0] for part in (slopes, points.score[:, parent, None])
    )
    return Funnel(centre, velocity, rates, jnp.where(along < alone / 2, 2 / jnp.sqrt(along), 0))


def slid(funnel: Funnel, x: Particles, key: Key) -> tuple[Particles, PerParticle]:
    """A symmetric proposal, and the log of its Jacobian determinant."""
    time = funnel.reach * random.normal(key, (len(x), 1))
    moved = x + time * funnel.velocity[None] + jnp.expm1(time * funnel.rates[None]) * (x - funnel.centre[None])
    return moved, time[:, 0] * funnel.rates.sum()
