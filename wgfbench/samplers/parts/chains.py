"""The Markov chains of `autoflow`: their three moves, and what they learn from their draws."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array

from wgfbench import random
from wgfbench.core.arrays import Key, Particles, PerParticle
from wgfbench.core.frame import Frame
from wgfbench.core.target import Target
from wgfbench.samplers.parts.funnels import Funnel, fitted_funnel, slid
from wgfbench.samplers.parts.isokinetic import trajectory
from wgfbench.samplers.scouting.modes import GOLDEN_RATIO, Modes
from wgfbench.samplers.scouting.points import Points, accepted, deviations, evaluated, fitted

ACCEPTANCE, MOST_STRAYED = 0.75, 0.5
# The mean length of a trajectory, in standard deviations of the wider directions. A Gaussian's quarter turn is 1.57.
LENGTH = 1.6
MOST_STEPS = 256
# This share of the trajectories take steps up to SHORTEST times as long, to get in and out of narrow places.
SHORT_SHARE, SHORTEST = 0.1, 0.05


class Tuning(NamedTuple):
    """While it is held fixed, each move leaves the target exactly invariant. Lengths are in the frame."""

    frame: Frame
    step_size: Array
    length: Array
    shortening: Array  # the share of the length that is used: less than 1 where the density has a hard boundary
    funnel: Funnel
    modes: Modes


class Feedback(NamedTuple):
    chance: Array  # the mean chance of acceptance, of the trajectories that stayed where the target is finite
    strayed: Array  # the share that did not
    cost: Array


def moved(target: Target, points: Points, tuning: Tuning, age: Array, key: Key) -> tuple[Points, Feedback]:
    """The chains after one transition."""
    size_key, round_key, direction_key, accept_key, leaps_key = random.split(key, 5)
    frame, step_size, length, shortening, funnel, modes = tuning
    u = random.uniform(size_key, (len(points.x),))
    step_sizes = step_size * jnp.where(u < SHORT_SHARE, SHORTEST ** (u / SHORT_SHARE), 0.8 + 0.4 * u)
    # From half to one and a half times the length, and evenly spread in any stretch of the run.
    steps = shortening * length / step_size * (0.5 + (age % 2**16).astype(u.dtype) * GOLDEN_RATIO % 1)
    n_steps = jnp.clip(steps + random.uniform(round_key, (1,))[0], 1, MOST_STEPS).astype(jnp.int32)
    end, log_ratio = trajectory(target, points, frame, step_sizes, n_steps, direction_key)
    points = end.where(accepted(log_ratio, accept_key), points)

    def leap(index: Array, points: Points) -> Points:
        def proposed(key: Key) -> tuple[Particles, PerParticle]:
            return jax.lax.cond(
                index == 0, lambda: slid(funnel, points.x, key), lambda: modes.jumped(frame, points.x, key)
            )

        proposal_key, leap_key = random.split(random.fold_in(leaps_key, index))
        x, log_factor = proposed(proposal_key)
        new = evaluated(target, x)
        return new.where(accepted(new.log_density - points.log_density + log_factor, leap_key), points)

    # Leap 0 is along the funnel and leap 1 between modes. As a loop, they share one compiled copy of the target.
    first, last = jnp.where(funnel.exists, 0, 1), jnp.where(modes.n_found > 1, 2, 1)
    points = jax.lax.fori_loop(first, last, leap, points)
    stayed = (log_ratio > -jnp.inf).astype(u.dtype)
    chance = jnp.nansum(jnp.exp(jnp.minimum(log_ratio, 0))) / stayed.sum()
    cost = len(points.x) * (n_steps + last - first).astype(u.dtype)
    return points, Feedback(jnp.nan_to_num(chance, nan=ACCEPTANCE), 1 - stayed.mean(), cost)


def adapted(tuning: Tuning, feedback: Feedback, age: Array) -> Tuning:
    """Robbins and Monro's iteration, whose changes die away. No step is small enough to keep off a boundary."""
    gain = 1.5 / jnp.sqrt(age.astype(feedback.chance.dtype))
    shortening = jnp.minimum(tuning.shortening * jnp.exp(gain * (MOST_STRAYED - feedback.strayed)), 1)
    step_size = tuning.step_size * jnp.exp(gain * (feedback.chance - ACCEPTANCE))
    return tuning._replace(step_size=jnp.minimum(step_size, shortening * tuning.length), shortening=shortening)


def refitted(tuning: Tuning, draws: Points) -> Tuning:
    """The frame, the length and the funnel that suit the draws, each taken within its mode."""
    members = tuning.modes.members(tuning.frame, draws)
    frame = fitted(tuning.frame, draws, members)
    z = frame.whitened(deviations(members, draws.x))
    variances = jnp.sum(z**2, axis=0) / members.sum().astype(z.dtype)
    length = LENGTH * jnp.sqrt(jnp.fmax(jnp.sum(variances**2) / variances.sum(), 1))
    return tuning._replace(frame=frame, length=length, funnel=fitted_funnel(draws))
