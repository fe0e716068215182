"""Clouds on their way to the target, as a strip of snapshots or as a GIF."""

import base64
import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from wgfbench.analysis import names
from wgfbench.analysis.selection import label_for, require_labels_of
from wgfbench.api import sweeps
from wgfbench.api.results import Labels
from wgfbench.api.runs import Run
from wgfbench.core.errors import InputError
from wgfbench.core.metric import thinned
from wgfbench.report.films import Film, Scene, strip_figure, write_gif
from wgfbench.report.paper import FONT_SIZE, picture_path
from wgfbench.report.style import SPARE_COLOURS, printable
from wgfbench.runs.budget import Budget
from wgfbench.runs.sketch import POINTS, backdrop
from wgfbench.study.grid import Grid
from wgfbench.study.job import Job
from wgfbench.study.plan import make_job, plan, validate
from wgfbench.study.run import Result, make_run

CLOCKS = ("step", "cost", "seconds")
MAX_FILMS = 12
# How many moments are shown by default.
FRAMES, SNAPSHOTS = 48, 5
log = logging.getLogger("wgfbench")


class Gif(Path):
    """The path of a GIF, which a notebook plays."""

    def with_segments(self, *segments: Any) -> Any:
        return Path(*segments)

    def _repr_html_(self) -> str:
        return f'<img alt="animation" src="data:image/gif;base64,{base64.b64encode(self.read_bytes()).decode()}">'


def animate(
    target: Any = None, sampler: Any = None, out: str | Path = "clouds.gif", labels: Labels = None, **keys: Any
) -> Path:
    """Write a GIF of the samplers' clouds side by side, over the target's contours.

    `target`, `sampler` and the keys are those of `sweep`; each sampler runs for one seed. `sampler` may instead be
    finished `Run`s, and `target` is then needed only for the contours.
    """
    path = picture_path(out, (".gif",))
    write_gif(_scene(target, sampler, labels, keys, FRAMES), path)
    return Gif(path)


def snapshots(
    target: Any = None,
    sampler: Any = None,
    labels: Labels = None,
    width: str | float = "page",
    font_size: float = FONT_SIZE,
    **keys: Any,
) -> Figure:
    """The same clouds as `animate` shows, with a row for each sampler and a column for each of `checkpoints`."""
    return strip_figure(_scene(target, sampler, labels, keys, SNAPSHOTS), width, font_size)


def _scene(target: Any, sampler: Any, labels: Labels, keys: dict[str, Any], n_moments: int) -> Scene:
    config_dir = keys.pop("config_dir", None)
    if runs := _runs_among(sampler):
        if unfit := [key for key in keys if not key.startswith("target.")]:
            raise InputError(f"{unfit[0]} does not apply to runs that are finished. Give it to `run`.")
        require_labels_of([name for name, _ in runs], labels or {})
        if target is None:
            return _labelled(_scene_of_runs(runs, None), labels)
        with sweeps.python_grid(target, None, keys, config_dir) as grid:
            return _labelled(_scene_of_runs(runs, make_job(grid.registry, grid.points[0])), labels)
    if target is None or sampler is None:
        raise InputError("Name a target and samplers: animate('banana', ['ula', 'svgd'])")
    tuned_in = str(keys.pop("tuned_in", None) or sweeps.tuning_folder().name)
    with sweeps.python_grid(target, sampler, keys | {"out": tuned_in}, config_dir) as grid:
        return scene_of(grid, labels, n_moments)


