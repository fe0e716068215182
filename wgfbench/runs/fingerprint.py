"""Hashes of what JAX code computes, which also cover the data and globals that its functions close over."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import jax
import numpy as np

from wgfbench.core.arrays import precision, traced_leaves
from wgfbench.core.digests import digest
from wgfbench.core.sampler import Sampler, checked_result
from wgfbench.core.streams import stream_key
from wgfbench.core.target import Target
from wgfbench.runs.view import View
from wgfbench.targets.log_density import traced_density


class Fingerprint(NamedTuple):
    digest: str
    calls_back: bool  # to the host, where the hash cannot follow


def _program(tree: Any, compute: Callable[[Any], Any]) -> Fingerprint:
    """A hash of what `compute` traces to, for any values of the pytree's arrays. Nothing is compiled."""
    arrays, rebuild, _ = traced_leaves(tree)
    jaxpr = jax.make_jaxpr(lambda arrays: compute(rebuild(arrays)))(arrays)
    text = re.sub(r"0x[0-9a-f]+", "", str(jaxpr))
    return Fingerprint(digest(text, list(_constants(jaxpr))), "pure_callback" in text or "io_callback" in text)


def target_fingerprint(target: Target) -> str:
    def compute(target: Target) -> Any:
        x = jax.numpy.zeros((4, target.dim))
        density = "density" in target.features and target.log_density(x)
        draws = "draws" in target.features and target.from_uniform(jax.numpy.full((4, target.uniform_dim), 0.5))
        return target.drift(x, stream_key("metrics")), density, draws

    with precision("float64"), traced_density():
        return digest(traced_leaves(target)[0], _program(target, compute).digest)


def step_fingerprint(sampler: Sampler, target: Target, x: np.ndarray) -> Fingerprint:
    """The same for all values of the sampler's traced settings."""

    def compute(parts: tuple[Sampler, Target, jax.Array, jax.Array]) -> Any:
        (sampler, target, x, budget_spent), key = parts, stream_key("metrics")
        view = View(target, sampler, budget_spent)
        state, cost = checked_result(sampler.step(view, checked_result(sampler.init(view, x, key))[0], key))
        shown = sampler.particles(state), sampler.weights(state), sampler.log_z(state), sampler.warming_up(state)
        return shown, state, cost

    return _program((sampler, target, x[: sampler.chains(len(x))], 0.0), compute)


def _constants(node: Any) -> Iterator[np.ndarray]:
    """The arrays in a jaxpr, at any depth. Its text leaves them out."""
    if isinstance(node, tuple | list):
        for item in node:
            yield from _constants(item)
    elif hasattr(node, "eqns"):
        literals = [v.val for equation in node.eqns for v in equation.invars if hasattr(v, "val")]
        for value in [*getattr(node, "consts", []), *literals]:
            is_key = jax.dtypes.issubdtype(getattr(value, "dtype", float), jax.dtypes.prng_key)
            yield np.asarray(jax.random.key_data(value) if is_key else value)
        yield from _constants([list(equation.params.values()) for equation in node.eqns])
