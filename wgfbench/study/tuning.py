"""Equal-budget tuning of one sampler on one problem."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from wgfbench.core.digests import digest
from wgfbench.core.errors import InputError, Unsupported
from wgfbench.core.explain import explain
from wgfbench.core.files import write_text
from wgfbench.core.record import PROTOCOL, Tuning
from wgfbench.runs import scoring
from wgfbench.runs.driver import drive
from wgfbench.runs.preconditioning import in_round_frame
from wgfbench.runs.view import View
from wgfbench.study.job import Job
from wgfbench.study.objective import smooth_log_cost
from wgfbench.study.search import Space, Values, on_edge, search
from wgfbench.study.tuned import Tuned, find_tuned, tuned_path, write_tuned

# Reported seeds stop below this, so tuning never sees a reported run's start or noise.
FIRST_SEED = 2**31
# A trial that does not solve its problem counts as needing at least this many times the first trial's cost.
UNSOLVED_FACTOR = 10


@dataclass
class Tuner:
    n_trials: int
    n_seeds: int
    folder: Path

    def request(self, job: Job) -> dict[str, Any]:
        return {"n_trials": self.n_trials, "n_seeds": self.n_seeds, "space": job.space, "protocol": PROTOCOL}

    def result(self, job: Job) -> Tuned | None:
        found = find_tuned(job, [self.folder])
        return found if found and found.request == self.request(job) else None

    def failure(self, job: Job) -> str:
        path = self._failure_path(job)
        return path.read_text(encoding="utf-8") if path.exists() else "its job ended with no result"

    def __call__(self, job: Job, on_trial: Callable[[], object]) -> None:
        """Write the result, which may be that nothing can be tuned; or beside its place, an error."""
        try:
            tuned = self._search(job, on_trial)
        except Unsupported as reason:
            tuned = Tuned({}, None, explain(reason), self.request(job), [])
        except Exception as error:
            write_text(self._failure_path(job), explain(error))
            return
        write_tuned(job, self.folder, tuned)

    def _failure_path(self, job: Job) -> Path:
        return self.folder / "store" / "tuning" / tuned_path(job, self.folder).name

    def _search(self, job: Job, on_trial: Callable[[], object]) -> Tuned:
        problem, sampler = job.problem(), job.built_sampler()
        if reason := sampler.misfit(View(problem.target, sampler), job.n_particles):
            raise Unsupported(reason)
        metric = scoring.ranking_metric(problem)
        if metric is None:
            raise Unsupported(f"there are no held-out data to tune on, and no reference: {problem.truth}")
        step_size = (in_round_frame(problem) if job.precondition else problem).with_step_size(sampler).step_size
        declared = {key: entry for key, entry in job.space.items() if key != "step_size" or step_size}
        if not declared:
            raise Unsupported("with these settings it has no step size, and nothing else to tune")
        space = Space.parse(declared, step_size)
        defaults = {key: step_size if key == "step_size" else job.sampler.settings[key] for key in declared}
        judge = _Judge(job, Tuning(0, self.n_seeds, 0.0, 0.0, metric, list(declared), [], job.side_by_side), on_trial)
        trials = search(space, defaults, self.n_trials, judge.loss)
        if not math.isfinite(trials[0][1]):
            raise Unsupported("every trial diverged; lower the range in the sampler's YAML")
        shown = [values | {metric: judge.finals.get(digest(values)), "loss": loss} for values, loss in trials]
        return Tuned(trials[0][0], replace(judge.spent, on_edge=on_edge(space, trials)), "", self.request(job), shown)


class _Judge:
    """Runs trials, and adds up what they spend."""

    def __init__(self, job: Job, spent: Tuning, on_trial: Callable[[], object]) -> None:
        self.job, self.spent, self.on_trial = job, spent, on_trial
        self.metric, self.has_reference = job.built_metrics[spent.metric], spent.metric == "error"
        # A predictive score ranks by its last value alone.
        self.budget = job.budget if self.has_reference else replace(job.budget, n_checkpoints=1)
        self.unsolved_cost = UNSOLVED_FACTOR * (job.budget.max_grad_evals or 0)
        self.finals: dict[str, float] = {}

    def loss(self, values: Values) -> float:
        self.on_trial()
        self.spent.trials += 1
        try:
            candidate = self.job.built_sampler(**values)
        except InputError:  # the range was extended past what the sampler takes
            return math.inf
        runs, problem = [], self.job.problem()
        for seed in range(FIRST_SEED, FIRST_SEED + self.spent.seeds):
            trace = drive(problem, candidate, self.budget, seed, self.job.precision, options=self.job.options)
            self.spent.grad_evals += trace.curve.cost[-1]
            self.spent.seconds += trace.curve.seconds[-1]
            if trace.status != "ok":
                return math.inf
            costs = trace.curve.cost if trace.curve.cost[-1] else trace.curve.step
            runs.append((np.array(costs, float), scoring.values(problem, trace, self.metric, self.spent.metric)))
        final = self.finals[digest(values)] = float(np.mean([scores[-1] for _, scores in runs]))
        if not self.has_reference:
            return math.inf if math.isnan(final) else -final if self.metric.higher_is_better else final
        self.unsolved_cost = self.unsolved_cost or UNSOLVED_FACTOR * max(runs[0][0][-1], 1)
        return smooth_log_cost(runs, self.unsolved_cost)
