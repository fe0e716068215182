"""`precondition=true`: run the warm-up, and then any sampler's loop in the frame that it found."""

import time
from typing import Any, NamedTuple

import jax
import numpy as np
from jaxtyping import Array

from wgfbench.core.arrays import Key, compiled, traced_leaves
from wgfbench.core.errors import Unsupported
from wgfbench.core.frame import Frame
from wgfbench.core.sampler import Sampler
from wgfbench.core.streams import stream_key
from wgfbench.runs.budget import Pace
from wgfbench.runs.head_start import HeadStart
from wgfbench.runs.loop import Checkpoint, Loop, Spent, Standing
from wgfbench.runs.meter import measured
from wgfbench.runs.problem import Problem
from wgfbench.runs.view import View
from wgfbench.samplers.scouting.warm_up import LEAST_CURVATURE, WarmedUp, warmed_up
from wgfbench.targets.framed import Framed

NOWHERE_FINITE = "the warm-up found no point at which the density and its gradient are finite; move target.start"


class Prepared(NamedTuple):
    problem: Problem  # in the frame
    frame: Frame
    x: np.ndarray
    z: np.ndarray
    head_start: HeadStart


def require_fit(sampler: Sampler) -> None:
    if "draws" in sampler.needs:
        raise Unsupported("needs exact draws, which a preconditioned target lacks")


def in_round_frame(problem: Problem) -> Problem:
    """The problem as a warm-up would hand it over if it were a standard normal, for the default step that it gives."""
    ones = np.ones(problem.target.dim)
    frame = Frame(0 * ones, ones, np.zeros((len(ones), 0)), np.ones(0))
    return problem.with_target(Framed(problem.target, frame, LEAST_CURVATURE, ones))


def prepared(problem: Problem, start: np.ndarray, seed: int) -> Prepared | None:
    """None if the warm-up found no mass. It sees the target as any sampler does, and is charged alike."""
    arrays, rebuild, _ = traced_leaves(problem.target)
    inputs = jax.device_put((arrays, start.copy(), stream_key("warm-up", seed)))

    def run(arrays: list[Array], start: Array, key: Key) -> tuple[WarmedUp, Array]:
        return measured(lambda: warmed_up(View(rebuild(arrays), Sampler()), start, key))

    name: Any = "warm-up", start.shape, inputs[1].dtype
    if name not in problem.programs:
        began = time.perf_counter()
        program = compiled(run).lower(*inputs).compile()
        jax.block_until_ready(program(*inputs))  # the first call sets up kernels and buffers
        problem.programs[name] = program, time.perf_counter() - began
    program, compile_seconds = problem.programs[name]
    began = time.perf_counter()
    result, count = jax.tree.map(lambda part: np.asarray(part, np.float64), program(*inputs))
    if not result.found:
        return None
    frame, z = result.frame, result.frame.coordinates(result.x)
    target = Framed(problem.target, frame, float(result.curvature), z.std(axis=0))
    head_start = HeadStart(Spent(*count.tolist()), time.perf_counter() - began, compile_seconds)
    return Prepared(problem.with_target(target), frame, result.x, z, head_start)


class FramedLoop:
    """A loop that runs in a frame, seen from outside, in the target's coordinates.

    It gives no log Z, as a sampler's estimate may rest on the start that it was promised.
    """

    def __init__(self, loop: Loop, frame: Frame) -> None:
        self.loop, self.frame = loop, frame
        # The length of the frame's longest row turns a distance in z into one in x.
        stretches = 1 + self.frame.axes**2 @ (self.frame.stretch**2 - 1)
        self.unit = float(np.max(self.frame.scale * np.sqrt(np.abs(stretches))))

    @property
    def compile_seconds(self) -> float:
        return self.loop.compile_seconds

    def begin(self) -> Standing:
        return self._outside(self.loop.begin())

    def advance(self, pace: Pace) -> Standing:
        return self._outside(self.loop.advance(pace))

    def checkpoint(self) -> Checkpoint:
        z, weights, _, warming_up = self.loop.checkpoint()
        with np.errstate(all="ignore"):  # of a run that has diverged
            return Checkpoint(self.frame.point(z), weights, None, warming_up)

    def effective_draws(self) -> float | None:
        return self.loop.effective_draws()

    def _outside(self, standing: Standing) -> Standing:
        return standing._replace(reach=standing.reach * self.unit)
