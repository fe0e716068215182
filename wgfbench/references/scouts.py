"""Short chains that cool from far and wide into whatever optimum they meet, and weigh it.

Each has a frame and a step of its own. They run in NumPy, as a second compiled sampler would cost more than they do.
"""

from typing import NamedTuple

import numpy as np

from wgfbench.core.errors import Unsupported
from wgfbench.core.frame import Frame
from wgfbench.core.target import Start
from wgfbench.references.evaluation import BLOCK, Evaluate
from wgfbench.references.frame import diagonal_frame, fit_frame, stacked
from wgfbench.references.progress import progress

WIDEST = 100  # times the spread of the samplers' start
LEAPFROGS = 4
# Moves between two fits of the frames: while the scouts cool, and after.
COOLING = (16,) * 6
SETTLING = (16,) * 6 + (32, 48)
MAX_STEP = 1.0
# Points that are screened for a narrow mode. In more dimensions than these, none of them would hit its basin.
SCREENED, MAX_SCREENED_DIM = 16_384, 8


class Scout(NamedTuple):
    draws: np.ndarray
    frame: Frame
    log_mass: float  # of a Gaussian with its frame and its mean log density, up to a constant


def scout(evaluate: Evaluate, start: Start, rng: np.random.Generator) -> list[Scout]:
    """Each follows p^β·q^(1−β) to β = 1, where q is the start, from 1 to WIDEST times as wide."""
    return _climbed(evaluate, start, *_starts(evaluate, start, rng), COOLING, rng)


@np.errstate(all="ignore")
def scout_unexplained(evaluate: Evaluate, start: Start, known: list[Scout], rng: np.random.Generator) -> list[Scout]:
    """From the highest of many points whose score leads away from the nearest known scout.

    A narrow mode has a small basin, which few scouts start in, and which heat lets them leave. So these do not cool.
    """
    dim, sd = len(start.mean), np.where(start.sd > 0, start.sd, 1)
    if dim > MAX_SCREENED_DIM:
        return []
    x = start.mean + np.geomspace(1, WIDEST, SCREENED)[:, None] * sd * rng.standard_normal((SCREENED, dim))
    values, score = evaluate(x)
    radii = np.array([np.linalg.norm(found.frame.coordinates(x), axis=1) for found in known])
    nearest = np.array([found.frame.centre for found in known])[radii.argmin(axis=0)]
    unexplained = np.flatnonzero((np.vecdot(score, nearest - x) < 0) & (radii.min(axis=0) > np.sqrt(dim) + 6))
    x = x[unexplained[np.argsort(-values[unexplained])[:BLOCK]]]
    return _climbed(evaluate, start, x, np.tile(sd, (len(x), 1)), (), rng) if len(x) else []


def _climbed(
    evaluate: Evaluate,
    start: Start,
    x: np.ndarray,
    widths: np.ndarray,
    cooling: tuple[int, ...],
    rng: np.random.Generator,
) -> list[Scout]:
    values, score = evaluate(x)
    first_beta = 1 / (1000 + values.max() - values)
    frames = [diagonal_frame(start.mean, width) for width in widths]
    steps, done = np.full(len(x), 0.1), 0

    def tempered(x: np.ndarray, values: np.ndarray, score: np.ndarray, beta: np.ndarray) -> tuple[np.ndarray, ...]:
        z = (x - start.mean) / widths
        slope = beta[:, None] * score - (1 - beta[:, None]) * z / widths
        return beta * values - (1 - beta) * np.sum(z**2, axis=1) / 2, slope

    with progress("searching for modes", sum(cooling + SETTLING)) as advance, np.errstate(all="ignore"):
        for length in cooling + SETTLING:
            moving, window = _for_moves(frames), []
            for _ in range(length):
                done += 1
                beta = first_beta ** max(0, 1 - done / max(sum(cooling), 1))
                level, slope = tempered(x, values, score, beta)
                momentum = rng.standard_normal(x.shape)
                step, y = (steps * rng.uniform(0.5, 1, len(x)))[:, None], x
                energy = np.sum(momentum**2, axis=1) / 2 - level
                for _ in range(LEAPFROGS):
                    momentum = momentum + step / 2 * moving.gradient(slope[:, None])[:, 0]
                    y = y + step * moving.point(momentum[:, None])[:, 0]
                    at_y = evaluate(y)
                    new_level, slope = tempered(y, *at_y, beta)
                    momentum = momentum + step / 2 * moving.gradient(slope[:, None])[:, 0]
                gain = energy + new_level - np.sum(momentum**2, axis=1) / 2
                # A steep climb is taken however badly it was integrated: scouts need not be exact.
                accepted = (np.log(rng.random(len(x))) < gain) | (new_level - level > 10 + 2 * x.shape[1])
                x, score = np.where(accepted[:, None], (y, at_y[1]), (x, score))
                values = np.where(accepted, at_y[0], values)
                steps = np.minimum(MAX_STEP, steps * np.where(accepted, 1.2, np.where(gain > -1000, 0.6, 0.2)))
                window.append((x, values, score))
                advance()
            path, levels, _ = (np.stack(part) for part in zip(*window, strict=True))
            slopes = np.stack([tempered(*visit, beta)[1] for visit in window])
            frames = [fit_frame(path[:, i], slopes[:, i], frame.scale) for i, frame in enumerate(frames)]
    return [Scout(path[:, i], frame, levels[:, i].mean() + frame.log_volume) for i, frame in enumerate(frames)]


def _starts(evaluate: Evaluate, start: Start, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Points of finite density, and the deviations of the Gaussian that each is from."""
    factors, sd = np.geomspace(1, WIDEST, BLOCK), np.where(start.sd > 0, start.sd, 1)
    x, lost = np.empty((BLOCK, len(sd))), np.full(BLOCK, True)
    for _ in range(50):
        x[lost] = start.mean + factors[lost, None] * sd * rng.standard_normal(x[lost].shape)
        lost = np.isinf(evaluate(x)[0])
        if not lost.any():
            break
        factors[lost] = np.maximum(factors[lost] / 2, 0.1)
    if lost.all():
        raise Unsupported("the NUTS reference failed its gate (the density is not finite near target.start)")
    living = np.resize(np.flatnonzero(~lost), BLOCK)
    return x[living], factors[living, None] * sd


def _for_moves(frames: list[Frame]) -> Frame:
    """One frame for arrays of shape (frames, 1, d). It is about zero, so that it places moves and not points."""
    _, scale, axes, stretch = stacked(frames, max(len(frame.stretch) for frame in frames))
    return Frame(0.0, scale[:, None], axes, stretch[:, None])
