"""Making one run into a record. Sweeps, the Python API and samples made elsewhere all come through here."""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from wgfbench.core import machine
from wgfbench.core.errors import InputError, Unsupported
from wgfbench.core.explain import explain
from wgfbench.core.files import Arrays
from wgfbench.core.record import Inputs, Record, Score
from wgfbench.core.threads import serial_blas
from wgfbench.references import reference
from wgfbench.runs import scoring
from wgfbench.runs.driver import Trace, drive
from wgfbench.runs.sketch import backdrop, sketch
from wgfbench.samplers.adapters.host import HostSampler
from wgfbench.store.identity import still_hold
from wgfbench.study.component import Component
from wgfbench.study.job import Job


class Result(NamedTuple):
    record: Record
    arrays: Arrays  # `particles`, and any `weights` and sketches

    @property
    def trace(self) -> Trace:
        assert self.record.curve is not None
        return Trace(self.record.curve, self.arrays["particles"], self.arrays.get("weights"), self.record.status)


def make_run(job: Job, seed: int, trace: Trace | None = None, with_sketch: bool = False) -> Result:
    """Sample, unless the trace is given, and score. A pair that does not fit is skipped; any other fault is raised."""
    if job.device != machine.device():
        raise InputError(f"The job is for a {job.device}, but JAX runs on a {machine.device()} here. Set `device`.")
    try:
        trace = trace or drive(
            job.problem(), job.built_sampler(), job.budget, seed, job.precision, job.init, job.options
        )
    except Unsupported as reason:
        return Result(job.record(seed, "skipped", explain(reason)), {})
    record = job.record(seed, trace.status, trace.reason)
    record.curve, record.compile_seconds = trace.curve, trace.compile_seconds
    record.precision, record.effective_draws = trace.precision, trace.effective_draws
    if job.source == "sampler":
        record.step_size = trace.step_size
        _describe_sampler(record, job)
    weights = {} if trace.weights is None else {"weights": trace.weights}
    result = Result(record, {"particles": trace.particles} | weights)
    add_scores(job, result, with_sketch)
    return result


def _describe_sampler(record: Record, job: Job) -> None:
    sampler = job.built_sampler()
    record.uses_draws = "draws" in sampler.needs
    record.on_host = isinstance(sampler, HostSampler)
    if record.curve and record.curve.step[-1] and not (record.curve.cost[-1] or record.uses_draws):
        # Whatever it knows of the target came by a route that is not counted, and must not rank as free.
        record.curve.grad_evals = [math.nan] * len(record.curve.step)
        record.reason = record.reason or "it never called the target that it was given, so its cost is not known"
    if job.tuning and "step_size" in job.tuning.keys:
        record.step_source = "tuned"
    elif sampler.step_size is not None:
        record.step_source = "given"
    else:
        record.step_source = "none" if record.step_size is None else "default"


def score_inputs(metric: Component) -> Inputs:
    """Those that are known before it runs."""
    return metric.static_inputs() | {
        "reference": str(reference.VERSION),
        "settings": str(sorted(metric.naming.items())),
    }


def unscored(metrics: Sequence[Component], record: Record) -> list[Component]:
    """The metrics for which the record has no score that is still right."""

    def is_scored(metric: Component, score: Score | None) -> bool:
        return score is not None and not score.failed and still_hold(score.inputs, score_inputs(metric))

    return [metric for metric in metrics if not is_scored(metric, record.scores.get(metric.name))]


def add_scores(job: Job, result: Result, with_sketch: bool) -> None:
    """Add to a result, in place, the scores that it lacks."""
    (record, arrays), trace, wanted = result, result.trace, unscored(job.metrics, result.record)
    with_sketch = with_sketch and trace.status == "ok" and "sketch/points" not in arrays
    if not (wanted or with_sketch):  # a reference may be dear, and a bare run needs none
        return
    try:
        problem, metrics = job.problem(), job.built_metrics
        scoring.describe_reference(record, problem, trace)
    except Exception as error:  # the particles are kept, so the retry need not sample
        record.scores |= {m.name: Score(score_inputs(m), reason=explain(error), failed=True) for m in wanted}
        return
    # A thread for each core, so that metrics compile and compute together.
    with serial_blas(), ThreadPoolExecutor(machine.cores()) as pool:
        # A scorer of the user's may hold what it read, so it serves this sweep alone.
        keys = {m.name: (m.name, m.present_state()) if m.is_built_in else m for m in wanted}
        futures = [pool.submit(scoring.score, problem, trace, metrics[m.name], keys[m.name]) for m in wanted]
        if with_sketch:
            _add_sketch(job, result)
    for metric, future in zip(wanted, futures, strict=True):
        record.scores[metric.name] = future.result()
        record.scores[metric.name].inputs = metric.inputs() | score_inputs(metric)
    # Scoring runs the target's code too.
    problem.sources |= job.target.sources()
    record.problem_inputs |= problem.sources


def _add_sketch(job: Job, result: Result) -> None:
    problem = job.problem()
    try:
        result.arrays.update(sketch(problem, scoring.cloud_at(problem, result.trace, -1)))
        result.arrays.update(backdrop(problem) if result.record.is_baseline else {})
    except Exception as error:
        result.record.notes = [*result.record.notes, f"The particles could not be drawn: {explain(error)}."]
