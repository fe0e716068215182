"""A loop that is charged for work done before it began: a warm-up, or the pilot that set its step."""

import math
from typing import NamedTuple

from wgfbench.runs.budget import Budget, Pace
from wgfbench.runs.loop import Checkpoint, Loop, Spent, Standing


class HeadStart(NamedTuple):
    spent: Spent
    seconds: float
    compile_seconds: float = 0.0


class ChargedLoop:
    """The head start comes out of the budget. If it takes more than all, the run has no scores."""

    def __init__(self, loop: Loop, before: HeadStart, budget: Budget) -> None:
        self.loop, self.before = loop, before
        most_cost, most_seconds = budget.max_grad_evals or math.inf, budget.max_seconds or math.inf
        self.is_over_budget = before.spent.cost > most_cost or before.seconds > most_seconds

    @property
    def compile_seconds(self) -> float:
        return self.before.compile_seconds + self.loop.compile_seconds

    def begin(self) -> Standing:
        return self._charged(self.loop.begin())

    def advance(self, pace: Pace) -> Standing:
        cost = self.before.spent.cost
        pace = pace._replace(cost=pace.cost - cost, share=pace.share + pace.share_per_cost * cost)
        return self._charged(self.loop.advance(pace))

    def checkpoint(self) -> Checkpoint:
        shown = self.loop.checkpoint()
        return shown._replace(warming_up=self.is_over_budget or shown.warming_up)

    def effective_draws(self) -> float | None:
        return self.loop.effective_draws()

    def _charged(self, standing: Standing) -> Standing:
        totals = (own + before for own, before in zip(standing.spent, self.before.spent, strict=True))
        return standing._replace(spent=Spent(*totals))
