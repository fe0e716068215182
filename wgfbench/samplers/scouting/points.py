"""Points with what the target says of them, and the frame that they imply."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array

from wgfbench import random
from wgfbench.core.arrays import Key, Particles, PerParticle
from wgfbench.core.frame import Frame, refitted
from wgfbench.core.streams import stream_key
from wgfbench.core.target import Target

# Up to this dimension the frame is any linear map. Beyond it, it is diagonal but for LOW_RANK directions.
DENSE_DIM, LOW_RANK = 128, 32


class Points(NamedTuple):
    x: Particles
    log_density: PerParticle  # −inf wherever it or the square of the score is not finite
    score: Particles

    @property
    def alive(self) -> Array:
        return self.log_density > -jnp.inf

    def rows(self, index: Array | slice) -> Points:
        return Points(*(part[index] for part in self))

    def only(self, mask: Array) -> Points:
        """With the other rows no longer alive."""
        return self._replace(log_density=jnp.where(mask, self.log_density, -jnp.inf))

    def where(self, mask: Array, other: Points) -> Points:
        """Its own rows where the mask is true, and the other's elsewhere."""
        return jax.tree.map(lambda a, b: jnp.where(mask if a.ndim == 1 else mask[:, None], a, b), self, other)

    def joined(self, other: Points) -> Points:
        return jax.tree.map(lambda first, second: jnp.concatenate([first, second]), self, other)

    def pushed(self, new: Points) -> Points:
        """With new rows at the end, in place of the first ones."""
        return self.rows(slice(len(new.x), None)).joined(new)


def evaluated(target: Target, x: Particles) -> Points:
    """A target with no density gives the same noise at every call, so that its drift changes only with the points."""
    if "density" in target.features:
        log_density, score = target.density_and_score(x)
    else:
        log_density, score = jnp.zeros(len(x), x.dtype), target.drift(x, stream_key("warm-up"))
    alive = jnp.isfinite(log_density) & jnp.isfinite(jnp.sum(score**2, axis=1))
    return Points(x, jnp.where(alive, log_density, -jnp.inf), jnp.where(alive[:, None], score, 0))


def revived(points: Points) -> Points:
    """With copies of the others in place of those that are not alive."""
    living = jnp.argsort(~points.alive)[jnp.arange(len(points.x)) % jnp.maximum(points.alive.sum(), 1)]
    return points.where(points.alive, points.rows(living))


def no_points(count: int, like: Particles) -> Points:
    zeros = jnp.zeros((count, like.shape[1]), like.dtype)
    return Points(zeros, jnp.full(count, -jnp.inf, like.dtype), zeros)


def chosen[T](condition: Array, first: T, second: T) -> T:
    return jax.tree.map(lambda a, b: jnp.where(condition, a, b), first, second)


def accepted(log_ratio: PerParticle, key: Key) -> Array:
    """Metropolis's rule. A ratio that is not a number is refused."""
    return jnp.log(random.uniform(key, log_ratio.shape)) < log_ratio


def plain_frame(centre: Array, scale: Array) -> Frame:
    return Frame.diagonal(centre, scale, len(centre) if len(centre) <= DENSE_DIM else LOW_RANK)


def group_means(members: Array, values: Array) -> Array:
    """For `members` of shape (rows, groups). A group with no members has the mean 0."""
    weights = members.astype(values.dtype)
    return (weights / jnp.maximum(weights.sum(axis=0), 1)[None]).T @ values


def deviations(members: Array, values: Array) -> Array:
    """Of each row from the mean of its group, and zeros for a row that is in none."""
    counted = members.any(axis=1, keepdims=True)
    # From a member, so that equal rows give exact zeros.
    shifted = jnp.where(counted, values - values[jnp.argmax(counted)][None], 0)
    return shifted - members.astype(values.dtype) @ group_means(members, shifted)


def fitted(frame: Frame, points: Points, members: Array) -> Frame:
    """The frame that makes each group of the points round, about the peak of the Gaussian that fits them all."""
    dim, counted = points.x.shape[1], members.any(axis=1, keepdims=True)
    # Too few points leave most directions unexplored, so that only a marked stretch is believed.
    enough = counted.sum() >= 1.5 * dim
    ridge = jnp.where(enough, 1e4 * jnp.finfo(points.x.dtype).eps ** 2, 1e-2)
    cutoff = jnp.where(enough, 1, 4)
    frame = refitted(frame, deviations(members, points.x), deviations(members, points.score), ridge, cutoff)
    mean, mean_score = (group_means(counted, part)[0] for part in (points.x, points.score))
    return frame._replace(centre=mean + frame.shift(frame.gradient(mean_score)))
