"""More of the start climbs, with none replaced, so that every mode whose slopes it touches is found."""

import jax
import jax.numpy as jnp
from jaxtyping import Array

from wgfbench import random
from wgfbench.core.arrays import Key, Particles
from wgfbench.core.frame import Frame
from wgfbench.core.target import Target
from wgfbench.samplers.scouting.modes import MOST_MODES, Modes, fitted_modes, grouped
from wgfbench.samplers.scouting.points import Points, evaluated, fitted, revived
from wgfbench.samplers.scouting.scouts import FIRST_STEP, climbed, lag

MOST_POINTS = 256
MOVES = 24
# A mode is dropped if the log of its estimated mass is this far below the greatest, and d/2 more for the error of that.
NEGLIGIBLE = 10.0


def arrivals(target: Target, x: Particles, frame: Frame, key: Key, n_moves: int = MOVES) -> Points:
    def move(index: Array, state: tuple[Points, Array]) -> tuple[Points, Array]:
        return climbed(target, *state, frame, random.fold_in(key, index))

    begun = revived(evaluated(target, x)), jnp.full(len(x), FIRST_STEP, x.dtype)
    return jax.lax.fori_loop(0, n_moves, move, begun)[0]


def charted(target: Target, points: Points, frame: Frame) -> tuple[Frame, Modes, Array]:
    """The frame within a mode, the modes, and each one's members, (points, MOST_MODES).

    A point that is still climbing is in none. More groups than MOST_MODES, as a curved ridge gives, count as one.
    """
    labels = grouped(target, points, frame)
    labels = jnp.where(jnp.max(jnp.where(points.alive, labels, 0)) < MOST_MODES, labels, 0)
    members = (labels[:, None] == jnp.arange(MOST_MODES)[None]) & points.alive[:, None]
    tops = jnp.max(jnp.where(members, points.log_density[:, None], -jnp.inf), axis=0)
    members &= points.log_density[:, None] > tops[None] - lag(target.dim)
    members &= (fitted_modes(points, members, frame).log_masses > -NEGLIGIBLE - target.dim / 2)[None]
    frame = fitted(frame, points, members)
    return frame, fitted_modes(points, members, frame), members
