"""A few particles climb to the mass by MALA, in a frame that is fitted to them as they go."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array

from wgfbench import random
from wgfbench.core.arrays import Key, Particles, PerParticle
from wgfbench.core.frame import Frame
from wgfbench.core.target import Target
from wgfbench.samplers.scouting.points import (
    Points,
    accepted,
    chosen,
    evaluated,
    fitted,
    no_points,
    plain_frame,
    revived,
)

# MALA's h, in the frame.
FIRST_STEP, LONGEST_STEP, TINY_STEP = 0.5, 0.72, 1e-3
# With no density: the longest h, and the most that h times the curvature along a move may be.
LONGEST_UNCHECKED, MOST_STIFFNESS = 0.25, 0.6
MOST_MOVES = 500
MOST_REMEMBERED = 256
REDRAWS = 64
MOST_PROMISE = 40.0
# A point this many times as steep as the gentlest would swamp the fit.
STEEPEST = 1e4


class Party(NamedTuple):
    points: Points
    step_sizes: PerParticle
    frame: Frame
    memory: Points  # where the better scouts have lately been
    age: Array
    calm: Array  # the latest moves in a row after which the scouts surrounded the peak of the fitted Gaussian
    level: Array  # their median log density, when it last rose
    rose_at: Array

    @property
    def stalled(self) -> Array:
        return (self.age - self.rose_at > 10 + self.age // 4) | (self.age >= MOST_MOVES)


def lag(dim: int) -> int:
    """More than the log densities of a Gaussian's draws differ by."""
    return 2 * dim + 10


def taken_from(start: Particles, index: Array, key: Key, widen: Array | float = 1.0) -> Particles:
    """These points of the start. Past its end, they are drawn from a Gaussian like it."""
    drawn = start.mean(axis=0)[None] + widen * _spread(start)[None] * random.normal(key, (len(index), start.shape[1]))
    return jnp.where((index < len(start))[:, None], start[index % len(start)], drawn)


def _spread(start: Particles) -> Array:
    return jnp.where(jnp.ptp(start, axis=0) > 0, start.std(axis=0), 1)


