"""Grids of runs: sweeping, tuning, checking, and scoring files."""

import logging
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from wgfbench.analysis.names import labels
from wgfbench.analysis.rows import Table
from wgfbench.analysis.verdicts import ranked_tables
from wgfbench.api.results import report
from wgfbench.core.errors import InputError, one_of, whole
from wgfbench.core.record import Record
from wgfbench.io.samples import read_samples
from wgfbench.store.published import beside, published_records
from wgfbench.store.records import Store
from wgfbench.study.checks import Finding, finding_for
from wgfbench.study.checks.samplers import check_sampler
from wgfbench.study.checks.targets import check_target
from wgfbench.study.execute import execute, is_stored, keep_with_baseline, make_current
from wgfbench.study.grid import Grid
from wgfbench.study.job import BASELINE, Job
from wgfbench.study.launch import launch, memory_of_jobs, provide_devices
from wgfbench.study.outside import outside_runs
from wgfbench.study.outside_costs import Claims
from wgfbench.study.plan import make_job, plan, require_tunable, validate
from wgfbench.study.search import Space
from wgfbench.study.tuned import Tuned, tuned_path
from wgfbench.study.tuning import Tuner

CLAIMS = Claims._fields
NO_RESULT = "Its job ended with no result, or a file that it read has changed since."
log = logging.getLogger("wgfbench")


class Outcome(NamedTuple):
    """The runs that were asked for, with the metrics that were asked for. Their folder's report may hold more."""

    folder: Path
    tables: list[Table]
    errors: list[str]  # a line for each run or metric that ended in one


class TuningOutcome(NamedTuple):
    name: str
    tuned: Tuned | None
    error: str  # if it has no result, although there was something to tune

    def in_words(self) -> str:
        if self.error:
            return f"error: {self.error}"
        if self.tuned is None:
            return "nothing to tune: it declares no `tune` block, or those keys were given"
        tuned, tuning = self.tuned, self.tuned.tuning
        if tuning is None:
            return f"skipped: {tuned.skipped}"
        values = ", ".join(f"{key}={value}" for key, value in tuned.values.items())
        edge = f"; {', '.join(tuning.on_edge)} is still at the edge of what was tried" if tuning.on_edge else ""
        spent = f"{tuning.grad_evals:.3g} gradient evaluations, {tuning.seconds:.3g} s"
        return f"{values}: final {tuning.metric} {tuned.trials[0][tuning.metric]:.3g}, for {spent}{edge}"


def sweep(grid: Grid, with_report: bool = True) -> Iterator[Outcome]:
    """Run what is missing, one `out` folder after another. Bad input stops all of them before any begins."""
    provide_devices(grid)
    studies = [(Store(out), jobs) for out, jobs in plan(grid).items()]
    pending = [[job for job in jobs if not is_stored(job, store)] for store, jobs in studies]
    with memory_of_jobs(grid):
        validate(job for jobs in pending for job in jobs)
    for (store, jobs), missing in zip(studies, pending, strict=True):
        make_current(store, jobs)
        launch(grid, partial(execute, store), missing, store.folder, sum(len(job.seeds) for job in missing))
        yield _outcome(store, jobs, with_report)


def score_files(grid: Grid, files: Sequence[str], name: str | None, claimed: Mapping[str, Any]) -> Outcome:
    """Several files are so many seeds of one method. `claimed` has any of CLAIMS."""
    if not files or "target" not in grid.given or len(grid.points) > 1:
        raise InputError("Name a file and one target: python -m wgfbench score draws.csv target=banana")
    if unfit := grid.given & {"seed", "n_seeds", "n_particles", "sampler"}:
        raise InputError(f"{min(unfit)} does not apply: each file is one seed, and name=… names the row.")
    registry, store = grid.registry, Store(grid.points[0].out)
    job = make_job(registry, grid.points[0])
    target, stem, seeds = job.built_target(), Path(files[0]).stem, range(max(len(job.seeds), len(files)))
    samples = [(file, read_samples(file, target.width, target.names)) for file in files]
    shown = registry.own_name(
        name if name is not None else f"{stem} (file)" if stem in registry.names("sampler") else stem
    )
    # Files in different folders often share a name, and must not replace each other.
    settings = {"files": " ".join(map(os.path.relpath, files))} if name is None else {}
    job, results = outside_runs(job, samples, Claims(**claimed), shown, settings, with_sketch=True)
    baseline = replace(job.baseline(registry.component("sampler", BASELINE)), seeds=list(seeds))
    keep_with_baseline(store, job, results, baseline)
    return _outcome(store, [baseline, job])


