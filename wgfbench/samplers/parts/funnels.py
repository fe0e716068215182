"""A move along a funnel: one coordinate shifts, and those whose spread it sets grow or shrink with it."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array

from wgfbench import random
from wgfbench.core.arrays import Key, Particles, PerParticle
from wgfbench.samplers.scouting.points import Points, deviations

# A coordinate follows the parent if this share of the variance of its log σ is the parent's doing.
LEAST_SHARE = 0.3


class Funnel(NamedTuple):
    """The flow x′ = velocity + rates · (x − axis), for axis = centre + leaning · (anchor · x).

    Only the parent has a velocity, and it has no rate. The anchor is one coordinate, such as a mean, that has neither.
    """

    centre: Array
    leaning: Array
    anchor: Array
    velocity: Array
    rates: Array
    reach: Array  # the standard deviation of the time for which a move follows the flow

    @property
    def exists(self) -> Array:
        return self.reach > 0

    def off_axis(self, x: Particles) -> Particles:
        return x - self.centre[None] - (x @ self.anchor)[:, None] * self.leaning[None]


def no_funnel(x: Particles) -> Funnel:
    zeros = jnp.zeros_like(x[0])
    return Funnel(zeros, zeros, zeros, zeros, zeros, zeros[0])


def fitted_funnel(points: Points) -> Funnel:
    """About a fixed axis, or one that leans on the coordinate most like the others: whichever reaches further."""
    x = _unit(deviations(points.alive[:, None], points.x))
    anchor = jax.nn.one_hot(jnp.argmax(_likeness(x, x)), x.shape[1], dtype=x.dtype)
    both = jax.vmap(lambda anchor: _about(points, anchor))(jnp.stack([jnp.zeros_like(anchor), anchor]))
    return jax.tree.map(lambda part: part[jnp.argmax(both.reach)], both)


def _about(points: Points, anchor: Array) -> Funnel:
    """A coordinate that is normal with deviation σ has |x − mean| / |score| = σ², wherever it lies.

    The parent is the coordinate that explains most of the others' log σ, and their rates are the slopes.
    """
    members = points.alive[:, None]
    pull, x = jnp.where(members, jnp.abs(points.score), 0), deviations(members, points.x)
    funnel = _axis(points.x, pull, anchor)
    log_sd = jnp.log(jnp.abs(funnel.off_axis(points.x)) / pull) / 2
    log_sd = deviations(members, jnp.where(jnp.isfinite(log_sd) & (anchor == 0)[None], log_sd, 0))
    others = _likeness(_unit(x), _unit(log_sd)) - jnp.sum(_unit(x) * _unit(log_sd), axis=0) ** 2
    velocity = jax.nn.one_hot(jnp.argmax(others - anchor * len(anchor)), len(anchor), dtype=x.dtype)
    parent = x @ velocity
    follows = ((_unit(x) @ velocity @ _unit(log_sd)) ** 2 > LEAST_SHARE) & (velocity == 0)
    rates = jnp.where(follows, parent @ log_sd / (parent @ parent), 0)

    # The slope of the log density along the flow shows how far a move can go. It must beat the parent's moving alone.
    alone = points.score @ velocity
    along = alone + (points.score * funnel.off_axis(points.x)) @ rates
    variances = jnp.sum(deviations(members, jnp.stack([along, alone], axis=1)) ** 2, axis=0) / pull.any(axis=1).sum()
    is_of_use = (variances[0] < variances[1] / 2) & (velocity @ anchor == 0)
    return funnel._replace(velocity=velocity, rates=rates, reach=jnp.where(is_of_use, 2 / jnp.sqrt(variances[0]), 0))


def _axis(x: Particles, pull: Array, anchor: Array) -> Funnel:
    """Each coordinate's regression on the anchor, weighted by its pull: the neck shows the axis best."""
    weights, leader = pull / pull.sum(axis=0, keepdims=True), (x @ anchor)[:, None]
    centre, middle = jnp.sum(weights * x, axis=0), jnp.sum(weights * leader, axis=0)
    offsets = leader - middle[None]
    leaning = jnp.sum(weights * offsets * (x - centre[None]), axis=0) / jnp.sum(weights * offsets**2, axis=0)
    leaning = jnp.where(jnp.isfinite(leaning), leaning, 0)
    return no_funnel(x)._replace(centre=jnp.nan_to_num(centre - leaning * middle), leaning=leaning, anchor=anchor)


def _unit(columns: Array) -> Array:
    return jnp.nan_to_num(columns / jnp.linalg.norm(columns, axis=0, keepdims=True))


def _likeness(columns: Array, others: Array) -> Array:
    """For unit columns: the sum of each one's squared correlations with all the others, without a d × d matrix."""
    return jnp.sum(columns * (others @ others.T @ columns), axis=0)


def slid(funnel: Funnel, x: Particles, key: Key) -> tuple[Particles, PerParticle]:
    """A symmetric proposal, and the log of its Jacobian determinant."""
    time = funnel.reach * random.normal(key, (len(x), 1))
    moved = x + time * funnel.velocity[None] + jnp.expm1(time * funnel.rates[None]) * funnel.off_axis(x)
    return moved, time[:, 0] * funnel.rates.sum()
