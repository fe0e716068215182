"""The one driver: it advances a sampler from checkpoint to checkpoint, timing it and watching for failure."""

import math
import time
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from wgfbench.core.arrays import precision
from wgfbench.core.errors import Unsupported
from wgfbench.core.record import Curve, Status
from wgfbench.core.sampler import Sampler
from wgfbench.core.threads import serial_blas
from wgfbench.runs import failure, preconditioning
from wgfbench.runs.budget import Budget, Mark
from wgfbench.runs.compiled_loop import CompiledLoop
from wgfbench.runs.head_start import NO_HEAD_START, ChargedLoop, HeadStart
from wgfbench.runs.host_loop import HostLoop
from wgfbench.runs.loop import Checkpoint, Loop, Standing, unfinished
from wgfbench.runs.problem import Problem
from wgfbench.runs.view import View
from wgfbench.samplers.adapters.host import HostSampler
from wgfbench.samplers.annealing import annealed
from wgfbench.samplers.iid import IID

# Compiled code cannot be interrupted, so it comes up for air about this often.
CHUNK_SECONDS = 0.5
# Under a budget of seconds, a sampler learns how much is spent at least this many times.
CLOCK_READINGS = 50


@dataclass
class Trace:
    """A run before scoring. A diverged run's last checkpoint is the one at which that was seen."""

    curve: Curve
    particles: np.ndarray  # (checkpoints, n, d), in the sampler's coordinates
    weights: np.ndarray | None = None
    status: Status = "ok"
    reason: str = ""
    compile_seconds: float = 0.0
    precision: str | None = None
    effective_draws: float | None = None
    step_size: float | None = None  # the one that ran

    @classmethod
    def of_cloud(cls, x: np.ndarray, weights: np.ndarray | None = None, cost: float = 0.0) -> Trace:
        """A cloud that no step of ours made."""
        return cls(Curve([0], [cost], [cost], [cost], [cost]), x[None], None if weights is None else weights[None])


class Options(NamedTuple):
    """The keys that change how any sampler is run."""

    anneal: bool = False
    precondition: bool = False
    devices: int = 1
    charge_pilot: bool = False


PLAIN = Options()


def drive(
    problem: Problem,
    sampler: Sampler,
    budget: Budget,
    seed: int,
    dtype: str = "auto",
    init: np.ndarray | None = None,
    options: Options = PLAIN,
) -> Trace:
    """Run one seed. Raises Unsupported if the sampler does not fit the target."""
    if isinstance(sampler, IID):
        return Trace.of_cloud(problem.iid(seed))
    if options.devices > 1 and sampler.needs_one_device:
        raise Unsupported(f"runs on one device, as {sampler.needs_one_device}")
    if reason := sampler.misfit(View(problem.target, sampler), problem.n_particles):
        raise Unsupported(reason)
    start = problem.start(seed) if init is None else init
    dtype = problem.precision if dtype == "auto" else dtype
    warm_up = None
    if options.precondition:
        preconditioning.require_fit(sampler)
        with precision(dtype), serial_blas():
            warm_up = preconditioning.prepared(problem, start, seed)
        if warm_up is None:
            return replace(Trace.of_cloud(start), status="diverged", reason=preconditioning.NOWHERE_FINITE)
        # Annealing melts the cloud, so defaults that count on its being nearly right would not restore it.
        sampler, start = sampler if options.anneal else sampler.for_round_target(), warm_up.x
    seen, cloud = (warm_up.problem, warm_up.z) if warm_up else (problem, start)

    curvature, before = None, warm_up.head_start if warm_up else None
    if options.charge_pilot and not warm_up:
        curvature, before = problem.paid_curvature(sampler)
    evaluations: list[float] = []
    sampler = seen.with_step_size(sampler, evaluations.append, curvature)
    runner = annealed(sampler, problem.n_particles) if options.anneal else sampler
    on_host = isinstance(runner, HostSampler)
    with precision(dtype), nullcontext() if on_host else serial_blas():
        loop = _loop(seen, runner, cloud, seed, options.devices)
        outside = preconditioning.FramedLoop(loop, warm_up.frame) if warm_up else loop
        if before:
            watch = _Stopwatch(ChargedLoop(outside, before, budget), budget, before)
        else:
            watch = _Stopwatch(outside, budget)
        trace = _follow(watch, problem, start, dtype, sampler.finds_mass)
    if isinstance(loop, HostLoop) and loop.has_ended and not trace.reason:
        trace.reason = f"its loop ended by itself, after {loop.standing.step:,} steps"
    trace.step_size = sampler.step_size
    trace.curve.grad_evals = [spent + sum(evaluations) for spent in trace.curve.grad_evals]
    if not runner.follows_flow or init is not None or warm_up:
        trace.curve.flow_time = None
    return trace


