"""The ERK signalling pathway: eleven species and eleven reactions, by mass action."""

import math
from collections.abc import Callable
from typing import Any, ClassVar

import numpy as np
from scipy.integrate import solve_ivp

from wgfbench.core.errors import InputError
from wgfbench.core.streams import stream
from wgfbench.core.target import Forecast, per_coordinate
from wgfbench.targets.simulators.ode_model import OdeModel, Series
from wgfbench.targets.simulators.predictive import Scores

INITIAL = {
    "Raf1": 2.0,
    "RKIP": 2.5,
    "Raf1_RKIP": 0.0,
    "Raf1_RKIP_ERKPP": 0.0,
    "ERK": 0.0,
    "RKIPP": 0.0,
    "MEKPP": 2.5,
    "MEKPP_ERK": 0.0,
    "ERKPP": 2.5,
    "RP": 3.0,
    "RKIPP_RP": 0.0,
}
# Reactants, products and the true rate.
REACTIONS = (
    (("Raf1", "RKIP"), ("Raf1_RKIP",), 0.53),
    (("Raf1_RKIP",), ("Raf1", "RKIP"), 0.0072),
    (("Raf1_RKIP", "ERKPP"), ("Raf1_RKIP_ERKPP",), 0.625),
    (("Raf1_RKIP_ERKPP",), ("Raf1_RKIP", "ERKPP"), 0.00245),
    (("Raf1_RKIP_ERKPP",), ("Raf1", "ERK", "RKIPP"), 0.0315),
    (("ERK", "MEKPP"), ("MEKPP_ERK",), 0.8),
    (("MEKPP_ERK",), ("ERK", "MEKPP"), 0.0075),
    (("MEKPP_ERK",), ("MEKPP", "ERKPP"), 0.071),
    (("RKIPP", "RP"), ("RKIPP_RP",), 0.92),
    (("RKIPP_RP",), ("RKIPP", "RP"), 0.00122),
    (("RKIPP_RP",), ("RKIP", "RP"), 0.87),
)
# The MEK inhibitor, as factors on the rates.
INHIBITOR = np.where(np.arange(len(REACTIONS)) == 5, 0.01, 1.0)

_CHANGES = np.array([[(s in made) - (s in used) for used, made, _ in REACTIONS] for s in INITIAL], float)
# Each reaction's first and second reactant; a row of zeros if it has no second.
_REACTANTS = np.array([[[used[i : i + 1] == (s,) for s in INITIAL] for used, *_ in REACTIONS] for i in (0, 1)])


class Erk(OdeModel):
    """In misspecified data all rates swing by the factor 1 + 0.5 sin(2πt/45)."""

    species: ClassVar = tuple(INITIAL)
    true_rates: ClassVar = tuple(rate for *_, rate in REACTIONS)
    design: ClassVar = (79, 45.0, 60.0)
    max_step_error: ClassVar = 1e-3
    known_to: ClassVar = 0.03
    weight: ClassVar = 100

    inhibited: tuple[Series, Series] | None  # held-out data and the true path, under the inhibitor

    def __init__(
        self, misspecified: bool, data: Any, initial: Any, noise_sd: Any, length_scale: Any, **common: Any
    ) -> None:
        """The noise defaults to a tenth of each true path's deviation, and the length scales to the noise."""
        initial = per_coordinate("initial", list(INITIAL.values()) if initial is None else initial, len(INITIAL))
        if initial.min() < 0:
            raise InputError("initial must not be negative: it holds concentrations.")
        self.initial = initial
        if noise_sd is None:
            if data is not None:
                raise InputError("With your own data, give noise_sd: one number, or one for each species.")
            noise_sd = 0.1 * self.true_path(misspecified)(np.linspace(0, self.design[2], 250)).std(axis=0)
        common |= {"length_scale": noise_sd if length_scale is None else length_scale}
        super().__init__(misspecified=misspecified, data=data, initial=initial, noise_sd=noise_sd, **common)
        self.inhibited = None
        if data is None:
            path = self.true_path(misspecified, INHIBITOR)
            self.inhibited = self.synthetic(path, self.noise_sd, stream("data", 1))[1:]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(f"logit k{i + 1}" for i in range(self.dim))

    @staticmethod
    def field(state: Any, rates: Any, initial: Any) -> Any:
        """The state is how far each reaction has run, which takes one matrix product fewer than amounts."""
        for chosen in _REACTANTS.astype(state.dtype):
            offset = chosen @ initial + (1 - chosen.sum(axis=1, keepdims=True))
            rates = rates * ((chosen @ _CHANGES).astype(state.dtype) @ state + offset)
        return rates

    @staticmethod
    def amounts(states: Any, initial: Any) -> Any:
        return initial + _CHANGES.astype(states.dtype) @ states

    def step_share(self, t: float) -> float:
        """The first bindings are fast. After them, only stability limits the step."""
        return min(1, 0.2 + t / 4)

    def true_path(self, misspecified: bool, factors: Any = 1.0) -> Callable[[np.ndarray], np.ndarray]:
        """By SciPy, so that the data depend on no version of JAX."""
        rates, initial = (np.array(self.true_rates) * factors)[:, None], self.initial[:, None]

        def field(t: float, state: np.ndarray) -> np.ndarray:
            swing = 1 + 0.5 * misspecified * math.sin(2 * math.pi * t / 45)
            return self.field(state[:, None], rates * swing, initial)[:, 0]

        span, start = (0, self.design[2]), np.zeros(len(rates))
        states = solve_ivp(field, span, start, rtol=1e-8, atol=1e-8, dense_output=True).sol
        return lambda times: self.amounts(states(times), initial).T

    def held_out(self) -> Scores:
        if self.inhibited is None:
            return super().held_out()
        intervened = self.scores_on(self.inhibited[0], INHIBITOR)
        return super().held_out() | {"intervention_mmd": intervened["predictive_mmd"]}

    def forecasts(self, x: np.ndarray, weights: np.ndarray) -> list[Forecast]:
        intervened = self.bands(x, weights, None if self.inhibited is None else self.inhibited[1], INHIBITOR)
        return super().forecasts(x, weights) + [
            panel._replace(y_label=f"{panel.y_label}, MEK inhibited")
            for panel in intervened
            if panel.y_label in ("ERK", "MEKPP_ERK")
        ]
