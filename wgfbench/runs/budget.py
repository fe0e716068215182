"""How long a run goes on, and where it is scored."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from wgfbench.core.errors import InputError, positive, whole

MAX_STEPS = 2**31 - 1


class Mark(NamedTuple):
    """A checkpoint: it is reached when any one of these is."""

    step: int = MAX_STEPS
    cost: float = math.inf
    seconds: float = math.inf


class Pace(NamedTuple):
    """What a stretch of steps may do. The share of the budget spent is linear in the last four fields."""

    step: Any  # where it stops
    cost: Any  # or where this much is spent
    idle: Any  # or after this many steps in a row that spent nothing
    share: Any
    share_per_step: Any
    share_per_cost: Any
    share_per_idle_step: Any


@dataclass
class Budget:
    """`n_steps`, unless cost or seconds are to be matched instead.

    A budget of cost cannot end a run that has stopped spending, so that gets `n_steps` more steps.
    """

    n_steps: int = 1000
    max_grad_evals: float | None = None
    max_seconds: float | None = None
    n_checkpoints: int = 12
    stops: tuple[int, ...] | None = None  # steps to take as the checkpoints

    def __post_init__(self) -> None:
        self.n_steps = whole("n_steps", self.n_steps, low=0)
        self.n_checkpoints = whole("n_checkpoints", self.n_checkpoints, high=10_000)
        if self.max_grad_evals is not None and self.max_seconds is not None:
            raise InputError("Runs are matched on one cost: give max_grad_evals or max_seconds, not both.")
        if self.max_grad_evals is not None:
            self.max_grad_evals = positive("max_grad_evals", self.max_grad_evals)
        if self.max_seconds is not None:
            self.max_seconds = positive("max_seconds", self.max_seconds)

    @classmethod
    def of_keys(
        cls,
        n_steps: int | None,
        max_grad_evals: float | None,
        max_seconds: float | None,
        n_checkpoints: int,
        checkpoints: Any,
    ) -> Budget:
        """`n_steps` is None if it was not given. A run with `checkpoints` then ends at the last of them."""
        if checkpoints is None:
            return cls(cls.n_steps if n_steps is None else n_steps, max_grad_evals, max_seconds, n_checkpoints)
        if isinstance(checkpoints, str) or not isinstance(checkpoints, Collection) or len(checkpoints) == 0:
            raise InputError(f"checkpoints must be a list of steps, such as [0,10,100], not {checkpoints!r}.")
        if max_grad_evals is not None or max_seconds is not None:
            raise InputError("checkpoints are steps. With max_grad_evals or max_seconds, give n_checkpoints instead.")
        steps = {whole("Each of checkpoints", step, low=0) for step in checkpoints}
        last = max(steps) if n_steps is None else whole("n_steps", n_steps, low=0)
        if max(steps) > last:
            raise InputError(f"checkpoints has step {max(steps):,}, but n_steps ends the run at {last:,}.")
        stops = tuple(sorted({*steps, last}))
        return cls(last, n_checkpoints=whole("The number of checkpoints", len(stops), high=10_000), stops=stops)

    def settings(self) -> dict[str, Any]:
        if self.stops is not None:
            return {"n_steps": self.n_steps, "checkpoints": list(self.stops)}
        given = {key: value for key, value in vars(self).items() if value is not None}
        return {key: value for key, value in given.items() if key != "n_steps" or self.max_seconds is None}

    def marks(self, cost: float = 0.0, seconds: float = 0.0) -> list[Mark]:
        """Log-spaced, ending at the budget. Those of cost or seconds span three decades of what is not yet spent."""
        shares = np.geomspace(1, 1e-3, self.n_checkpoints)[::-1]
        if self.max_seconds is not None:
            return [Mark(seconds=self.max_seconds * share + seconds * (1 - share)) for share in shares]
        if self.max_grad_evals is not None:
            return [Mark(cost=self.max_grad_evals * share + cost * (1 - share)) for share in shares]
        return self.step_marks()

    def step_marks(self) -> list[Mark]:
        if self.stops is not None:
            return [Mark(step) for step in self.stops]
        count = min(self.n_checkpoints, self.n_steps)
        if count == 0:
            return [Mark(0)]
        steps = np.geomspace(self.n_steps, 1, count)[::-1].round()
        return [Mark(int(step)) for step in np.maximum(steps, np.arange(1, count + 1))]

    def pace(self, step: int, cost: float, seconds_spent: float) -> Pace:
        per_step = 1 / max(self.n_steps, 1)
        if self.max_seconds is not None:
            return Pace(step, cost, MAX_STEPS, seconds_spent / self.max_seconds, 0.0, 0.0, 0.0)
        if self.max_grad_evals is not None:
            return Pace(step, cost, max(self.n_steps, 1), 0.0, 0.0, 1 / self.max_grad_evals, per_step)
        return Pace(step, cost, MAX_STEPS, 0.0, per_step, 0.0, 0.0)
