"""The compiled programs that step a JAX sampler, and the state that they keep on this process's devices."""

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
from wgfbench.core.sharding import splitting
from wgfbench.core.streams import stream_key
from wgfbench.core.target import Target
from wgfbench.runs.budget import Pace
from wgfbench.runs.limits import require_memory
from wgfbench.runs.loop import Checkpoint, Spent, Standing, budget_spent, unfinished
from wgfbench.runs.meter import measured
from wgfbench.runs.placement import placement
from wgfbench.runs.view import View

KEPT_PROGRAMS = 24
ONE_STEP = Pace(1, np.inf, 1, 0, 0, 0, 0)


class Carry(NamedTuple):
    state: Any
    step: Array
    idle: Array
    spent: Array  # the fields of Spent
    rounding: Array  # what adding to `spent` has lost: float32 alone cannot count past 2²⁴
    peak: Array  # each coordinate's greatest distance from the start's mean
    last_warm_up: Array  # the latest step whose state was one of warm-up


class Output(NamedTuple):
    carry: Carry
    shown: Checkpoint
    reach: Array  # the greatest of `peak`
    draws: Any  # the chains' positions after each step of the stretch


class Programs(NamedTuple):
    begin: Any
    advance: Any
    compile_seconds: float


_programs: dict[Hashable, Programs] = {}


