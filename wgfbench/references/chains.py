"""BlackJAX's NUTS in the frame of a mode, with jumps between modes. One program serves warm-up and sampling.

With several modes a chain also has a label k, and samples p(x)·r_k(x), where the r_k(x) sum to 1 and favour the
nearest mode. So x has the density p whatever the frames and masses are. A jump keeps x's place in its frame and
changes the frame.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array

from wgfbench.core.arrays import Key, compiled, precision, traced_leaves
from wgfbench.core.frame import Frame
from wgfbench.core.machine import cores
from wgfbench.core.streams import draw_key, stream
from wgfbench.core.target import Target
from wgfbench.references.frame import MAX_RANK, stacked

CHUNK = 16  # transitions in one call of the program
FREEDOM = 10  # of the Student densities in r_k, whose heavy tails keep the borders between modes soft


class Atlas(NamedTuple):
    frames: Frame  # stacked, one for each mode
    log_masses: Any

    @staticmethod
    def of(frames: list[Frame], log_masses: Any) -> Atlas:
        """Always of the same rank, so that new frames need no new program."""
        return Atlas(stacked(frames, min(len(frames[0].centre), MAX_RANK)), np.array(log_masses, np.float64))

    def frame(self, label: Any) -> Frame:
        return Frame(*(part[label] for part in self.frames))

    def log_shares(self, x: Array) -> Array:
        def student(frame: Frame) -> Array:
            return -(FREEDOM + x.size) / 2 * jnp.log1p(jnp.sum(frame.coordinates(x) ** 2) / FREEDOM) - frame.log_volume

        return jax.nn.log_softmax(self.log_masses + jax.vmap(student)(self.frames))


class Path(NamedTuple):
    """What chains did. The leading axes are (chains, transitions)."""

    x: np.ndarray
    labels: np.ndarray
    divergent: np.ndarray
    gradients: np.ndarray


class Chains:
    """A chain's position has the shape (rows, d), and its log density is the sum of the rows'."""

    def __init__(self, target: Target, x: np.ndarray, atlas: Atlas, step_size: float = 0.25) -> None:
        self.x, self.atlas, self.step_size = x, atlas, step_size
        self._rng, self._target = stream("reference chains", x.shape[1]), target
        self._program: Callable[..., Any] | None = None

    def aim_at(self, target: Target) -> None:
        """Go on under a target that differs only in its arrays' values."""
        self._target = target

    def run(self, length: int, advance: Callable[[], None], acceptance: float | None = None, thinning: int = 1) -> Path:
        """`length` transitions, in whole chunks. With an `acceptance`, the step size is tuned to it.

        Every `thinning`-th position is kept. `advance` is called after each chunk of each chain.
        """
        from blackjax.adaptation.step_size import DualAveragingAdaptationState

        arrays, rebuild, _ = traced_leaves(self._target)
        log_step = np.log(self.step_size)
        tuning = DualAveragingAdaptationState(log_step, log_step, np.int64(1), np.float64(0), log_step)
        with precision("float64"):
            fixed = jax.device_put((arrays, self.atlas, np.float64(acceptance or np.nan)))
            keys = [draw_key(self._rng) for _ in self.x]
            if self._program is None:
                program = compiled(lambda arrays, *rest: _chunk(rebuild(arrays), *rest))
                self._program = program.lower(*fixed, self.x[0], tuning, keys[0]).compile()
        program = self._program

        def chain(x: np.ndarray, key: Key) -> tuple[Path, float]:
            state, chunks = (x, tuning, key), []
            with precision("float64"):
                for _ in range(length // CHUNK):
                    state, chunk = program(*fixed, *state)
                    chunks.append(jax.device_get(chunk))
                    advance()
            path = Path(*map(np.concatenate, zip(*chunks, strict=True)))
            return path._replace(x=path.x[thinning - 1 :: thinning].copy()), float(state[1].log_step_size_avg)

        # A thread for each chain: in one vectorised program, every chain would wait for the longest trajectory.
        with ThreadPoolExecutor(cores()) as pool:
            paths, log_steps = zip(*pool.map(chain, self.x, keys), strict=True)
        path = Path(*map(np.stack, zip(*paths, strict=True)))
        self.x = path.x[:, -1]
        if acceptance is not None:
            self.step_size = float(np.exp(np.median(log_steps)))
        return path


def _chunk(target: Target, atlas: Atlas, acceptance: Array, x: Array, tuning: Any, key: Key) -> Any:
    """An `acceptance` of NaN leaves the step size as it is."""
    from blackjax.adaptation.step_size import dual_averaging_adaptation
    from blackjax.mcmc import nuts

    several, shape = len(atlas.log_masses) > 1, x.shape
    kernel, (_, tune, _) = nuts.build_kernel(), dual_averaging_adaptation(acceptance)

    def log_density(z: Array, label: Array) -> Array:
        frame = atlas.frame(label)
        x = frame.point(z.reshape(shape))
        fixed = jax.lax.stop_gradient(x)
        values, score = target.density_and_score(fixed)
        value = values.sum() + jnp.vdot(score, x - fixed)  # whose gradient is the target's own score
        return value + frame.log_volume + atlas.log_shares(x)[label] if several else value

    def transition(carry: Any, key: Key) -> Any:
        x, tuning = carry
        label, z = jnp.array(0), atlas.frame(0).coordinates(x).ravel()
        if several:
            key, label_key, jump_key = jax.random.split(key, 3)
            z = atlas.frame(jax.random.categorical(label_key, atlas.log_shares(x))).coordinates(x).ravel()
            levels = jax.vmap(log_density, (None, 0))(z, jnp.arange(len(atlas.log_masses)))
            label = jax.random.categorical(jump_key, jnp.where(jnp.isnan(levels), -jnp.inf, levels))

        def density(z: Array) -> Array:
            return log_density(z, label)

        state, info = kernel(key, nuts.init(z, density), density, jnp.exp(tuning.log_step_size), jnp.ones(z.size))
        tuned = tune(tuning, info.acceptance_rate)
        tuning = jax.tree.map(lambda old, new: jnp.where(jnp.isnan(acceptance), old, new), tuning, tuned)
        x = atlas.frame(label).point(state.position.reshape(shape))
        return (x, tuning), (x, label, info.is_divergent, info.num_integration_steps + 1)

    keys = jax.random.split(key, CHUNK + 1)
    (x, tuning), path = jax.lax.scan(transition, (x, tuning), keys[1:])
    return (x, tuning, keys[0]), path
