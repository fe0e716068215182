"""One chain's warm-up, a step at a time: first its frame and step size, then the step size alone.

BlackJAX's own warm-ups are loops of a length fixed beforehand. They could not stop at a checkpoint, fit a
budget of gradients or seconds, or end when their work is done.
"""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array

from wgfbench.core.arrays import Scalar
from wgfbench.core.frame import Frame, refitted
from wgfbench.samplers.adapters.window import Window

NEVER = 2**30
ROWS = 128
# In a frame that fits, a good step is of order 1.
FIRST_STEP = 0.5
# Effective draws that settle the frame: of a Gaussian, which any d + 1 draws fit exactly, and of a target so
# far from one that its scores say nothing of its draws.
FEWEST_DRAWS, MOST_DRAWS = 8, 48
# Shares of the warm-up and of the budget.
FRAME_SHARE = 0.8
BUDGET_SHARE = 0.5


class Tuning(NamedTuple):
    """What warm-up finds. Lengths are in the frame."""

    frame: Frame
    step_size: Array
    spread: Array  # the root mean square distance of the draws from their mean

    @classmethod
    def plain(cls, dim: int, step_size: Scalar) -> Tuning:
        """In the target's own coordinates."""
        zeros = jnp.zeros(dim)
        return cls(Frame.diagonal(zeros, zeros + 1, 0), jnp.asarray(step_size, zeros.dtype), jnp.linalg.norm(zeros + 1))


class Averaging(NamedTuple):
    """How the step size is averaged once the frame is frozen."""

    least_steps: int = 4
    power: int = 1  # p, if a step h has a mean feedback of (1 − (h/h*)ᵖ)/p for the right step h*


class Warmup(NamedTuple):
    window: Window
    age: Array
    refit_at: Array
    frozen_at: Array  # the age from which the frame stays as it is
    end: Array
    log_total: Array  # of the estimates of h*⁻ᵖ since the frame was frozen
    has_moved: Array
    has_climbed: Array  # true once the log density has stopped rising, or there is no more time for that

    @property
    def over(self) -> Array:
        return self.age >= self.end


class Draw(NamedTuple):
    x: Array
    score: Array
    log_density: Array


def begun(tuning: Tuning, draw: Draw, rank: int, n_steps: int | None) -> tuple[Tuning, Warmup]:
    """`n_steps` is the length of the warm-up, or None to have it end once the frame has settled."""
    age, no = jnp.int32(0), jnp.array(False)
    # A first guess at each scale, right for a Gaussian whose mean is one unit away.
    scale = jnp.abs(draw.score) ** -0.5
    frame = Frame.diagonal(draw.x, jnp.where(jnp.isfinite(jnp.log(scale)), scale, 1), rank)
    window = Window.empty(max(ROWS, 2 * rank), len(draw.x)).appended(*draw, age)
    frozen_at, end = (NEVER, NEVER) if n_steps is None else (int(FRAME_SHARE * n_steps), n_steps)
    warmup = Warmup(window, age, age, jnp.int32(frozen_at), jnp.int32(end), jnp.zeros_like(scale[0]), no, no)
    return tuning._replace(frame=frame), warmup


def adapted(
    tuning: Tuning, warmup: Warmup, draw: Draw, feedback: Array, budget_spent: Scalar, held: Array, averaging: Averaging
) -> tuple[Tuning, Warmup]:
    """After one step of the chain. While `held`, the frame does not settle."""
    age, window = warmup.age + 1, warmup.window
    window = jax.lax.cond(window.due(age), lambda: window.appended(*draw, age), lambda: window)

    # Robbins and Monro's iteration. Its gain stays high during the climb, as the window then stays short.
    gain = 1.5 / jnp.sqrt(jnp.maximum(window.span / 5, 1))
    log_step = jnp.log(tuning.step_size) + jnp.maximum(gain * feedback, -1)
    # The first move brings the first fit of the frame. What the step learnt before that is of no use in it.
    has_moved = warmup.has_moved | jnp.any(draw.x != tuning.frame.centre)
    log_step = jnp.where(has_moved & ~warmup.has_moved, jnp.log(FIRST_STEP), log_step)

    # Centred on the draw, where float32 then has most digits.
    tuning = tuning._replace(frame=tuning.frame._replace(centre=draw.x))
    due, no = (age >= warmup.refit_at) & (age <= warmup.frozen_at), jnp.array(False)
    tuning, climbed, settled = jax.lax.cond(due, lambda: _refitted(tuning, window), lambda: (tuning, no, no))
    refit_at = jnp.where(due, age + window.span // 5, warmup.refit_at)

    last_chance = FRAME_SHARE * BUDGET_SHARE
    has_climbed = warmup.has_climbed | climbed | (age >= warmup.frozen_at // 2) | (budget_spent >= last_chance / 2)
    freezes = (settled & ~held & (warmup.end == NEVER)) | (budget_spent >= last_chance)
    frozen_at = jnp.where(freezes, jnp.minimum(age, warmup.frozen_at), warmup.frozen_at)
    end_if_frozen = (age / FRAME_SHARE).astype(age.dtype) + averaging.least_steps
    end = jnp.where(freezes, jnp.minimum(warmup.end, end_if_frozen), warmup.end)
    end = jnp.where(budget_spent >= BUDGET_SHARE, age, end)

    count = jnp.maximum(age - frozen_at, 1).astype(log_step.dtype)
    # Not the mean of the steps, which are short just where the errors are large, and so hide them.
    log_estimate = jnp.log1p(-averaging.power * feedback) - averaging.power * jnp.log(tuning.step_size)
    log_total = jnp.logaddexp(jnp.where(count > 1, warmup.log_total, -jnp.inf), log_estimate)
    log_right = (jnp.log(count) - log_total) / averaging.power
    tuning = tuning._replace(step_size=jnp.exp(jnp.where(age >= end, log_right, log_step)))
    return tuning, Warmup(window, age, refit_at, frozen_at, end, log_total, has_moved, has_climbed)


def _refitted(tuning: Tuning, window: Window) -> tuple[Tuning, Array, Array]:
    """The tuning in a frame fitted to the window; whether the climb is over; and whether the frame has settled."""
    draws, scores, effective = window.centred(window.draws), window.centred(window.scores), window.effective_draws()
    frame = refitted(tuning.frame, draws, scores)
    z, gradients = frame.whitened(draws), frame.gradient(scores)
    # 0 for N(0, I), whose gradient is −z, and 1 where the two are uncorrelated.
    misfit = jnp.sum((z + gradients) ** 2) / jnp.sum(z**2 + gradients**2)
    settled = effective.min() >= FEWEST_DRAWS + (MOST_DRAWS - FEWEST_DRAWS) * misfit
    # Until the chain has mixed, its spread is that of its path and not of the target.
    mixed = effective >= FEWEST_DRAWS / 2
    spread = jnp.where(mixed.all(), jnp.sqrt(jnp.sum(z**2) / window.current.sum()), tuning.spread)
    return Tuning(frame, tuning.step_size, spread), mixed[-1], settled
