"""One run or one set of samples, from objects."""

import logging
from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from wgfbench.analysis.frame import run_frame
from wgfbench.api.objects import Metrics, built_in_registry, component_of, metric_components
from wgfbench.core import machine
from wgfbench.core.digests import digest
from wgfbench.core.errors import InputError, whole
from wgfbench.core.metric import as_weights
from wgfbench.core.sampler import Sampler
from wgfbench.core.target import Target
from wgfbench.io.arviz_data import as_arviz
from wgfbench.io.samples import as_samples
from wgfbench.runs.budget import Budget
from wgfbench.store.records import Store
from wgfbench.study.execute import keep_with_baseline
from wgfbench.study.job import BASELINE, Job
from wgfbench.study.outside import outside_runs
from wgfbench.study.outside_costs import Claims
from wgfbench.study.run import Result, make_run
from wgfbench.targets.support import onto_support

log = logging.getLogger("wgfbench")


@dataclass
class Run:
    status: str  # ok, diverged or skipped
    reason: str  # why, if it is not ok
    particles: np.ndarray  # the final (n, d) cloud in the model's own coordinates; no rows if skipped
    weights: np.ndarray | None  # they sum to 1; None if the sampler has none
    curve: pd.DataFrame  # a row for each checkpoint, with the columns of runs.csv
    notes: list[str]  # what a table would say under it, such as why a metric has no column
    trajectory: np.ndarray  # (checkpoints, n, d): the cloud of each row of `curve`; none if skipped
    names: tuple[str, ...] | None  # of the coordinates, if the target has any
    trajectory_weights: np.ndarray | None = None  # (checkpoints, n): the weights of each cloud of `trajectory`

    def to_arviz(self) -> Any:
        """The final cloud as ArviZ's DataTree, in one chain. ArviZ knows no weights, so a weighted one is resampled."""
        if self.status != "ok":
            raise InputError(f"A run that is {self.status} has no posterior: {self.reason}")
        n = len(self.particles)
        if self.weights is None:
            return as_arviz(self.particles, self.names)
        picked = np.searchsorted(np.cumsum(self.weights), (np.arange(n) + 0.5) / n)
        return as_arviz(self.particles[picked], self.names)


def run(
    target: Any,
    sampler: Any,
    n_particles: int | None = None,
    n_steps: int | None = None,
    seed: int = 0,
    *,
    init: Any = None,
    metrics: Metrics = None,
    n_checkpoints: int = 12,
    checkpoints: Collection[int] | None = None,
    max_grad_evals: float | None = None,
    max_seconds: float | None = None,
    precision: str = "auto",
    anneal: bool = False,
    precondition: bool = False,
    devices: int = 1,
    name: str | None = None,
    target_name: str | None = None,
    out: str | Path | None = None,
) -> Run:
    """Run and score one seed: 256 particles from the target's start, unless `n_particles` or `init` differ.

    A target or a sampler is a name, an object, a class or a function, as for `sweep`.
    It takes 1000 steps, unless `n_steps` or the last of `checkpoints` says otherwise.
    `metrics` lists names (default: all that apply), or maps column names to `Metric` objects. With `out`,
    the run and its iid row are stored there, under `name` and `target_name`, for `load` and `report`.
    """
    machine.provide_devices(whole("devices", devices))
    named_target, named_sampler = component_of(target, Target, target_name), component_of(sampler, Sampler, name)
    if init is not None:
        init = onto_support(named_target.built(), init, "init")
        if n_particles not in (None, len(init)):
            raise InputError(f"init has {len(init)} particles, but n_particles is {n_particles}.")
    job = Job(
        named_target,
        named_sampler,
        metric_components(metrics),
        len(init) if init is not None else 256 if n_particles is None else n_particles,
        Budget.of_keys(n_steps, max_grad_evals, max_seconds, n_checkpoints, checkpoints),
        precision,
        [whole("seed", seed, low=0)],
        anneal=anneal,
        precondition=precondition,
        devices=devices,
        init=init,
    )
    job.validate()
    if init is not None and out is not None:
        job = _in_a_row_for_its_start(job, Store(out))
    job.note_inputs()
    return _finished(job, make_run(job, job.seeds[0], with_sketch=out is not None), out, metrics is not None)


