"""Predators and prey."""

import math
from collections.abc import Callable
from typing import Any, ClassVar

import jax.numpy as jnp
import numpy as np
from scipy.special import expit

from wgfbench.core.streams import stream
from wgfbench.core.target import scales
from wgfbench.targets.simulators.ode_model import OdeModel

PREDATOR_NOISE = 0.4
SDE_STEPS = 40  # between observations


class LotkaVolterra(OdeModel):
    """u′ = au − buv and v′ = 0.02uv − 0.4v. Misspecified data come from the SDE that adds 0.4 dW to dv."""

    species: ClassVar = ("prey", "predator")
    true_rates: ClassVar = (float(expit(-2.0)), float(expit(-4.0)))
    design: ClassVar = (59, 60.0, 90.0)
    # A population's crash amplifies errors: under 1e-3, some paths are off by thousands of noise deviations.
    max_step_error: ClassVar = 1e-5
    known_to: ClassVar = 0.05
    weight: ClassVar = 10

    def __init__(self, initial: Any, **common: Any) -> None:
        super().__init__(initial=scales("initial", initial, 2), **common)

    @property
    def names(self) -> tuple[str, ...]:
        return "logit a", "logit b"

    @staticmethod
    def field(state: Any, rates: Any, initial: Any) -> Any:
        return jnp.stack(_growth(*LotkaVolterra.amounts(state, initial), *rates))

    @staticmethod
    def amounts(states: Any, initial: Any) -> Any:
        """The state is the logarithm of growth, so that a population that crashes stays positive."""
        return initial * states.__array_namespace__().exp(states)

    def true_path(self, misspecified: bool) -> Callable[[np.ndarray], np.ndarray]:
        """By Heun's method, in NumPy, so that the data depend on no version of JAX."""
        count, last, horizon = self.design
        h = last / count / SDE_STEPS
        grid = np.arange(0, horizon + h, h)
        kicks = stream("data", 1).standard_normal(len(grid) - 1) * math.sqrt(h) * PREDATOR_NOISE * misspecified

        def move(y: np.ndarray, kick: float) -> np.ndarray:
            return h * y * _growth(y[0], y[1], *self.true_rates) + [0, kick]

        path = [self.initial]
        for kick in kicks:
            first = move(path[-1], kick)
            path.append(path[-1] + (first + move(path[-1] + first, kick)) / 2)
        return lambda times: np.column_stack([np.interp(times, grid, column) for column in np.transpose(path)])


def _growth(prey: Any, predators: Any, a: Any, b: Any) -> tuple[Any, Any]:
    return a - b * predators, 0.02 * prey - 0.4
