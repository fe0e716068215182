"""The project's own sampler, with nothing to tune. docs/autoflow.md outlines it, in the order of this file."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array

from wgfbench import random
from wgfbench.core.arrays import Key, Particles
from wgfbench.core.errors import InputError
from wgfbench.core.frame import Frame
from wgfbench.core.sampler import Cost, Sampler
from wgfbench.core.target import Target
from wgfbench.samplers.parts import chains
from wgfbench.samplers.parts.funnels import no_funnel
from wgfbench.samplers.scouting import scouts, survey
from wgfbench.samplers.scouting.modes import Modes, dealt, grouped, one_mode
from wgfbench.samplers.scouting.points import Points, chosen, evaluated, no_points

SCOUTS, CALM_MOVES = 8, 4
FEWEST_CHAINS, PARTICLES_PER_CHAIN = 4, 64
# The cloud and the fits use this share of the draws: the latest. A draw stands for up to REPEATS particles.
KEPT_SHARE, REPEATS = 0.7, 2
FEWEST_FITTED, MOST_FITTED = 24, 256
# The survey takes this many points at a time, and this share of the cost; or more, if the scouts were in several modes.
BATCH, SURVEY_SHARE, URGENT_SHARE = 16, 1 / 8, 0.75
# The chains begin again if the survey finds this much mass in modes that they have not seen, or one of them trapped.
UNSEEN_MASS = 0.05


class Walk(NamedTuple):
    """The chains, since they last began."""

    points: Points
    tuning: chains.Tuning
    draws: Points  # in order of age
    n_drawn: Array
    age: Array  # in transitions
    drawn_at: Array
    fit_at: Array
    has_strayed: Array  # whether a trajectory has met a point where the target is not finite


class State(NamedTuple):
    x: Particles
    start: Particles
    party: scouts.Party
    walk: Walk
    arrivals: Points  # of the survey
    n_surveyed: Array
    survey_share: Array
    spent: Array  # gradients, since the scouts settled


class Autoflow(Sampler):
    """Scouts find a Gaussian, which is the first cloud. Exact Markov chains then replace its points by their draws."""

    needs = frozenset({"density"})
    needs_one_device = "its work is a few chains"
    finds_mass = True

    def __check_init__(self) -> None:
        if self.step_size is not None:
            raise InputError("autoflow finds its own step size. Leave step_size null.")

    def default_step_size(self, target: Target, curvature: float) -> None:
        return None

    def init(self, target: Target, x: Particles, key: Key) -> tuple[State, Cost]:
        party, nothing = scouts.gathered(target, x, SCOUTS, key), jnp.zeros((), x.dtype)
        walk = _begun(party.points, party.memory, party.frame, one_mode(party.frame), nothing, len(x))
        arrivals = no_points(survey.MOST_POINTS, x)
        return State(x, x[: survey.MOST_POINTS], party, walk, arrivals, jnp.int32(0), nothing, nothing), Cost()

    def step(self, target: Target, state: State, key: Key) -> tuple[State, Cost]:
        stage_key, cloud_key = random.split(key)
        survey_cost = (state.n_surveyed + BATCH).astype(state.spent.dtype) * survey.MOVES
        survey_is_due = (state.n_surveyed < survey.MOST_POINTS) & (survey_cost < state.survey_share * state.spent)
        stage = jnp.where(_is_settled(state.party), jnp.where(survey_is_due, 2, 1), 0)
        stages = [lambda act=act: act(target, state, stage_key) for act in (_scouted, _walked, _surveyed)]
        new = jax.lax.switch(stage, stages)
        has_news = _is_settled(new.party) & ((new.walk.drawn_at != state.walk.drawn_at) | (new.walk.age == 0))
        x = jax.lax.cond(has_news, lambda: _cloud(new.walk, len(new.x), cloud_key), lambda: new.x)
        return new._replace(x=x), Cost()


def _is_settled(party: scouts.Party) -> Array:
    return (party.calm >= CALM_MOVES) | party.stalled


def _scouted(target: Target, state: State, key: Key) -> State:
    """Stage 1: one move of the scouts. Once they have settled, the best of them become the chains."""
    party = scouts.advanced(target, state.party, key)

    def handed_over() -> State:
        best = party.points.rows(jnp.argsort(-party.points.log_density))
        step_size = jnp.sqrt(jnp.median(party.step_sizes))
        walk = _begun(best, party.memory, party.frame, one_mode(party.frame), step_size, len(state.x))
        # A curved ridge parts every scout from all the others.
        n_groups = grouped(target, party.points, party.frame).max() + 1
        share = jnp.where((n_groups > 1) & (n_groups < SCOUTS), URGENT_SHARE, SURVEY_SHARE)
        return state._replace(party=party, walk=walk, survey_share=share.astype(step_size.dtype))

    return jax.lax.cond(_is_settled(party), handed_over, lambda: state._replace(party=party))


def _begun(points: Points, memory: Points, frame: Frame, modes: Modes, step_size: Array, n_particles: int) -> Walk:
    """The memory serves the first fits, and is never part of the cloud."""
    count, zero = max(FEWEST_CHAINS, n_particles // PARTICLES_PER_CHAIN), jnp.int32(0)
    one = jnp.ones_like(step_size)
    tuning = chains.Tuning(frame, step_size, chains.LENGTH * one, one, no_funnel(points.x), modes)
    draws = no_points(max(n_particles, MOST_FITTED), points.x).pushed(memory.rows(slice(-MOST_FITTED, None)))
    return Walk(
        points.rows(jnp.arange(count) % len(points.x)), tuning, draws, zero, zero, zero, zero + 2, jnp.array(False)
    )


def _walked(target: Target, state: State, key: Key) -> State:
    """Stage 2: transitions of the chains. As in other samplers, a step spends about n gradients; less, early on."""
    allowance = jnp.minimum(len(state.x), state.spent / 16)

    def once(now: tuple[Walk, Array]) -> tuple[Walk, Array]:
        walk, spent = now
        points, feedback = chains.moved(target, walk.points, walk.tuning, walk.age, random.fold_in(key, walk.age))
        age, has_strayed = walk.age + 1, walk.has_strayed | (feedback.strayed > 0)
        tuning = chains.adapted(walk.tuning, feedback, age)
        walk = walk._replace(points=points, tuning=tuning, age=age, has_strayed=has_strayed)
        # Gaps grow with age, so that the draws at hand always span the later part of the run.
        is_due = (age - walk.drawn_at) * (1.5 * len(walk.draws.x) / len(points.x)) >= age
        return jax.lax.cond(is_due, _with_new_draws, lambda walk: walk, walk), spent + feedback.cost

    walk, spent = jax.lax.while_loop(lambda now: now[1] <= allowance, once, (state.walk, jnp.zeros_like(allowance)))
    return state._replace(walk=walk, spent=state.spent + spent)


def _with_new_draws(walk: Walk) -> Walk:
    """Fits grow ever rarer, so the chains are exact in the end."""
    draws, n_drawn = walk.draws.pushed(walk.points), walk.n_drawn + len(walk.points.x)
    walk = walk._replace(draws=draws, n_drawn=jnp.minimum(n_drawn, 2 * len(draws.x)), drawn_at=walk.age)

    def refitted() -> Walk:
        count = jnp.maximum(KEPT_SHARE * walk.n_drawn, FEWEST_FITTED)
        latest = draws.rows(slice(-MOST_FITTED, None)).only(jnp.arange(MOST_FITTED) >= MOST_FITTED - count)
        return walk._replace(tuning=chains.refitted(walk.tuning, latest), fit_at=walk.age + 1 + walk.age // 3)

    return jax.lax.cond(walk.age >= walk.fit_at, refitted, lambda: walk)


def _surveyed(target: Target, state: State, key: Key) -> State:
    """Stage 3, now and then: a batch of the start climbs. After the last, the chains learn of the modes."""
    start_key, climb_key, seed_key = random.split(key, 3)
    walk, x = state.walk, scouts.taken_from(state.start, state.n_surveyed + jnp.arange(BATCH), start_key)
    arrivals = state.arrivals.pushed(survey.arrivals(target, evaluated(target, x), walk.tuning.frame, climb_key))

    def informed() -> Walk:
        points, own = arrivals.joined(walk.points.rows(slice(BATCH))), slice(survey.MOST_POINTS, None)
        frame, modes, members, trapped = survey.charted(target, points, walk.tuning.frame)
        masses = jax.nn.softmax(modes.log_masses)
        chances = members.astype(x.dtype) @ (masses / jnp.maximum(members.sum(axis=0), 1).astype(x.dtype))
        seeds = points.rows(dealt(chances, len(walk.points.x), seed_key))
        anew = _begun(seeds, points.only(members.any(axis=1)), frame, modes, jnp.ones_like(chances[0]), len(state.x))
        unseen = jnp.sum(jnp.where(modes.members(frame, walk.draws).any(axis=0), 0, masses))
        going_on = chosen(modes.n_found > 1, walk._replace(tuning=walk.tuning._replace(modes=modes)), walk)
        return chosen((unseen > UNSEEN_MASS) | trapped[own].any() | ~members[own].any(), anew, going_on)

    n_surveyed, spent = state.n_surveyed + BATCH, state.spent + BATCH * survey.MOVES
    walk = jax.lax.cond(n_surveyed < survey.MOST_POINTS, lambda: walk, informed)
    return state._replace(walk=walk, arrivals=arrivals, n_surveyed=n_surveyed, spent=spent)


def _cloud(walk: Walk, n: int, key: Key) -> Particles:
    """The chains' latest draws; while those are too few, points of the fitted Gaussians too, in opposite pairs."""
    label_key, noise_key = random.split(key)
    (rows, dim), frame, modes = walk.draws.x.shape, walk.tuning.frame, walk.tuning.modes
    index, count = jnp.arange(n), jnp.minimum(jnp.ceil(KEPT_SHARE * walk.n_drawn).astype(jnp.int32), rows)
    # A small cloud takes draws that are far apart.
    back = jnp.where(count > n, index * (count / n), index % jnp.maximum(count, 1)).astype(jnp.int32)
    drawn = walk.draws.x[rows - 1 - back]

    def filled() -> Particles:
        known = chosen(modes.n_found > 1, modes, one_mode(frame))
        labels = dealt(jax.nn.softmax(known.log_masses), n, label_key)
        noise = random.normal(noise_key, (n, dim))[index // 2] * (-1.0) ** (index % 2)[:, None]
        return jnp.where((index < REPEATS * count)[:, None], drawn, known.points(frame, labels, noise))

    # A Gaussian would reach past a hard boundary.
    return jax.lax.cond((REPEATS * count < n) & ~walk.has_strayed, filled, lambda: drawn)
