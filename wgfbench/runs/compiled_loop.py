"""A JAX sampler's loop, compiled by XLA."""

import time
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array

from wgfbench import random
from wgfbench.core.arrays import Key, compiled, traced_leaves
from wgfbench.core.errors import InputError
from wgfbench.core.sampler import Sampler, checked_result
from wgfbench.core.streams import stream_key
from wgfbench.core.target import Target
from wgfbench.runs.budget import Pace
from wgfbench.runs.fingerprint import step_fingerprint
from wgfbench.runs.history import History, effective_draws
from wgfbench.runs.limits import require_memory
from wgfbench.runs.loop import Checkpoint, Spent, Standing, budget_spent, unfinished
from wgfbench.runs.meter import measured
from wgfbench.runs.problem import Problem
from wgfbench.runs.view import View
from wgfbench.samplers.annealing import Annealed

KEPT_PROGRAMS = 24
# Chains hand their draws to the host after at most this many steps, or this many numbers.
BUFFER_STEPS, BUFFER_NUMBERS = 1024, 2**18


class Carry(NamedTuple):
    state: Any
    step: Array
    idle: Array
    spent: Array  # the fields of Spent
    rounding: Array  # what adding to `spent` has lost: float32 alone cannot count past 2²⁴
    peak: Array  # each coordinate's greatest distance from the start's mean
    last_warm_up: Array  # the latest step whose state was one of warm-up


class Programs(NamedTuple):
    begin: Any
    advance: Any
    compile_seconds: float


_programs: dict[Hashable, Programs] = {}


