"""Carrying out a job against a store: sample what is missing, score what is missing, and keep it."""

import logging
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from wgfbench.core.errors import Unsupported
from wgfbench.core.explain import explain
from wgfbench.core.files import DAMAGE, locked, read_arrays
from wgfbench.core.record import Inputs, Record
from wgfbench.store.identity import agree
from wgfbench.store.reading import metric_name
from wgfbench.store.records import Store
from wgfbench.study.job import Job
from wgfbench.study.pooling import is_pooled, poolable, pooled
from wgfbench.study.run import Result, add_scores, make_run, score_inputs, unscored

log = logging.getLogger("wgfbench")


def is_stored(job: Job, store: Store) -> bool:
    stored = job.stored(store)
    return all(is_complete(job, stored.get(seed)) for seed in job.seeds) and is_pooled(_to_pool(job, stored.values()))


def is_complete(job: Job, record: Record | None) -> bool:
    if record is None or record.status == "error" or _labels(_relabelled(job, record)) != _labels(record):
        return False
    return record.status == "skipped" or not unscored(job.metrics, record)


def execute(store: Store, job: Job, on_run: Callable[[], object] = lambda: None) -> None:
    """Bring all of a job's records up to date. A run's failure is recorded; only the disk's is raised."""
    with locked(store.shelf / job.row_id):
        store.refresh_row(job.row_id)
        stored = job.stored(store)
        for seed in job.seeds:
            if not is_complete(job, stored.get(seed)):
                stored[seed] = keep(store, _repaired(job, seed, store, stored.get(seed)), stored.get(seed))
            on_run()
        pool(store, job, stored.values())


def keep(store: Store, result: Result, earlier: Record | None) -> Record:
    """Store a result, in the place of an earlier record of the same version."""
    result.record.path = earlier.path if earlier else None
    store.write(*result)
    return result.record


def keep_with_baseline(store: Store, job: Job, results: Sequence[Result], baseline: Job) -> None:
    """Store results that were made without asking the store, and the iid row that goes with them."""
    with locked(store.shelf / job.row_id):
        stored = job.stored(store)
        last = store.current(job.row_id) or {}, store.current(job.problem_id) or {}
        new = results[0].record
        if not (agree(last[0], new.row_inputs) and agree(last[1], new.problem_inputs)):
            log.warning(
                "%s on %s now stands in reports for an earlier version of that name in %s. "
                "Give each a name of its own to see both.",
                *(job.sampler.name, job.target.name, store.folder),
            )
        for result in results:
            earlier = stored.get(result.record.seed)
            stored[result.record.seed] = keep(store, _with_scores_of(earlier, result), earlier)
        pool(store, job, stored.values())
    make_current(store, [baseline, job], [result.record for result in results])
    execute(store, baseline)


def _with_scores_of(earlier: Record | None, result: Result) -> Result:
    """The same run, made again with fewer metrics, keeps the scores that it had."""
    if earlier is None or earlier.path is None or not result.arrays:
        return result
    with suppress(*DAMAGE):
        if np.array_equal(read_arrays(earlier.path, "particles")["particles"], result.arrays["particles"]):
            return result._replace(record=replace(result.record, scores=earlier.scores | result.record.scores))
    return result


def pool(store: Store, job: Job, records: Iterable[Record]) -> None:
    """The row's last record carries its pooled error."""
    if not is_pooled(members := _to_pool(job, records)):
        with suppress(*DAMAGE):  # the next sweep that needs those particles names them
            assert members[-1].path is not None
            members[-1].pooled = pooled(job, members)
            store.write(members[-1], read_arrays(members[-1].path))


def _to_pool(job: Job, records: Iterable[Record]) -> list[Record]:
    error = [metric for metric in job.metrics if metric.name == "error"]
    return poolable(record for record in records if not unscored(error, record)) if error else []


def _relabelled(job: Job, record: Record) -> Record:
    """The same run may since have been tuned at another cost, given another colour, or set beside a study."""
    return replace(record, tuning=job.tuning, colour=job.sampler.colour, beside=job.beside or record.beside)


def _labels(record: Record) -> tuple[object, ...]:
    return record.tuning, record.colour, record.beside


def _repaired(job: Job, seed: int, store: Store, record: Record | None) -> Result:
    with_sketch = seed == job.seeds[0]
    if record is not None and record.path is not None and record.curve is not None:
        try:
            result = Result(_relabelled(job, record), read_arrays(record.path))
        except DAMAGE as cause:
            store.name_damaged(record.path, cause)
        else:
            add_scores(job, result, with_sketch)
            return result
    try:
        return make_run(job, seed, with_sketch=with_sketch)
    except Exception as error:
        return Result(job.record(seed, "skipped" if isinstance(error, Unsupported) else "error", explain(error)), {})


def make_current(store: Store, jobs: Sequence[Job], records: Iterable[Record] = ()) -> None:
    """From now on, reports show these jobs' versions. Their records add the inputs that only running reveals."""
    current: dict[str, Inputs] = {}
    for job in jobs:
        current |= {job.problem_id: dict(job.problem_inputs), job.row_id: dict(job.row_inputs)}
        current |= {metric_name(job.problem_id, metric.name): score_inputs(metric) for metric in job.metrics}
    for record in records:
        current[record.problem] |= record.problem_inputs
        current[record.row] |= record.row_inputs
        for metric, score in record.scores.items():
            current.get(metric_name(record.problem, metric), {}).update(score.inputs)
    for name, inputs in current.items():
        store.make_current(name, inputs)