def score(
    samples: Any,
    target: Any,
    *,
    weights: Any = None,
    grad_evals: Any = None,
    density_evals: Any = None,
    seconds: Any = None,
    checkpoints: Any = None,
    chains: bool = False,
    seed: int | None = None,
    metrics: Metrics = None,
    name: str = "samples",
    target_name: str | None = None,
    out: str | Path | None = None,
) -> Run:
    """Score samples made elsewhere, in the model's own coordinates: an array, a file, a DataFrame or ArviZ data.

    A cost is one number. If costs or `checkpoints` are lists, the samples have shape (checkpoints, n, d).
    With `seed` and `out`, they are one seed of the row `name`. The other keywords are those of `run`.
    """
    named_target, registry = component_of(target, Target, target_name), built_in_registry()
    found = as_samples(samples, named_target.built().width, named_target.built().names)
    if weights is not None:
        found = found._replace(weights=as_weights(np.ravel(weights), len(found.points)))
    iid, seed = registry.component("sampler", BASELINE), None if seed is None else whole("seed", seed, low=0)
    job = Job(named_target, iid, metric_components(metrics), 1, Budget(), "auto", [0])
    # Without a name of their own, two sets of samples must not replace each other.
    is_nameless = name == "samples" and seed is None and out is not None
    job, (result,) = outside_runs(
        job,
        [(str(samples) if isinstance(samples, str | Path) else "samples", found)],
        Claims(grad_evals, density_evals, seconds, checkpoints, chains),
        registry.own_name(name),
        {"id": digest(found.points, found.weights)[:8]} if is_nameless else {},
        with_sketch=out is not None,
        seed=seed,
    )
    return _finished(job, result, out, metrics is not None)


def _in_a_row_for_its_start(job: Job, store: Store) -> Job:
    """Seeds with a start each share a row. A second start for one seed opens another, and so replaces nothing."""
    seed, start = job.seeds[0], digest(job.init)
    rows: list[tuple[Job, dict[str, str]]] = []
    for number in count(1):
        row = replace(job, init_name="given" if number == 1 else f"given {number}")
        starts = {label: value for record in store.versions(row.row_id) for label, value in record.row_inputs.items()}
        if starts.get(f"init of seed {seed}", start) == start:
            rows.append((row, starts))
        if not starts:
            break
    return next((row for row, starts in rows if start in starts.values()), rows[0][0])


def _finished(job: Job, result: Result, out: str | Path | None, metrics_were_named: bool) -> Run:
    record, arrays = result
    if out is not None:
        keep_with_baseline(Store(out), job, [result], job.baseline(built_in_registry().component("sampler", BASELINE)))
    for component in (job.target, job.sampler, *job.metrics):
        component.forgive_own_changes()
    gaps = [note for note in record.notes if note.startswith("No reference")] + [record.refutation]
    for metric, found in record.scores.items():
        if found.reason or (metrics_were_named and not any(v is not None for v in found.values or [])):
            gaps.append(f"{metric} lacks values: {found.reason or _silent_cause(result, found.values)}.")
    for gap in filter(None, gaps):
        log.warning("%s", gap)
    target = job.built_target()
    clouds = [target.constrain(x.copy()) for x in arrays.get("particles", [])]
    particles = clouds[-1] if clouds else np.empty((0, target.width))
    trajectory = np.stack(clouds) if clouds else np.empty((0, 0, target.width))
    weights = arrays["weights"] / arrays["weights"].sum(axis=1, keepdims=True) if "weights" in arrays else None
    last = None if weights is None else weights[-1]
    notes = list(dict.fromkeys(filter(None, [*record.notes, *gaps])))
    return Run(
        record.status, record.reason, particles, last, run_frame(record), notes, trajectory, target.names, weights
    )


def _silent_cause(result: Result, values: list[float | None] | None) -> str:
    if values is None:
        return "it does not apply to this target" + ("" if result.record.reference else ", which has no reference")
    return result.record.reason or "it does not apply to this sampler"
