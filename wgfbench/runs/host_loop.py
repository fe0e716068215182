"""The loop of a sampler that runs outside JAX."""

import copy
import math
from functools import cache

import jax.numpy as jnp
import numpy as np

from wgfbench.core.errors import InputError
from wgfbench.core.streams import stream
from wgfbench.core.tensors import as_numpy
from wgfbench.runs.budget import Pace
from wgfbench.runs.host_target import CountedTarget
from wgfbench.runs.loop import Checkpoint, Standing, budget_spent, unfinished
from wgfbench.runs.problem import Problem
from wgfbench.samplers.adapters.host import HostSampler, NumpyTarget


class HostLoop:
    """A sampler that runs out of steps ends its run early."""

    def __init__(self, problem: Problem, sampler: HostSampler, start: np.ndarray, seed: int) -> None:
        dtype, self.shape, self.centre = str(jnp.result_type(float)), start.shape, start.mean(axis=0)
        counted = self.counted = CountedTarget(problem.target, cache(lambda name: problem.bound(name, dtype)), seed)
        self.target = NumpyTarget(problem.target.dim, counted.drift, counted.log_density, counted.density_and_score)
        # A copy, as whatever it keeps in its fields must not reach the next run.
        self.clouds = copy.deepcopy(sampler).clouds(self.target, start.copy(), stream("sampler", seed))
        self.reach, self.has_ended = 0.0, False

    @property
    def compile_seconds(self) -> float:
        return self.counted.compile_seconds

    def begin(self) -> Standing:
        self._take_cloud()
        self.standing = Standing(0, 0, self.counted.spent, self.reach)
        return self.standing

    def advance(self, pace: Pace) -> Standing:
        step, idle, spent, _ = self.standing
        while unfinished(pace, step, idle, spent) and math.isfinite(self.reach):
            self.target.budget_spent = min(budget_spent(pace, step, idle, spent), 1.0)
            self._take_cloud()
            if self.has_ended:
                break
            before, spent = spent, self.counted.spent
            step, idle = step + 1, idle + 1 if spent.cost == before.cost else 0
        self.standing = Standing(step, idle, spent, self.reach)
        return self.standing

    def checkpoint(self) -> Checkpoint:
        return self.shown

    def effective_draws(self) -> None:
        return None

    def _take_cloud(self) -> None:
        with np.errstate(all="ignore"):  # overflow is divergence, and is recorded as that
            cloud = next(self.clouds, None)
            if cloud is None:
                self.has_ended = True
                return
            # Copies, as the sampler may go on in place.
            x = as_numpy(cloud.x).astype(np.float64)
            if x.shape != self.shape:
                raise InputError(f"The sampler's cloud has shape {x.shape}, but began as {self.shape}.")
            weights = None if cloud.weights is None else as_numpy(cloud.weights).astype(np.float64)
            if weights is not None and weights.shape != self.shape[:1]:
                raise InputError(f"The sampler's weights have shape {weights.shape}, not {self.shape[:1]}.")
            self.shown = Checkpoint(x, weights)
            self.reach = float(np.maximum(self.reach, np.abs(x - self.centre).max()))
