"""From a trace to its scores, and to what a reader must know about them."""

import math
from collections.abc import Callable, Hashable

import numpy as np

from wgfbench.core.arrays import precision
from wgfbench.core.errors import Unsupported
from wgfbench.core.explain import explain
from wgfbench.core.metric import Cloud, Metric, Reading, Scorer, as_weights
from wgfbench.core.record import Record, Score
from wgfbench.core.threads import serial_blas
from wgfbench.references.reference import refutation
from wgfbench.runs.driver import Trace
from wgfbench.runs.problem import Problem


def cloud_at(problem: Problem, trace: Trace, checkpoint: int) -> Cloud:
    x, curve = trace.particles[checkpoint].astype(np.float64), trace.curve
    weights = as_weights(None if trace.weights is None else trace.weights[checkpoint], len(x))
    flow_time, log_z = (values[checkpoint] if values else None for values in (curve.flow_time, curve.log_z))
    with np.errstate(over="ignore"):  # of a cloud that is about to diverge
        return Cloud(problem.target.constrain(x), weights, x, flow_time, log_z)


def readings(
    problem: Problem, trace: Trace, metric: Metric, key: Hashable, on_gap: Callable[[str], object] = lambda _: None
) -> list[Reading | None] | None:
    """The metric at each checkpoint, or None if it does not apply. Warm-up and a diverged cloud get no value.

    `key` names the metric's scorer, which all runs on the problem share. `on_gap` hears why a cloud has no value.
    """
    with precision("float64"):  # for a metric written in JAX
        if key not in problem.scorers:
            problem.scorers[key] = metric.bind(problem)
        scorer = problem.scorers[key]
        if scorer is None:
            return None
        unscored = list(trace.curve.warming_up or [False] * len(trace.particles))
        unscored[-1] |= trace.status == "diverged"
        return [None if skip else _read(scorer, cloud_at(problem, trace, i), on_gap) for i, skip in enumerate(unscored)]


def _read(scorer: Scorer, cloud: Cloud, on_gap: Callable[[str], object]) -> Reading | None:
    try:
        with np.errstate(over="ignore", invalid="ignore"):  # a value that is not finite is named below
            found = scorer(cloud)
    except Unsupported as reason:
        on_gap(explain(reason))
        return None
    if found is None:
        return None
    value, parts = found if isinstance(found, Reading) else (found, {})
    if not math.isfinite(value):
        on_gap(f"it came out as {float(value)}")
        return None
    return Reading(float(value), parts)


def values(problem: Problem, trace: Trace, metric: Metric, key: Hashable) -> np.ndarray:
    """NaN where there is none."""
    with serial_blas():
        found = readings(problem, trace, metric, key) or [None] * len(trace.particles)
    return np.array([math.nan if reading is None else reading.value for reading in found])


def score(problem: Problem, trace: Trace, metric: Metric, key: Hashable) -> Score:
    """A metric that raises costs the run that column, and nothing else. The caller fills in its inputs."""
    try:
        gaps: list[str] = []
        found = readings(problem, trace, metric, key, gaps.append)
        if found is None:
            return Score({})
        ceiling = metric.ceiling(problem.scorers[key])
        worst = [max(one.parts, key=one.parts.__getitem__) if one and one.parts else None for one in found]
        return Score(
            {},
            [one.value if one else None for one in found],
            worst if any(worst) else None,
            metric.higher_is_better,
            ceiling if ceiling < math.inf else None,
            metric.caveat(problem),
            "; ".join(dict.fromkeys(gaps)),
        )
    except Exception as error:
        return Score({}, reason=explain(error), failed=not isinstance(error, Unsupported))


def ranking_metric(problem: Problem) -> str | None:
    """`error` where there is a reference; else the target's held-out predictive score, if it has one."""
    return next(iter(problem.target.held_out()), None) if isinstance(problem.truth, str) else "error"


def describe_reference(record: Record, problem: Problem, trace: Trace) -> None:
    """Write into the record what it was scored against, and whether its last cloud refutes that."""
    truth, notes = problem.truth, problem.target.notes()
    record.ranking = ranking_metric(problem)
    if isinstance(truth, str):
        notes = [*notes, f"No reference: {truth}."]
    else:
        if len(truth.x) < 4 * problem.n_particles:
            notes = [*notes, f"The reference has only {len(truth.x):,} points, which limits the scores."]
        record.reference = truth.certificate | {"size": len(truth.x)}
        record.spread = float(np.sqrt(np.asarray(problem.reference).var(axis=0).sum()))
        if trace.status == "ok":
            cloud = cloud_at(problem, trace, -1)
            record.refutation = refutation(truth, problem.target, cloud.x, cloud.weights)
    # Those of a file of samples were made when it was read.
    record.notes = list(dict.fromkeys([*notes, *record.notes])) if record.source == "outside" else notes