class Stepper:
    """Seeds, checkpoints, budgets and step sizes are arguments of the programs, so they share one compilation.

    It steps the first `rows` points of the start. `code` stands for what the target and the sampler compute; with
    None, the programs are built anew. Up to `buffer` steps' positions are handed back from each stretch.
    """

    def __init__(
        self,
        parts: tuple[Target, Sampler],
        start: np.ndarray,
        seed: int,
        rows: int,
        buffer: int,
        devices: int,
        code: Hashable | None,
    ) -> None:
        arrays, self.rebuild, static = traced_leaves(parts)
        self.place, self.buffer = placement(devices, rows), buffer
        self.dtype = jax.dtypes.canonicalize_dtype(start.dtype)
        self.start = self.place.put_rows(start[:rows].copy())
        key_data = np.asarray(jax.random.key_data(stream_key("sampler", seed)))
        self.inputs = self.place.put((arrays, start.mean(axis=0), key_data))
        shapes = tuple((a.shape, a.dtype) for a in jax.tree.leaves((self.start, self.inputs[0])))
        self.key = static, shapes, rows, buffer, devices, code
        self.is_new = code is None or self.key not in _programs
        if self.is_new and len(_programs) >= KEPT_PROGRAMS:
            # JAX keeps every trace and lowering too, and a long sweep would grow without end.
            _programs.clear()
            jax.clear_caches()
        self.programs = self._compile() if self.is_new else _programs[self.key]

    def warm_up(self) -> float:
        """The seconds spent compiling. A program's first step sets up its kernels and buffers, which counts too."""
        if self.is_new:
            began = time.perf_counter()
            self.begin()
            self.advance(ONE_STEP)
            seconds = self.programs.compile_seconds + time.perf_counter() - began
            self.programs = _programs[self.key] = self.programs._replace(compile_seconds=seconds)
            del self.output
        return self.programs.compile_seconds

    def begin(self) -> Standing:
        self.output: Output = jax.block_until_ready(self.programs.begin(*self.inputs, self.start))
        return self._standing()

    def advance(self, pace: Pace) -> Standing:
        self.output = jax.block_until_ready(self.programs.advance(*self.inputs, self.output.carry, self._typed(pace)))
        return self._standing()

    def fetch(self, field: str) -> Any:
        """This process's part of a field of the latest output."""
        return self.place.fetched(getattr(self.output, field))

    def _standing(self) -> Standing:
        carry = self.output.carry
        spent, rounding = (np.asarray(part, np.float64) for part in (carry.spent, carry.rounding))
        return Standing(int(carry.step), int(carry.idle), Spent(*(spent - rounding).tolist()), float(self.output.reach))

    def _typed(self, pace: Pace) -> tuple[np.ndarray, np.ndarray]:
        """As two arrays, since every argument of a call costs time."""
        return np.array([pace.step, pace.idle], np.int32), np.array([pace.cost, *pace[3:]], self.dtype)

    def _compile(self) -> Programs:
        rebuild, place, buffer = self.rebuild, self.place, self.buffer

        def packed(carry: Carry) -> Carry:
            """The counters are never split, even if there are as many of them as particles."""
            return carry._replace(state=place.packed(carry.state), peak=place.packed(carry.peak))

        def output(sampler: Sampler, carry: Carry, draws: Any) -> Output:
            state, peak = place.unpacked((carry.state, carry.peak))
            # A maximum across devices may pass over a NaN.
            reach = jnp.where(jnp.isnan(peak).any(), jnp.nan, peak.max())
            return Output(carry, place.packed(_shown(sampler, state)), reach, draws)

        def begin(arrays: list[Array], centre: Array, key_data: Array, start: Any) -> Output:
            (target, sampler), x, key = rebuild(arrays), place.unpacked(start), _as_key(key_data)
            nothing, zero = jnp.zeros(len(Spent._fields), x.dtype), jnp.int32(0)
            blank = Carry(None, zero - 1, zero - 1, nothing, nothing, jnp.zeros_like(x), zero)
            view = View(target, sampler)
            carry = _after(lambda: sampler.init(view, x, random.fold_in(key, 0)), sampler, centre, blank)
            return output(sampler, packed(carry._replace(idle=zero)), None)

        def advance(
            arrays: list[Array], centre: Array, key_data: Array, carry: Carry, limits: tuple[Array, Array]
        ) -> Output:
            (target, sampler), key = rebuild(arrays), _as_key(key_data)
            (last_step, most_idle), (most_cost, *shares) = limits
            pace = Pace(last_step, most_cost, most_idle, *shares)

            def counters(now: Carry) -> tuple[Array, Array, Spent]:
                return now.step.astype(centre.dtype), now.idle.astype(centre.dtype), Spent(*now.spent)

            def once(state: tuple[Carry, Any]) -> tuple[Carry, Any]:
                now, draws = place.unpacked(state[0]), state[1]
                view = View(target, sampler, jnp.minimum(budget_spent(pace, *counters(now)), 1))
                step_key = random.fold_in(key, now.step + 1)
                new = _after(lambda: sampler.step(view, now.state, step_key), sampler, centre, now)
                (x,) = jax.tree.leaves(place.packed(sampler.particles(new.state)))
                return packed(new), jax.tree.map(lambda held: held.at[now.step - carry.step].set(x), draws)

            def going(state: tuple[Carry, Any]) -> Array:
                return unfinished(pace, state[0].step, state[0].idle, Spent(*state[0].spent))

            blank = jnp.zeros((buffer, *place.unpacked(carry.peak).shape), centre.dtype) if buffer else None
            return output(sampler, *jax.lax.while_loop(going, once, (carry, place.packed(blank, axis=1))))

        began = time.perf_counter()
        with splitting(place.split):
            first = compiled(begin).lower(*self.inputs, self.start).compile()
            rest = compiled(advance).lower(*self.inputs, first.out_info.carry, self._typed(ONE_STEP)).compile()
        local_devices = 1 if place.split is None else len(place.split.mesh.local_devices)
        for program in (first, rest):
            if jax.default_backend() == "cpu" and (memory := program.memory_analysis()):
                size = memory.temp_size_in_bytes + 2 * memory.output_size_in_bytes
                require_memory(local_devices * size, "This sampler's step")
        return Programs(first, rest, time.perf_counter() - began)


def _as_key(data: Array) -> Key:
    return jax.random.wrap_key_data(data, impl="threefry2x32")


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