class CompiledLoop:
    """Seeds, checkpoints, budgets and step sizes are arguments of the program, so they share one compilation."""

    def __init__(self, problem: Problem, sampler: Sampler, start: np.ndarray, seed: int, devices: int = 1) -> None:
        arrays, rebuild, static = traced_leaves((problem.target, sampler))
        self.n_particles, chains = len(start), sampler.chains(len(start))
        self.start = jax.device_put(start[:chains].copy())
        self.inputs = jax.device_put((arrays, start.mean(axis=0), stream_key("sampler", seed)))
        self.buffer = 0 if chains is None else max(1, min(BUFFER_STEPS, BUFFER_NUMBERS // self.start.size))
        self.history: History | None = None
        shapes = tuple((a.shape, a.dtype) for a in (self.start, *self.inputs[0]))
        # A user's step may read a global, which a notebook can change between runs.
        ours = type(sampler.sampler if isinstance(sampler, Annealed) else sampler).__module__.startswith("wgfbench.")
        step = None if ours else step_fingerprint(sampler, problem.target, start)
        key = static, shapes, self.buffer, problem.fingerprint, step
        if key not in _programs or (step and step.calls_back):
            if len(_programs) >= KEPT_PROGRAMS:
                # JAX keeps every trace and lowering too, and a long sweep would grow without end.
                _programs.clear()
                jax.clear_caches()
            _programs[key] = self._compile(rebuild)
        self.programs = _programs[key]
        self.compile_seconds = self.programs.compile_seconds

    def begin(self) -> Standing:
        self.carry, self.shown = jax.block_until_ready(self.programs.begin(*self.inputs, self.start))
        if self.buffer:
            self.history = History(np.asarray(self.shown.x), self.n_particles)
        return self._standing()

    def advance(self, pace: Pace) -> Standing:
        before = int(self.carry.step)
        pace = pace._replace(step=min(pace.step, before + self.buffer)) if self.buffer else pace
        result = self.programs.advance(*self.inputs, self.carry, self._typed(pace))
        self.carry, self.shown, draws = jax.block_until_ready(result)
        standing = self._standing()
        if self.history is not None:
            self.history.extend(standing.step, np.asarray(draws)[: standing.step - before])
        return standing

    def checkpoint(self) -> Checkpoint:
        x, weights, log_z, warming_up = self.shown
        return Checkpoint(
            np.asarray(x) if self.history is None else self.history.cloud(self._warm_up_steps()),
            None if weights is None else np.asarray(weights),
            None if log_z is None else float(log_z),
            None if warming_up is None else bool(warming_up),
        )

    def effective_draws(self) -> float | None:
        return None if self.history is None else effective_draws(self.history.after(self._warm_up_steps()))

    def _warm_up_steps(self) -> int:
        return int(self.carry.step) // 2 if self.shown.warming_up is None else int(self.carry.last_warm_up)

    def _standing(self) -> Standing:
        carry = self.carry
        spent = np.asarray(carry.spent, np.float64) - np.asarray(carry.rounding, np.float64)
        return Standing(int(carry.step), int(carry.idle), Spent(*spent.tolist()), float(np.asarray(carry.peak).max()))

    def _typed(self, pace: Pace) -> tuple[np.ndarray, np.ndarray]:
        """As two arrays, since every argument of a call costs time."""
        return np.array([pace.step, pace.idle], np.int32), np.array([pace.cost, *pace[3:]], self.start.dtype)

    def _compile(self, rebuild: Callable[[list[Array]], tuple[Target, Sampler]]) -> Programs:
        buffer = self.buffer

        def begin(arrays: list[Array], centre: Array, key: Key, x: Array) -> tuple[Carry, Checkpoint]:
            target, sampler = rebuild(arrays)
            nothing, zero = jnp.zeros(len(Spent._fields), x.dtype), jnp.int32(0)
            blank = Carry(None, zero - 1, zero - 1, nothing, nothing, jnp.zeros_like(x), zero)
            view = View(target, sampler)
            carry = _after(lambda: sampler.init(view, x, random.fold_in(key, 0)), sampler, centre, blank)
            return carry._replace(idle=zero), _shown(sampler, carry.state)

        def advance(
            arrays: list[Array], centre: Array, key: Key, carry: Carry, limits: tuple[Array, Array]
        ) -> tuple[Carry, Checkpoint, Array]:
            target, sampler = rebuild(arrays)
            (last_step, most_idle), (most_cost, *shares) = limits
            pace = Pace(last_step, most_cost, most_idle, *shares)

            def counters(now: Carry) -> tuple[Array, Array, Spent]:
                return now.step.astype(centre.dtype), now.idle.astype(centre.dtype), Spent(*now.spent)

            def once(state: tuple[Carry, Array]) -> tuple[Carry, Array]:
                now, draws = state
                view = View(target, sampler, jnp.minimum(budget_spent(pace, *counters(now)), 1))
                step_key = random.fold_in(key, now.step + 1)
                new = _after(lambda: sampler.step(view, now.state, step_key), sampler, centre, now)
                return new, draws.at[now.step - carry.step].set(sampler.particles(new.state)) if buffer else draws

            def going(state: tuple[Carry, Array]) -> Array:
                return unfinished(pace, state[0].step, state[0].idle, Spent(*state[0].spent))

            end, draws = jax.lax.while_loop(going, once, (carry, jnp.zeros((buffer, *carry.peak.shape), centre.dtype)))
            return end, _shown(sampler, end.state), draws

        began = time.perf_counter()
        first = compiled(begin).lower(*self.inputs, self.start).compile()
        one_step = self._typed(Pace(1, np.inf, 1, 0, 0, 0, 0))
        rest = compiled(advance).lower(*self.inputs, first.out_info[0], one_step).compile()
        for program in (first, rest):
            if jax.default_backend() == "cpu" and (memory := program.memory_analysis()):
                require_memory(memory.temp_size_in_bytes + 2 * memory.output_size_in_bytes, "This sampler's step")
        # A program's first step sets up its kernels and buffers, which is compiling by another name.
        jax.block_until_ready(rest(*self.inputs, first(*self.inputs, self.start)[0], one_step))
        return Programs(first, rest, time.perf_counter() - began)


def _after(call: Callable[[], Any], sampler: Sampler, centre: Array, before: Carry) -> Carry:
    """The carry after a call of `init` or `step`."""
    (state, declared), count = measured(lambda: checked_result(call()))
    x = sampler.particles(state)
    if x.shape != before.peak.shape:
        raise InputError(f"The sampler's cloud has shape {x.shape}, but began as {before.peak.shape}.")
    own = jnp.stack([jnp.asarray(part, count.dtype) for part in (declared.kernel_evals, declared.flow_time)])
    added = jnp.concatenate([count, own]) - before.rounding
    spent, step, warming_up = before.spent + added, before.step + 1, sampler.warming_up(state)
    return Carry(
        state,
        step,
        jnp.where(count[0] + count[1] > 0, 0, before.idle + 1),
        spent,
        spent - before.spent - added,
        jnp.maximum(before.peak, jnp.abs(x - centre[None])),
        before.last_warm_up if warming_up is None else jnp.where(warming_up, step, before.last_warm_up),
    )


def _shown(sampler: Sampler, state: Any) -> Checkpoint:
    parts: Any = sampler.particles(state), sampler.weights(state), sampler.log_z(state), sampler.warming_up(state)
    return Checkpoint(*parts)
