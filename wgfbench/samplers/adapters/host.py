"""Ways in for a loop or a step written in NumPy, PyTorch or any other library. They run from Python."""

import inspect
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from wgfbench.core.errors import InputError, optional, positive
from wgfbench.core.sampler import Cost, Sampler
from wgfbench.core.target import Target


@dataclass
class NumpyTarget:
    """The target as counted functions of (n, d) arrays. A PyTorch tensor gets a tensor back."""

    dim: int
    drift: Callable[[Any], Any]
    log_density: Callable[[Any], Any]
    density_and_score: Callable[[Any], tuple[Any, Any]]
    budget_spent: float = 0.0  # the share of the run's budget, from 0 to 1; renewed before each step


class Shown(NamedTuple):
    """A cloud, in the arrays of the sampler's own library."""

    x: Any
    weights: Any = None


class HostSampler(Sampler):
    needs_one_device = "its steps are taken in Python, outside JAX"

    def clouds(self, target: NumpyTarget, x: np.ndarray, rng: np.random.Generator) -> Generator[Shown]:
        """The cloud before the first step, and then after each."""
        raise NotImplementedError


class NumpySampler(HostSampler):
    """Define `update`. The state is the cloud, unless `init` makes a dict or an object with the cloud as `x`."""

    def init(self, target: NumpyTarget, x: np.ndarray, rng: np.random.Generator) -> Any:  # type: ignore[override]
        return x

    def update(self, target: NumpyTarget, state: Any, rng: np.random.Generator) -> Any:
        raise NotImplementedError

    def particles(self, state: Any) -> Any:
        return state["x"] if isinstance(state, dict) else getattr(state, "x", state)

    def clouds(self, target: NumpyTarget, x: np.ndarray, rng: np.random.Generator) -> Generator[Shown]:
        state = self.init(target, x, rng)
        if isinstance(state, tuple) and isinstance(state[-1], Cost):  # as a JAX sampler's `init` returns
            state = state[0]
        while True:
            yield Shown(self.particles(state), self.weights(state))
            state = self.update(target, state, rng)


class GeneratorSampler(HostSampler):
    """`function(target, x, rng, **settings)` yields the cloud after each step, or a dict of `x` and `weights`.

    If it has a keyword `step_size`, None there stands for the default step.
    """

    function: Callable[..., Iterator[Any]]
    settings: dict[str, Any]

    def __init__(self, function: Callable[..., Iterator[Any]], /, **settings: Any) -> None:
        self.function, self.settings = function, settings
        try:
            arguments = inspect.signature(function).bind("target", "x", "rng", **settings)
        except TypeError as error:
            name = getattr(getattr(function, "func", function), "__name__", "it")
            raise InputError(
                f"A function that samples takes (target, x, rng) and then its settings, but {name} does not: {error}."
            ) from None
        arguments.apply_defaults()
        values = arguments.arguments | settings
        self.step_size = optional(positive, "step_size")(values.get("step_size"))
        if "step_size" in values:
            self.settings = settings | {"step_size": self.step_size}

    def default_step_size(self, target: Target, curvature: float) -> float | None:
        return super().default_step_size(target, curvature) if "step_size" in self.settings else None

    def clouds(self, target: NumpyTarget, x: np.ndarray, rng: np.random.Generator) -> Generator[Shown]:
        yield Shown(x)
        step_size = {"step_size": self.step_size} if "step_size" in self.settings else {}
        steps, has_yielded = self.function(target, x, rng, **self.settings | step_size), False
        for cloud in steps if isinstance(steps, Iterator) else ():
            has_yielded = True
            if isinstance(cloud, tuple) or (isinstance(cloud, dict) and not {"x"} <= cloud.keys() <= {"x", "weights"}):
                raise InputError('The sampler must yield its cloud alone, or {"x": x, "weights": weights}.')
            yield Shown(**cloud) if isinstance(cloud, dict) else Shown(cloud)
        if not has_yielded:
            raise InputError("The sampler yielded nothing. Write `yield x` after each step, in place of `return x`.")
