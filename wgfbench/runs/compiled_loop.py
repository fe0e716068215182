"""A JAX sampler's loop, compiled by XLA."""

from typing import Any

import jax
import numpy as np

from wgfbench.core.errors import Unsupported
from wgfbench.core.sampler import Sampler
from wgfbench.runs.budget import Pace
from wgfbench.runs.fingerprint import step_fingerprint
from wgfbench.runs.history import History, effective_draws
from wgfbench.runs.loop import Checkpoint, Standing
from wgfbench.runs.problem import Problem
from wgfbench.runs.stepper import Carry, Stepper
from wgfbench.runs.team import Mirrored
from wgfbench.samplers.annealing import Annealed

# Chains hand their draws to the host after at most this many steps, or this many numbers.
BUFFER_STEPS, BUFFER_NUMBERS = 1024, 2**18


class CompiledLoop:
    """With several `devices`, each moves a share of the particles, or of the chains."""

    def __init__(self, problem: Problem, sampler: Sampler, start: np.ndarray, seed: int, devices: int = 1) -> None:
        self.n_particles, chains = len(start), sampler.chains(len(start))
        rows = chains or len(start)
        self.buffer = 0 if chains is None else max(1, min(BUFFER_STEPS, BUFFER_NUMBERS // start[:chains].size))
        self.history: History | None = None
        # A user's step may read a global, which a notebook can change between runs.
        ours = type(sampler.sampler if isinstance(sampler, Annealed) else sampler).__module__.startswith("wgfbench.")
        step = None if ours and devices == 1 else step_fingerprint(sampler, problem.target, start)
        calls_back = step is not None and step.calls_back
        if devices > 1:
            _require_shareable(rows, "particle" if chains is None else "chain", devices, calls_back)
        # Processes must agree on whether to compile, and the hash of a user's objects differs between them.
        code = None if calls_back or jax.process_count() > 1 else (problem.fingerprint, step)
        self.steppers = Mirrored(Stepper, (problem.target, sampler), start, seed, rows, self.buffer, devices, code)
        self.compile_seconds = max(self.steppers.call("warm_up"))

    @property
    def carry(self) -> Carry:
        return self.steppers.own.output.carry

    def begin(self) -> Standing:
        self.standing = self.steppers.call("begin")[0]
        if self.buffer:
            self.history = History(self._fetched("shown").x, self.n_particles)
        return self.standing

    def advance(self, pace: Pace) -> Standing:
        before = self.standing.step
        pace = pace._replace(step=min(pace.step, before + self.buffer)) if self.buffer else pace
        self.standing = self.steppers.call("advance", pace)[0]
        if self.history is not None:
            self.history.extend(self.standing.step, self._fetched("draws")[: self.standing.step - before])
        return self.standing

    def checkpoint(self) -> Checkpoint:
        x, weights, log_z, warming_up = self._fetched("shown")
        return Checkpoint(
            x if self.history is None else self.history.cloud(self._warm_up_steps()),
            weights,
            None if log_z is None else float(log_z),
            None if warming_up is None else bool(warming_up),
        )

    def effective_draws(self) -> float | None:
        return None if self.history is None else effective_draws(self.history.after(self._warm_up_steps()))

    def _fetched(self, field: str) -> Any:
        return self.steppers.own.place.joined(self.steppers.call("fetch", field))

    def _warm_up_steps(self) -> int:
        declared = self.steppers.own.output.shown.warming_up is not None
        return int(self.carry.last_warm_up) if declared else self.standing.step // 2


def _require_shareable(rows: int, noun: str, devices: int, calls_back: bool) -> None:
    if rows < devices:
        raise Unsupported(f"devices={devices} needs a {noun} for each device, and it has {rows}")
    if calls_back:
        raise Unsupported(f"devices={devices} cannot share a step that calls back to Python, as a NumPy density does")
