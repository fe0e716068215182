"""Samples made elsewhere, as the runs of a row."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from wgfbench.core.digests import digest
from wgfbench.core.errors import InputError
from wgfbench.core.record import Settings
from wgfbench.io.samples import Samples
from wgfbench.runs.driver import Trace
from wgfbench.runs.failure import stranded
from wgfbench.study.component import Component
from wgfbench.study.job import Job
from wgfbench.study.outside_costs import Claims, unlike_chains
from wgfbench.study.run import Result, make_run
from wgfbench.targets.support import onto_support

# Printing can round a draw or two onto the edge of the support, where the density is zero.
ROUNDED_SHARE = 0.005
log = logging.getLogger("wgfbench")


class Clouds(NamedTuple):
    points: np.ndarray  # (checkpoints, n, d), in the model's own coordinates
    weights: np.ndarray | None
    notes: list[str]


def outside_runs(
    job: Job,
    samples: Sequence[tuple[str, Samples]],
    claims: Claims,
    name: str,
    settings: Settings,
    with_sketch: bool,
    seed: int | None = None,
) -> tuple[Job, list[Result]]:
    """Each set of samples, under what messages call it, is one seed, of the size of the smallest.

    They are the whole row; or with `seed`, that one seed of it. Of `job`, the target and the metrics count.
    """
    target, curve = job.built_target(), claims.curve()
    sets = [_clouds(source, found, len(curve.step), claims.chains) for source, found in samples]
    size = min(clouds.points.shape[1] for clouds in sets)
    contents = digest([(clouds.points, clouds.weights) for clouds in sets], vars(curve))
    version = {"version": contents} if seed is None else {"version": "by seed", f"samples of seed {seed}": contents}
    row = Component(name, settings, {}, lambda: None, version=0, live=True, planned=version)
    job = replace(job, sampler=row, n_particles=size, seeds=[(seed or 0) + i for i in range(len(sets))], outside=True)
    job.validate()
    results: list[Result] = []
    for own_seed, (source, _), (points, weights, notes) in zip(job.seeds, samples, sets, strict=True):
        kept = np.arange(size) * points.shape[1] // size
        x = np.stack([onto_support(target, cloud, source)[kept] for cloud in points])
        trace = Trace(replace(curve), x, None if weights is None else weights[:, kept])
        last_weights = None if trace.weights is None else trace.weights[-1]
        if reason := stranded(job.problem(), x[-1], last_weights, "float64", ROUNDED_SHARE):
            trace.status, trace.reason = "diverged", reason
        if points.shape[1] > size:
            notes.append(f"{source}: thinned evenly to {size:,} draws, as the shortest has.")
        if claims.seconds is not None:
            notes.append(f"The seconds of {name} are declared, and were not measured on this machine.")
        result = make_run(job, own_seed, trace, with_sketch and not results)
        result.record.notes = [*result.record.notes, *notes]
        results.append(result)
    return job, results


def _clouds(source: str, samples: Samples, n_checkpoints: int, are_chains: bool) -> Clouds:
    points, weights, notes = samples.points, samples.weights, list(samples.notes)
    count = int(samples.chains[-1]) + 1 if samples.is_stacked and samples.chains is not None else 1
    shape = count, len(points) // count, points.shape[1]
    if n_checkpoints not in (1, count):
        raise InputError(
            f"For {n_checkpoints} checkpoints, {source} must be an array of shape ({n_checkpoints}, n, {shape[2]}), "
            f"but has shape {shape if count > 1 else points.shape}."
        )
    if n_checkpoints == 1 < count and not are_chains:
        if doubt := unlike_chains(points.reshape(shape)):
            raise InputError(
                f"{source} has shape {shape}, and its first axis may be time, as {doubt}. "
                f"If it is, give a list of {count} checkpoints, grad_evals or seconds, or score the last slice alone. "
                "If they are chains, to be pooled, give chains=True."
            )
        notes.append(f"{source}: its {count} slices were taken to be chains, and pooled.")
        log.warning("%s If they are clouds over time, give their checkpoints.", notes[-1])
    stacked = points.reshape(n_checkpoints, -1, shape[2])
    return Clouds(stacked, None if weights is None else weights.reshape(n_checkpoints, -1), notes)
