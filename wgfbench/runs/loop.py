"""What the driver asks of a sampler's loop, be it compiled or run from Python."""

from typing import Any, NamedTuple, Protocol

import numpy as np

from wgfbench.core.record import DENSITY_PRICE
from wgfbench.runs.budget import Pace


class Spent(NamedTuple):
    """Totals since the run began."""

    grad_evals: Any = 0.0
    density_evals: Any = 0.0
    failed_solves: Any = 0.0
    kernel_evals: Any = 0.0
    flow_time: Any = 0.0

    @property
    def cost(self) -> Any:
        return self.grad_evals + DENSITY_PRICE * self.density_evals


class Standing(NamedTuple):
    """Where a run stands after a stretch of steps."""

    step: int
    idle: int  # the latest steps in a row that spent nothing
    spent: Spent
    reach: float  # the greatest distance so far of any coordinate from the start's mean; NaN once one has been NaN


class Checkpoint(NamedTuple):
    x: np.ndarray
    weights: np.ndarray | None = None
    log_z: float | None = None
    warming_up: bool | None = None


class Loop(Protocol):
    @property
    def compile_seconds(self) -> float:
        """So far. A loop in Python compiles the target as it goes."""

    def begin(self) -> Standing: ...

    def advance(self, pace: Pace) -> Standing:
        """It may stop short of the pace's limits, but takes a step if they allow one."""

    def checkpoint(self) -> Checkpoint: ...

    def effective_draws(self) -> float | None: ...


def unfinished(pace: Pace, step: Any, idle: Any, spent: Spent) -> Any:
    return (step < pace.step) & (spent.cost < pace.cost) & (idle < pace.idle)


def budget_spent(pace: Pace, step: Any, idle: Any, spent: Spent) -> Any:
    """It can pass 1, as the last step may overshoot."""
    by_steps = pace.share_per_step * step + pace.share_per_idle_step * idle
    return pace.share + by_steps + pace.share_per_cost * spent.cost
