"""A loop that is charged for work done before it began: a warm-up, or the pilot that set its step."""

import math
from typing import NamedTuple

from wgfbench.runs.budget import Budget, Pace
from wgfbench.runs.loop import Checkpoint, Loop, Spent, Standing


class HeadStart(NamedTuple):
    spent: Spent
    seconds: float
    compile_seconds: float = 0.0


NO_HEAD_START = HeadStart(Spent(), 0.0)


class ChargedLoop:
    """The head start comes out of the budget. If it takes more than all, the run has no scores.

    The sampler's share of the budget spent runs from 0 to 1 over what is left, so a schedule keeps its start.
    """

    def __init__(self, loop: Loop, before: HeadStart, budget: Budget) -> None:
        self.loop, self.before = loop, before
        most_cost, most_seconds = budget.max_grad_evals or math.inf, budget.max_seconds or math.inf
        self.share_of_seconds = before.seconds / most_seconds
        self.share_left = 1 - before.spent.cost / most_cost - self.share_of_seconds

    @property
    def compile_seconds(self) -> float:
        return self.before.compile_seconds + self.loop.compile_seconds

    def begin(self) -> Standing:
        return self._charged(self.loop.begin())

    def advance(self, pace: Pace) -> Standing:
        left = max(self.share_left, 1e-9)
        shares = {"share": (pace.share - self.share_of_seconds) / left, "share_per_cost": pace.share_per_cost / left}
        return self._charged(self.loop.advance(pace._replace(cost=pace.cost - self.before.spent.cost, **shares)))

    def checkpoint(self) -> Checkpoint:
        shown = self.loop.checkpoint()
        return shown._replace(warming_up=self.share_left < 0 or shown.warming_up)

    def effective_draws(self) -> float | None:
        return self.loop.effective_draws()

    def _charged(self, standing: Standing) -> Standing:
        totals = (own + before for own, before in zip(standing.spent, self.before.spent, strict=True))
        return standing._replace(spent=Spent(*totals))
