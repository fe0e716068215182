"""From a grid's points to checked jobs."""

import logging
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import jax

from wgfbench.core import machine
from wgfbench.core.digests import digest
from wgfbench.core.errors import InputError, Unsupported, flag, one_of, whole
from wgfbench.core.files import cache_folder
from wgfbench.core.groups import grouped
from wgfbench.core.tracks import EXPERIMENTS, OUT_OF_THE_BOX, TRACKS, TUNED
from wgfbench.runs.budget import Budget
from wgfbench.store.published import STUDIES
from wgfbench.study.grid import Grid, Point
from wgfbench.study.job import BASELINE, Job
from wgfbench.study.registry import CONF, Registry
from wgfbench.study.tuned import find_shipped, find_tuned
from wgfbench.study.words import quoted

log = logging.getLogger("wgfbench")


def use_compilation_cache() -> None:
    """Programs are built for one processor. A size limit also makes JAX lock the folder.

    JAX reads the whole folder before each write, so the limit is only about 2,000 programs.
    """
    jax.config.update("jax_compilation_cache_dir", str(cache_folder() / "xla" / digest(machine.processor())))
    jax.config.update("jax_compilation_cache_max_size", 2**27)
    jax.config.update("jax_persistent_cache_min_compile_time_secs", 0.05)


def make_job(registry: Registry, point: Point) -> Job:
    config, names = point.config, point.names
    seeds = range(whole("n_seeds", config["n_seeds"], high=100_000))
    sampler = registry.component("sampler", names["sampler"], config["sampler"])
    # A key that the user has set is not tuned, even if it is set to its default; and nor is its scale.
    given = {key.removeprefix("sampler.") for key in point.given} | set(sampler.changed)
    declared = config["sampler"].get("tune") or {}
    n_steps = config["n_steps"] if "n_steps" in point.given or config["n_steps"] != Budget.n_steps else None
    limits = [config[key] for key in ("max_grad_evals", "max_seconds", "n_checkpoints", "checkpoints")]
    return Job(
        registry.component("target", names["target"], config["target"]),
        sampler,
        registry.metrics(config["metrics"]),
        config["n_particles"],
        Budget.of_keys(n_steps, *limits),
        config["precision"],
        list(seeds) if config["seed"] is None else [whole("seed", config["seed"], low=0)],
        {key: entry for key, entry in declared.items() if not given & {key, key.removesuffix("_scale")}},
        anneal=config["anneal"],
        precondition=config["precondition"],
        devices=config["devices"],
        beside=config["beside"] and one_of("published study", config["beside"], STUDIES),
        track=_track(config),
        device=config["device"] or machine.device(),
    )


def _track(config: dict[str, Any]) -> str | None:
    track = config["track"] or (TUNED if config["beside"] else None)
    if config["tuned"]:
        require_tunable(track)
    return track and one_of("track", track, TRACKS)


def require_tunable(track: str | None) -> None:
    if track == OUT_OF_THE_BOX:
        raise InputError(f"The track {OUT_OF_THE_BOX} has no tuned rows. For those, use experiment=leaderboard.")


def plan(grid: Grid) -> dict[Path, list[Job]]:
    """The jobs for each `out` folder: each once, with tuned settings filled in and every iid row added."""
    studies: dict[Path, dict[tuple[str, ...], Job]] = {}
    iid = grid.registry.component("sampler", BASELINE)
    own = [(point, make_job(grid.registry, point)) for point in grid.points]
    for point, job in [*own, *_rivals(grid.registry, own)]:
        if flag("tuned", point.config["tuned"]) and job.space:
            job = _tuned(job, [point.out, *grid.registry.folders])
        for one in (job.baseline(iid), job):
            key = one.row_id, *(metric.name for metric in one.metrics)
            same = studies.setdefault(point.out, {}).setdefault(key, one)
            if same.sampler.planned != one.sampler.planned:
                raise InputError(f"Two different samplers are called '{one.sampler.name}'. Change the `name` of one.")
            same.seeds = sorted({*same.seeds, *one.seeds})
    # A problem's jobs run together, so that its reference and scorers are made once.
    by_problem = {out: grouped(jobs.values(), lambda job: job.problem_id) for out, jobs in studies.items()}
    return {out: [job for jobs in groups.values() for job in jobs] for out, groups in by_problem.items()}


def _rivals(registry: Registry, own: list[tuple[Point, Job]]) -> Iterator[tuple[Point, Job]]:
    """The published rows on the same problems that `retime` asks for, as jobs to run here."""
    asking = [(point, job) for point, job in own if point.config["retime"]]
    for (out, track), pairs in grouped(asking, lambda pair: (pair[0].out, pair[1].track)).items():
        (point, job), problems = pairs[0], {job.problem_id for _, job in pairs}
        if not (job.beside and track):
            raise InputError("retime runs published rows again, so it needs beside=leaderboard.")
        names = dict.fromkeys(name for point, _ in pairs for name in _retimed(point.config["retime"]))
        targets = dict.fromkeys(job.target.name for _, job in pairs)
        words = {"experiment": [EXPERIMENTS[track]], "out": [str(out)], "target": targets, "sampler": names}
        for rival in Grid(registry, [f"{key}={','.join(map(quoted, own))}" for key, own in words.items()]).points:
            rival = rival._replace(config=rival.config | {"metrics": point.config["metrics"]})
            if (job := make_job(registry, rival)).problem_id in problems:
                yield rival, job


def _retimed(asked: Any) -> list[str]:
    built_in = Registry().names("sampler")
    if asked is True:
        return built_in
    return [one_of("sampler to retime", name, built_in) for name in (asked if isinstance(asked, list) else [asked])]


def _tuned(job: Job, folders: list[Path]) -> Job:
    found = find_tuned(job, folders) or find_shipped(job, CONF)
    if found is None:
        log.warning(
            "%s has not been tuned on %s with these settings and this code, so it runs with its defaults.",
            job.sampler.name,
            job.target.name,
        )
    if found is None or found.tuning is None:
        return job
    return replace(job, sampler=job.sampler.with_values(found.values), tuning=found.tuning)


def validate(jobs: Iterable[Job]) -> None:
    """Stop for bad input before anything is sampled. Any other failure is the job's own, and is recorded."""
    for job in jobs:
        try:
            job.validate()
        except InputError as error:
            if not isinstance(error, Unsupported):
                raise
        except Exception:
            continue