def _loop(problem: Problem, sampler: Sampler, start: np.ndarray, seed: int, devices: int) -> Loop:
    if not isinstance(sampler, HostSampler):
        return CompiledLoop(problem, sampler, start, seed, devices)
    if devices > 1:
        raise Unsupported(f"devices={devices} cannot share a loop that runs in Python")
    return HostLoop(problem, sampler, start, seed)


class _Stopwatch:
    """Advances a loop, and adds up the seconds inside it and no others."""

    def __init__(self, loop: Loop, budget: Budget, before: HeadStart = NO_HEAD_START) -> None:
        self.loop, self.budget, self.before = loop, budget, before
        began = self._clock() - before.seconds
        self.standing = loop.begin()
        self.seconds = self._clock() - began

    def _clock(self) -> float:
        """It stands still while the loop compiles."""
        return time.perf_counter() - self.loop.compile_seconds

    def stops(self) -> Iterator[Standing]:
        """Stop at each checkpoint. Under a budget of cost, those of a sampler that spends nothing go by steps."""
        if self.budget.max_grad_evals is not None:
            opening = self.standing.spent.cost
            for mark in self.budget.step_marks():
                self.advance_to(mark._replace(cost=opening * (1 + 1e-6) + 1e-6))
                if self.standing.spent.cost > opening:
                    break
                yield self.standing
        for mark in self.budget.marks(self.before.spent.cost, self.before.seconds):
            self.advance_to(mark)
            yield self.standing

    def advance_to(self, mark: Mark) -> None:
        chunk = min(CHUNK_SECONDS, (self.budget.max_seconds or math.inf) / CLOCK_READINGS)
        while self.seconds < mark.seconds and math.isfinite(self.standing.reach):
            step, idle, spent, _ = self.standing
            allowance = min(chunk, mark.seconds - self.seconds)
            stop = min(mark.step, step + max(1, int(step * allowance / self.seconds)))
            pace = self.budget.pace(stop, mark.cost, self.seconds)
            if not unfinished(pace, step, idle, spent):
                return
            began = self._clock()
            self.standing = self.loop.advance(pace)
            self.seconds += self._clock() - began
            if self.standing.step == step:  # in the loop's own precision, the mark's cost is reached
                return


def _follow(watch: _Stopwatch, problem: Problem, start: np.ndarray, dtype: str, finds_mass: bool) -> Trace:
    loop = watch.loop
    stops: list[tuple[Standing, float, Checkpoint]] = []
    reason = ""
    for standing in watch.stops():
        if stops and stops[-1][0].step == standing.step:
            continue
        shown = loop.checkpoint()
        with np.errstate(over="ignore"):
            stops.append((standing, watch.seconds, shown._replace(x=shown.x.astype(dtype))))
        if reason := failure.blow_up(problem, standing, shown.weights, start, finds_mass):
            break
    standings, seconds, clouds = zip(*stops, strict=True)
    last, spent = clouds[-1], standings[-1].spent
    reason = reason or failure.failed_solves(spent) or failure.stranded(problem, last.x, last.weights, dtype)
    curve = Curve(
        [standing.step for standing in standings],
        list(seconds),
        [standing.spent.grad_evals for standing in standings],
        [standing.spent.density_evals for standing in standings],
        [standing.spent.kernel_evals for standing in standings],
        [standing.spent.flow_time for standing in standings],
        None if last.log_z is None else [cloud.log_z for cloud in clouds],
        None if last.warming_up is None else [cloud.warming_up for cloud in clouds],
    )
    return Trace(
        curve,
        np.stack([cloud.x for cloud in clouds]),
        _weights(clouds),
        "diverged" if reason else "ok",
        reason or failure.remark(spent, last),
        loop.compile_seconds,
        dtype,
        None if reason or last.warming_up else loop.effective_draws(),
    )


def _weights(clouds: Sequence[Checkpoint]) -> np.ndarray | None:
    """A loop in Python may weigh only some of its clouds, and never weighs its start."""
    if all(cloud.weights is None for cloud in clouds):
        return None
    return np.stack([np.ones(len(cloud.x)) if cloud.weights is None else cloud.weights for cloud in clouds])
