"""Modes: which points share one, how much mass each may hold, and jumps between them."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array

from wgfbench import random
from wgfbench.core.arrays import Key, Particles, PerParticle
from wgfbench.core.frame import Frame
from wgfbench.core.target import Target
from wgfbench.samplers.scouting.points import Points, deviations, group_means

MOST_MODES = 64
GOLDEN_RATIO = (5**0.5 - 1) / 2
# Two points are in different modes if the log density between them is this much lower than at both. It is probed at
# no simple fractions of the way, where a third of some evenly spaced modes would lie.
BARRIER, PROBES = 3.0, (0.382, 0.573)


class Modes(NamedTuple):
    """Each is taken for the Gaussian of the shared frame, about its own centre and at its own width."""

    centres: Array  # (MOST_MODES, d)
    widths: Array
    log_masses: Array  # −inf for a row that holds no mode

    @property
    def n_found(self) -> Array:
        return jnp.sum(self.log_masses > -jnp.inf)

    def labels(self, frame: Frame, x: Particles) -> Array:
        """The mode whose Gaussian is highest at each point."""
        z, centres = (frame.whitened(part - self.centres[:1]) for part in (x, self.centres))
        squares = jnp.sum((z[:, None] - centres[None]) ** 2, axis=2)
        heights = self.log_masses - x.shape[1] * jnp.log(self.widths)
        return jnp.argmax(heights[None] - squares / (2 * self.widths[None] ** 2), axis=1)

    def members(self, frame: Frame, points: Points) -> Array:
        return (self.labels(frame, points.x)[:, None] == jnp.arange(MOST_MODES)[None]) & points.alive[:, None]

    def points(self, frame: Frame, labels: Array, noise: Particles) -> Particles:
        """From standard normal noise, draws of the Gaussians of these modes."""
        return self.centres[labels] + self.widths[labels, None] * frame.shift(noise)

    def jumped(self, frame: Frame, x: Particles, key: Key) -> tuple[Particles, PerParticle]:
        """A proposal of the same place in another mode, and its part of the log of the Metropolis ratio."""
        # Half by mass and half evenly, since the masses are rough.
        chances = (jax.nn.softmax(self.log_masses) + (self.log_masses > -jnp.inf) / self.n_found) / 2
        source, goal = self.labels(frame, x), _quantiles(chances, random.uniform(key, (len(x),)))
        growth = self.widths[goal] / self.widths[source]
        moved = self.centres[goal] + growth[:, None] * (x - self.centres[source])
        log_ratio = x.shape[1] * jnp.log(growth) + jnp.log(chances[source] / chances[goal])
        return moved, jnp.where(self.labels(frame, moved) == goal, log_ratio, -jnp.inf)


def dealt(chances: Array, count: int, key: Key) -> Array:
    """Indices in proportion to the chances, as nearly as can be, and so mixed that any stretch of them is too."""
    steps = (np.arange(count) * GOLDEN_RATIO % 1).argsort().argsort().astype(chances.dtype)
    return _quantiles(chances, (steps + random.uniform(key, (1,))) / count)


def _quantiles(chances: Array, levels: Array) -> Array:
    totals = jnp.cumsum(chances)
    return jnp.searchsorted(totals, totals[-1] * levels, method="compare_all")


def one_mode(frame: Frame) -> Modes:
    centres = jnp.tile(frame.centre, (MOST_MODES, 1))
    widths = jnp.ones_like(centres[:, 0])
    return Modes(centres, widths, jnp.full_like(widths, -jnp.inf).at[0].set(0))


def grouped(target: Target, points: Points, frame: Frame) -> Array:
    """A label for each point, numbered from the highest mode on.

    From the highest down, a point joins the nearest higher one, unless a valley lies between them.
    """
    order = jnp.argsort(-points.log_density)
    ranked, index = points.rows(order), jnp.arange(len(order))
    z = frame.whitened(ranked.x - ranked.x[:1])
    squares = jax.lax.map(lambda one: jnp.sum((z - one[None]) ** 2, axis=1), z)
    nearest = jnp.argmin(jnp.where(index[None] < index[:, None], squares, jnp.inf), axis=1)
    between = jnp.concatenate([ranked.x + share * (ranked.x[nearest] - ranked.x) for share in PROBES])
    valleys = target.log_density(between).reshape(len(PROBES), -1).min(axis=0)
    leads = (index == 0) | ~(valleys > ranked.log_density - BARRIER)
    leaders = jnp.where(leads, index, nearest)
    leaders = jax.lax.fori_loop(0, len(order).bit_length(), lambda _, leaders: leaders[leaders], leaders)
    return (jnp.cumsum(leads) - 1)[leaders][jnp.argsort(order)]


def fitted_modes(points: Points, members: Array, frame: Frame) -> Modes:
    """By the rule of the frame, and Laplace's approximation. A mode of one point gets the frame's own width."""
    dim = points.x.shape[1]
    z, gradients = frame.whitened(deviations(members, points.x)), frame.gradient(deviations(members, points.score))
    spreads = [group_means(members, jnp.sum(part**2, axis=1, keepdims=True))[:, 0] for part in (z, gradients)]
    variances = jnp.sqrt(spreads[0] / spreads[1])
    variances = jnp.where((members.sum(axis=0) > 1) & jnp.isfinite(jnp.log(variances)), variances, 1)
    to_peak = variances[:, None] * frame.shift(frame.gradient(group_means(members, points.score)))
    levels = group_means(members, jnp.where(points.alive, points.log_density, 0)[:, None])[:, 0]
    log_masses = jnp.where(members.any(axis=0), levels + dim / 2 * jnp.log(variances), -jnp.inf)
    return Modes(group_means(members, points.x) + to_peak, jnp.sqrt(variances), log_masses - log_masses.max())
