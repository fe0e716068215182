"""Running jobs: one after another with a progress bar, or through one of Hydra's launchers."""

import logging
import warnings
from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import partial
from itertools import batched
from pathlib import Path

from omegaconf import DictConfig
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from wgfbench.core import machine
from wgfbench.core.errors import whole
from wgfbench.core.notebook import notebook_bar
from wgfbench.references.progress import terminal
from wgfbench.runs.limits import memory_granted
from wgfbench.study.errand import Errand, Task
from wgfbench.study.grid import Grid
from wgfbench.study.hydra_internals import make_launcher
from wgfbench.study.job import Job
from wgfbench.study.words import quoted

# Hydra's launchers send every job of a batch to each of its workers.
LARGEST_BATCH = 1000
CLUSTERS = {"SlurmLauncher": "slurm", "LocalLauncher": "local"}
log = logging.getLogger("wgfbench")


def launch(grid: Grid, task: Task, jobs: Sequence[Job], out: Path, n_runs: int) -> None:
    if not jobs:
        return
    if _is_serial(grid):
        _in_turn(task, jobs, n_runs)
    else:
        _side_by_side(grid, task, jobs, out / "launcher")


def provide_devices(grid: Grid) -> None:
    """For the jobs that will run in this process. Call it before planning them, which starts JAX."""
    if _is_serial(grid):
        machine.provide_devices(max(whole("devices", point.config["devices"]) for point in grid.points))


def memory_of_jobs(grid: Grid) -> AbstractContextManager[None]:
    """Inside the block, work must fit what a job asks Slurm for, rather than what is free on this machine."""
    asked = grid.master.hydra.launcher.mem_gb if _cluster(grid.master) == "slurm" else None
    return memory_granted(asked * 2**30 if asked else None)


def _is_serial(grid: Grid) -> bool:
    return grid.master.hydra.launcher._target_.endswith(".BasicLauncher")


def _cluster(config: DictConfig) -> str | None:
    """submitit's name for where the jobs go, if the launcher is one of submitit's."""
    module, _, name = config.hydra.launcher._target_.rpartition(".")
    return CLUSTERS.get(name) if "submitit" in module else None


def _in_turn(task: Task, jobs: Sequence[Job], n_runs: int) -> None:
    console = terminal()
    if console.is_jupyter:
        with notebook_bar("", n_runs) as shown:
            for job in jobs:
                shown.describe(f"{job.sampler.name} on {job.target.name}")
                task(job, shown.advance)
        return
    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
    )
    # Redrawn between runs only: a thread that redraws would be counted in a sampler's seconds.
    with Progress(
        *columns, console=console, transient=True, auto_refresh=False, disable=not console.is_terminal
    ) as bar:
        row = bar.add_task("", total=n_runs)
        for job in jobs:
            bar.update(row, description=f"{job.sampler.name} on {job.target.name}", refresh=True)
            task(job, partial(bar.update, row, advance=1, refresh=True))


def _side_by_side(grid: Grid, task: Task, jobs: Sequence[Job], logs: Path) -> None:
    experiment = grid.master.hydra.runtime.choices.experiment
    chosen = [] if experiment is None else [f"experiment={experiment}"]
    config = grid.registry.compose([*chosen, f"hydra.sweep.dir={quoted(str(logs))}", *grid.hydra_words])
    limit = config.hydra.sweeper.max_batch_size
    batch_size = len(jobs) if limit in (None, -1) else whole("hydra.sweeper.max_batch_size", limit)
    errands = Errand.for_each(task, jobs, grid.registry.folders)
    log.warning("Launching %d jobs with %s.", len(jobs), config.hydra.runtime.choices["hydra/launcher"])
    if cluster := _cluster(config):
        from wgfbench.study.slurm import submit  # submitit is an extra

        submit(cluster, config, errands, batch_size)
    else:
        _through_hydra(grid, config, errands, min(batch_size, LARGEST_BATCH))


def _through_hydra(grid: Grid, config: DictConfig, errands: list[Errand], batch_size: int) -> None:
    # Joblib takes compiled programs for a leak, and replaces the worker between two jobs. Nothing is lost.
    warnings.filterwarnings("ignore", "A worker stopped while some jobs")
    devices = max(errand.devices for errand in errands)
    for batch in batched(enumerate(errands), batch_size, strict=False):
        # The jobs travel with the function, already planned; Hydra only numbers them.
        launcher = make_launcher(grid.registry.loader, config, partial(_work, dict(batch), devices))
        try:
            results = launcher.launch([[f"+job={index}"] for index, _ in batch], initial_job_idx=batch[0][0])
        except Exception as error:  # a worker was killed, or the scheduler refused; what is missing is listed
            reason = " ".join(str(error).split())[:300]
            log.warning("The launcher failed: %s (its logs are in %s)", reason, config.hydra.sweep.dir)
            continue
        for result in results:
            _ = result.return_value  # raises what the worker raised, such as a full disk


def _work(errands: dict[int, Errand], devices: int, config: DictConfig) -> None:
    machine.provide_devices(devices)
    errands[config.job].carry_out()