def gathered(target: Target, start: Particles, count: int, key: Key) -> Party:
    """Scouts at the first of the start's points at which the target is finite."""

    def redrawn(state: tuple[Points, Array]) -> tuple[Points, Array]:
        points, tries = state
        noise_key, width_key = random.split(random.fold_in(key, tries))
        widen = jnp.where(tries > REDRAWS // 4, 10 ** (4 * random.uniform(width_key, (count, 1)) - 2), 1)
        new = evaluated(target, taken_from(start, tries * count + jnp.arange(count), noise_key, widen))
        return points.where(points.alive, new), tries + 1

    def too_few(state: tuple[Points, Array]) -> Array:
        return (2 * state[0].alive.sum() < count) & (state[1] < REDRAWS)

    zero, lowest = jnp.int32(0), jnp.array(-jnp.inf, start.dtype)
    points, _ = jax.lax.while_loop(too_few, redrawn, (no_points(count, start), zero))
    memory = no_points(count * -(-min(3 * target.dim + 6, MOST_REMEMBERED) // count), start)
    frame = plain_frame(start.mean(axis=0), _spread(start))
    return Party(revived(points), jnp.full(count, FIRST_STEP, start.dtype), frame, memory, zero, zero, lowest, zero)


def climbed(target: Target, points: Points, step_sizes: PerParticle, frame: Frame, key: Key) -> tuple[Points, Array]:
    """One move of each point in the frame, and the step sizes after it."""
    return (_mala if "density" in target.features else _langevin)(target, points, step_sizes, frame, key)


def _mala(target: Target, points: Points, step_sizes: PerParticle, frame: Frame, key: Key) -> tuple[Points, Array]:
    """A move far uphill is always accepted."""
    noise_key, accept_key = random.split(key)
    noise, gradient = random.normal(noise_key, points.x.shape), frame.gradient(points.score)
    # On a cliff, no move may promise a rise far beyond the log density itself.
    promise = MOST_PROMISE * (jnp.abs(points.log_density) + target.dim)
    h = (step_sizes * jnp.minimum(promise / jnp.sum(gradient**2, axis=1), 1))[:, None]
    new = evaluated(target, points.x + frame.shift(h * gradient + jnp.sqrt(2 * h) * noise))
    back = noise + jnp.sqrt(h / 2) * (gradient + frame.gradient(new.score))
    rise = new.log_density - points.log_density
    taken = accepted(rise + jnp.sum(noise**2 - back**2, axis=1) / 2, accept_key) | (rise > target.dim)
    return new.where(taken, points), jnp.minimum(step_sizes * jnp.where(taken, 2, 0.25), LONGEST_STEP)


def _langevin(target: Target, points: Points, step_sizes: PerParticle, frame: Frame, key: Key) -> tuple[Points, Array]:
    """With no density to judge a move, the whole cloud takes it if no particle's drift changes much on the way."""
    h, gradient = jnp.minimum(step_sizes[:, None], LONGEST_UNCHECKED), frame.gradient(points.score)
    move = h * gradient + jnp.sqrt(2 * h) * random.normal(key, points.x.shape)
    new = evaluated(target, points.x + frame.shift(move))
    lengths, changes = (jnp.linalg.norm(part, axis=1) for part in (move, h * frame.gradient(new.score - points.score)))
    stiffness = jnp.where(new.alive.all(), jnp.max(changes / jnp.maximum(lengths, jnp.median(lengths))), jnp.inf)
    factor = jnp.clip(MOST_STIFFNESS / 2 / jnp.nan_to_num(stiffness, nan=jnp.inf), 0.1, 2)
    return chosen(stiffness < MOST_STIFFNESS, new, points), h[:, 0] * factor


def advanced(target: Target, party: Party, key: Key) -> Party:
    """Fit the frame to the better three quarters, move, and replace the worst stragglers."""
    count, dim = party.points.x.shape
    quartile = jnp.sort(party.points.log_density)[count // 4]
    memory = party.memory.pushed(party.points.only(party.points.log_density >= quartile))
    steepness = jnp.where(memory.log_density > quartile - lag(dim), jnp.abs(memory.score).max(axis=1), jnp.inf)
    members = (steepness < STEEPEST * jnp.min(jnp.where(steepness > 0, steepness, jnp.inf)))[:, None]
    # A long memory changes little in one move, and its fit is dear.
    due = (party.age < 2) | (party.age % max(1, len(members) // (4 * count)) == 0)
    frame = jax.lax.cond(due, lambda: fitted(party.frame, memory, members), lambda: party.frame)

    points, step_sizes = climbed(target, party.points, party.step_sizes, frame, key)
    order = jnp.argsort(points.log_density)
    ranks, levels = jnp.argsort(order), points.log_density[order]
    straggles = (ranks < count // 8) & (points.log_density < levels[3 * count // 4] - lag(dim))
    sources = jnp.where(straggles, order[count - 1 - ranks], jnp.arange(count))
    points, step_sizes = points.rows(sources), step_sizes[sources]

    off_centre = jnp.sum(frame.gradient(points.score.mean(axis=0)) ** 2)
    is_calm = (off_centre < 3 * dim / count + 0.05) & (jnp.ptp(points.log_density) < lag(dim) + 5)
    level, age = levels[count // 2], party.age + 1
    # Scouts whose steps are still shrinking to the target's scale have not stalled.
    rose = (level > party.level + 1) | (jnp.median(step_sizes) < TINY_STEP)
    level, rose_at = jnp.where(rose, level, party.level), jnp.where(rose, age, party.rose_at)
    return Party(points, step_sizes, frame, memory, age, jnp.where(is_calm, party.calm + 1, 0), level, rose_at)