def scene_of(grid: Grid, labels: Labels, n_moments: int) -> Scene:
    """Run the first seed of each of a grid's methods. Nothing is scored or stored."""
    jobs = [job for own in plan(grid).values() for job in own if job.source == "sampler"]
    jobs = list({job.row_id: job for job in jobs}.values())
    problems, methods = names.labels([job.record(0, "ok") for job in jobs])
    if len(problems) > 1:
        raise InputError(f"Clouds are shown on one problem at a time. Choose from: {', '.join(problems.values())}.")
    _require_few(len(jobs))
    require_labels_of(list(methods.values()), labels or {})
    validate(jobs)
    films = []
    for job in jobs:
        name, count = methods[job.problem_id, job.row_id], None if "n_checkpoints" in grid.given else n_moments
        result = make_run(replace(job, metrics=[], budget=_filmed(job.budget, count)), job.seeds[0])
        if result.record.status != "ok":
            log.warning("%s %s: %s", name, result.record.status, result.record.reason)
        films += [_film(name, job, result)] if result.arrays else []
    if not films:
        raise InputError("None of these samplers runs on this target.")
    budget = jobs[0].budget
    clock = "cost" if budget.max_grad_evals else "seconds" if budget.max_seconds else "step"
    return _labelled(Scene(films, _backdrop(jobs[0]), clock), labels)


def _filmed(budget: Budget, n_moments: int | None) -> Budget:
    """With this many checkpoints, unless the user has chosen them. Those of steps begin with the start."""
    count = n_moments or budget.n_checkpoints
    if budget.stops is not None or budget.max_grad_evals or budget.max_seconds:
        return replace(budget, n_checkpoints=count)
    marks = replace(budget, n_checkpoints=max(count - 1, 1)).step_marks()
    return replace(budget, stops=tuple(sorted({0, *(mark.step for mark in marks)})))


def _film(name: str, job: Job, result: Result) -> Film:
    record, arrays = result
    clouds = [job.built_target().constrain(x.copy()) for x in arrays["particles"]]
    spent = {clock: np.array(getattr(record.curve, clock), float) for clock in CLOCKS}
    points, weights = _thinned(clouds, arrays.get("weights"))
    return Film(name, printable(record.colour), points, weights, spent, record.status == "diverged")


def _thinned(clouds: Sequence[np.ndarray], weights: np.ndarray | None) -> tuple[list[np.ndarray], list[np.ndarray]]:
    every = np.ones((len(clouds), len(clouds[0]))) if weights is None else weights
    pairs = [thinned(cloud[:, :2], own / own.sum(), POINTS) for cloud, own in zip(clouds, every, strict=True)]
    return [points for points, _ in pairs], [own for _, own in pairs]


def _runs_among(sampler: Any) -> list[tuple[str, Run]]:
    listed = sampler if isinstance(sampler, list | tuple) else [sampler]
    named = list(sampler.items()) if isinstance(sampler, Mapping) else [(None, thing) for thing in listed]
    runs = [(name or run.curve["method"].iloc[0], run) for name, run in named if isinstance(run, Run)]
    if 0 < len(runs) < len(named):
        raise InputError("Give either samplers or finished runs, not some of each.")
    return runs


def _scene_of_runs(runs: list[tuple[str, Run]], job: Job | None) -> Scene:
    _require_few(len(runs))
    widths = {run.particles.shape[1] for _, run in runs} | ({job.built_target().width} if job else set())
    if len(widths) > 1 or len({run.curve["target"].iloc[0] for _, run in runs}) > 1:
        raise InputError("The runs, and the target if it is given, must be of one problem.")
    films = []
    for index, (name, run) in enumerate(runs):
        if not len(run.trajectory):
            raise InputError(f"{name} was skipped, and has no cloud: {run.reason}")
        spent = {clock: run.curve[clock].to_numpy(float) for clock in CLOCKS}
        points, weights = _thinned(list(run.trajectory), run.trajectory_weights)
        shade = printable(SPARE_COLOURS[index % len(SPARE_COLOURS)])
        films.append(Film(name, shade, points, weights, spent, run.status == "diverged"))
    return Scene(films, _backdrop(job) if job else None, "step")


def _backdrop(job: Job) -> dict[str, np.ndarray] | None:
    return {name.removeprefix("sketch/"): array for name, array in backdrop(job.problem()).items()} or None


def _require_few(count: int) -> None:
    if not 0 < count <= MAX_FILMS:
        raise InputError(f"Give from 1 to {MAX_FILMS} samplers besides iid, not {count}.")


def _labelled(scene: Scene, labels: Labels) -> Scene:
    return scene._replace(films=[film._replace(name=label_for(film.name, labels or {})) for film in scene.films])
