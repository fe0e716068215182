"""The whole warm-up of `precondition=true`: it ends with a frame, and a cloud near the target."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array

from wgfbench import random
from wgfbench.core.arrays import Key, Particles
from wgfbench.core.frame import Frame
from wgfbench.core.target import Target
from wgfbench.samplers.scouting import scouts, survey
from wgfbench.samplers.scouting.modes import dealt, one_mode
from wgfbench.samplers.scouting.points import chosen, evaluated

# Raise it when the warm-up changes, which outdates preconditioned results.
VERSION = 1
SCOUTS = 32
# With no density to watch, the scouts are done after this many calm moves.
CALM_MOVES = 16
SETTLING_MOVES = 8
# A Gaussian has the curvature 1 in its frame. Steps set by this one make a bias that 256 particles cannot show.
LEAST_CURVATURE = 4.0
PROBES, POWER_STEPS, NUDGE = 32, 8, 0.01


class WarmedUp(NamedTuple):
    frame: Frame
    x: Particles
    curvature: Array  # in the frame
    found: Array  # false if the target was finite nowhere


def warmed_up(target: Target, start: Particles, key: Key) -> WarmedUp:
    gather_key, scout_key, fan_key, settle_key, probe_key = random.split(key, 5)
    has_density, sample = "density" in target.features, min(max(len(start), SCOUTS), survey.MOST_POINTS)

    def going(party: scouts.Party) -> Array:
        done = party.stalled if has_density else (party.calm >= CALM_MOVES) | (party.age >= scouts.MOST_MOVES // 2)
        return ~done & party.points.alive.any()

    def advanced(party: scouts.Party) -> scouts.Party:
        return scouts.advanced(target, party, random.fold_in(scout_key, party.age))

    # Particles that interact climb as one cloud, which keeps its modes as no straggler shows.
    party = scouts.gathered(target, start, SCOUTS if has_density else sample, gather_key)
    party = jax.lax.while_loop(going, advanced, party)
    if has_density:
        frame, x = _fanned_out(target, party, start, sample, fan_key)
    else:
        frame, x = party.frame, party.points.x[jnp.arange(len(start)) % sample]
    points = evaluated(target, x)
    # A Gaussian reaches past a hard boundary.
    points = points.where(points.alive, party.points.rows(jnp.arange(len(x)) % len(party.points.x)))
    points = survey.arrivals(target, points, frame, settle_key, SETTLING_MOVES)
    curvature = jnp.maximum(_curvature(target, points.x[:PROBES], frame, probe_key), LEAST_CURVATURE)
    return WarmedUp(frame._replace(centre=points.x.mean(axis=0)), points.x, curvature, points.alive.all())


def _fanned_out(target: Target, party: scouts.Party, start: Particles, sample: int, key: Key) -> tuple[Frame, Array]:
    """Draws from a Gaussian for each mode. Each gets the share that climbed to it, as it would with no warm-up."""
    start_key, climb_key, label_key, noise_key = random.split(key, 4)
    x = scouts.taken_from(start, jnp.arange(sample), start_key)
    points = survey.arrivals(target, evaluated(target, x), party.frame, climb_key)
    frame, modes, members, _ = survey.charted(target, points.joined(party.points), party.frame)
    # The scouts have climbed for longer, so theirs is the better fit of a mode that is the only one.
    scouts_suffice = (modes.n_found == 1) & members[sample:].any()
    frame, modes = chosen(scouts_suffice, (party.frame, one_mode(party.frame)), (frame, modes))
    visitors = jnp.maximum(members[:sample].sum(axis=0), 1).astype(x.dtype)
    labels = dealt(jnp.where(modes.log_masses > -jnp.inf, visitors, 0), len(start), label_key)
    return frame, modes.points(frame, labels, random.normal(noise_key, start.shape))


def _curvature(target: Target, x: Particles, frame: Frame, key: Key) -> Array:
    """The greatest among these points, by power iteration on differences of the drift."""
    here = evaluated(target, x)

    def image(_: Array, probes: Array) -> Array:
        lengths = jnp.linalg.norm(probes, axis=1, keepdims=True)
        there = evaluated(target, x + frame.shift(NUDGE * probes / jnp.where(lengths > 0, lengths, 1)))
        return jnp.where(there.alive[:, None], frame.gradient(there.score - here.score) / NUDGE, 0)

    return jnp.linalg.norm(jax.lax.fori_loop(0, POWER_STEPS, image, random.normal(key, x.shape)), axis=1).max()
