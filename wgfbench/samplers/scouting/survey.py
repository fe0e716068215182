"""More of the start climbs, with none replaced, so that every mode whose slopes it touches is found."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array

from wgfbench import random
from wgfbench.core.arrays import Key
from wgfbench.core.frame import Frame
from wgfbench.core.target import Target
from wgfbench.samplers.scouting.modes import MOST_MODES, Modes, fitted_modes, grouped
from wgfbench.samplers.scouting.points import Points, fitted, revived
from wgfbench.samplers.scouting.scouts import FIRST_STEP, climbed, lag

MOST_POINTS = 256
MOVES = 24
# A mode is dropped if the log of its estimated mass is this far below the greatest, and d/2 more for the error of that.
NEGLIGIBLE = 10.0
# A dropped group of this many points is a basin, in which a chain would stay.
LEAST_BASIN = 4


class Chart(NamedTuple):
    frame: Frame  # within a mode
    modes: Modes
    members: Array  # (points, MOST_MODES); a point that is still climbing is in none
    trapped: Array  # for each point, whether it is in the basin of a mode that was dropped


def arrivals(target: Target, points: Points, frame: Frame, key: Key, n_moves: int = MOVES) -> Points:
    def move(index: Array, state: tuple[Points, Array]) -> tuple[Points, Array]:
        return climbed(target, *state, frame, random.fold_in(key, index))

    return jax.lax.fori_loop(0, n_moves, move, (revived(points), jnp.full_like(points.log_density, FIRST_STEP)))[0]


def charted(target: Target, points: Points, frame: Frame) -> Chart:
    """More groups than MOST_MODES, as a curved ridge gives, count as one."""
    labels = grouped(target, points, frame)
    labels = jnp.where(jnp.max(jnp.where(points.alive, labels, 0)) < MOST_MODES, labels, 0)
    groups = (labels[:, None] == jnp.arange(MOST_MODES)[None]) & points.alive[:, None]
    tops = jnp.max(jnp.where(groups, points.log_density[:, None], -jnp.inf), axis=0)
    members = groups & (points.log_density[:, None] > tops[None] - lag(target.dim))
    is_kept = fitted_modes(points, members, frame).log_masses > -NEGLIGIBLE - target.dim / 2
    trapped = jnp.any(groups & (~is_kept & (groups.sum(axis=0) >= LEAST_BASIN))[None], axis=1)
    members &= is_kept[None]
    frame = fitted(frame, points, members)
    return Chart(frame, fitted_modes(points, members, frame), members, trapped)