def _outcome(store: Store, jobs: list[Job], with_report: bool = True) -> Outcome:
    store.refresh()
    records: dict[tuple[str, int], Record] = {}
    asked: dict[str, set[str]] = {}
    for job in jobs:
        stored = job.stored(store)
        asked.setdefault(job.row_id, set()).update(metric.name for metric in job.metrics)
        for seed in job.seeds:
            records[job.row_id, seed] = stored.get(seed) or job.record(seed, "error", NO_RESULT)
    own = list(records.values())
    for record in own:
        record.scores = {name: score for name, score in record.scores.items() if name in asked[record.row]}
    make_current(store, jobs, own)
    shown = list(own)
    for study in {job.beside for job in jobs if job.beside}:
        shown += beside(own, study)
        _name_unpublished(study, jobs)
    if with_report and store.paths():
        report([store.folder], store.folder)
    errors = [f"{r.sampler} on {r.target} ended in an error: {r.reason}" for r in own if r.status == "error"]
    errors += [f"{name} failed on {r.target}: {s.reason}" for r in own for name, s in r.scores.items() if s.failed]
    return Outcome(store.folder, ranked_tables(shown), errors)


def _name_unpublished(study: str, jobs: list[Job]) -> None:
    published, problems = published_records(study), {job.problem_id: job.target.name for job in jobs}
    known = {record.problem for record in published}
    for target in dict.fromkeys(name for problem, name in problems.items() if problem not in known):
        log.warning("The published %s has no rows for %s with these keys and n_particles.", study, target)
    if outdated := sorted({r.sampler for r in published if r.outdated and r.problem in problems}):
        log.warning("The published rows of %s are of earlier versions, and are left out.", ", ".join(outdated))


def tune(grid: Grid) -> tuple[Tuner, list[TuningOutcome]]:
    if len({(p.config["n_trials"], p.config["n_tuning_seeds"], p.out) for p in grid.points}) > 1:
        raise InputError("All samplers get the same budget: n_trials, n_tuning_seeds and out take one value.")
    first = grid.points[0].config
    require_tunable(first["track"])
    n_trials, n_seeds = (
        whole("n_trials", first["n_trials"], 2, 10_000),
        whole("n_tuning_seeds", first["n_tuning_seeds"]),
    )
    tuner = Tuner(n_trials, n_seeds, grid.points[0].out)
    provide_devices(grid)
    every = (make_job(grid.registry, p._replace(config=p.config | {"metrics": None})) for p in grid.points)
    jobs = list({tuned_path(job, tuner.folder): job for job in every if job.source == "sampler"}.values())
    for job in jobs:
        Space.parse(job.space)
        for key in job.space:
            one_of(f"key to tune for {job.sampler.name}:", key, job.sampler.settings)
    pending = [job for job in jobs if job.space and not tuner.result(job)]
    with memory_of_jobs(grid):
        validate(pending)
    launch(grid, tuner, pending, tuner.folder, len(pending) * n_trials)
    problems, methods = labels([job.record(0, "ok") for job in jobs])
    outcomes = []
    for job in jobs:
        tuned = tuner.result(job) if job.space else None
        name = f"{methods[job.problem_id, job.row_id]} on {problems[job.problem_id]}"
        outcomes.append(TuningOutcome(name, tuned, tuner.failure(job) if job.space and not tuned else ""))
    return tuner, outcomes


def check(grid: Grid) -> Iterator[tuple[str, list[Finding]]]:
    """The findings on each sampler and target that the grid names."""
    if not grid.given & {"sampler", "target"}:
        raise InputError("Name what to check: python -m wgfbench check sampler=NAME, or target=NAME.")
    jobs = [make_job(grid.registry, point) for point in grid.points]
    validate(jobs)
    if any(job.anneal or job.precondition for job in jobs):
        raise InputError("check tests a sampler by itself. Leave out anneal and precondition.")
    for group in [group for group in ("sampler", "target") if group in grid.given]:
        chosen = {getattr(job, group): job for job in jobs if group == "target" or job.source == "sampler"}
        for component, job in chosen.items():
            has_namesake = sum(other.name == component.name for other in chosen) > 1
            keys = ", ".join(f"{key}={value}" for key, value in component.changed.items())
            yield f"{group} {component.name}" + (f" ({keys})" if has_namesake and keys else ""), _findings(job, group)


def _findings(job: Job, group: str) -> list[Finding]:
    try:
        if group == "sampler":
            return list(check_sampler(job.built_sampler(), job.budget))
        return list(check_target(job.built_target(), code=job.problem().code))
    except Exception as error:
        return [finding_for("builds", error)]
