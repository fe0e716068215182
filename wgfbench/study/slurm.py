"""Jobs as Slurm array tasks, or as the local processes with which submitit imitates them.

The settings are those of Hydra's submitit launchers. The launchers themselves are not used: they make one array of any
length, and stop waiting at the first task that fails.
"""

import logging
import os
import re
import signal
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass, fields
from itertools import batched
from typing import Any

import submitit
from hydra_plugins.hydra_submitit_launcher.config import BaseQueueConf
from omegaconf import DictConfig
from submitit.core.utils import FailedJobError, UncompletedJobError, pickle_load

from wgfbench.core import machine
from wgfbench.core.errors import InputError
from wgfbench.core.groups import grouped
from wgfbench.runs import team
from wgfbench.study.errand import Errand
from wgfbench.study.registry import as_dict

DEFAULT_ARRAY_SIZE = 1001
LONGEST_PAUSE = 30.0
# A network file system may show a task's result some seconds after Slurm has seen it end.
FILE_DELAY = 15.0
# Linux hands out no port from here up by itself.
FIRST_PORT, PORTS = 61440, 4096
log = logging.getLogger("wgfbench")

type Submitted = dict[submitit.Job[Any], Errand]


def submit(cluster: str, config: DictConfig, errands: list[Errand], batch_size: int) -> None:
    """One batch after another. It returns once every task has ended, and names those that failed."""
    settings = as_dict(config.hydra.launcher)
    processes = settings["nodes"] * settings["tasks_per_node"]
    if uneven := [errand.devices for errand in errands if errand.devices > 1 and errand.devices % processes]:
        raise InputError(
            f"devices={uneven[0]} cannot be shared equally among {processes} processes. "
            "Make it a multiple of hydra.launcher.nodes × hydra.launcher.tasks_per_node."
        )
    worker = Worker(as_dict(config.hydra.job.env_set))
    batch_size = min(batch_size, largest_array()) if cluster == "slurm" else batch_size
    for batch in batched(errands, batch_size, strict=False):
        submitted: Submitted = {}
        try:
            for alone, group in grouped(batch, lambda errand: errand.devices == 1 or processes == 1).items():
                executor = _executor(cluster, settings | {"nodes": 1, "tasks_per_node": 1} if alone else settings)
                submitted |= zip(executor.map_array(worker, group), group, strict=True)
        except (FailedJobError, RuntimeError, ValueError) as error:  # what is missing is listed with the results
            log.warning("The launcher failed: %s", " ".join(str(error).split())[:300])
            _collect(cluster, submitted)
            return
        _collect(cluster, submitted)


def largest_array() -> int:
    limits = re.findall(r"(?:MaxArraySize\s*=\s*|max_array_tasks=)(\d+)", _ask("scontrol", "show", "config") or "")
    # A size of 0 forbids arrays, and submitit makes none for one task.
    return max(1, min(map(int, limits), default=DEFAULT_ARRAY_SIZE))


def _ask(*command: str) -> str | None:
    """What one of Slurm's commands prints; None if it fails, as it may while the controller is busy."""
    try:
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout
    except OSError, subprocess.CalledProcessError:
        return None


def _executor(cluster: str, settings: dict[str, Any]) -> submitit.Executor:
    general = {field.name for field in fields(BaseQueueConf)}
    named = {key if key in general else f"{cluster}_{key}": settings[key] for key in settings if key != "_target_"}
    retries = {key: named.pop(key) for key in [f"{cluster}_max_num_timeout"] if key in named}
    executor = submitit.AutoExecutor(named.pop("submitit_folder"), cluster, **retries)
    executor.update_parameters(**named)
    return executor


def _collect(cluster: str, submitted: Submitted) -> None:
    began, tasks = time.monotonic(), list(submitted)
    while tasks and _any_running(cluster, tasks):
        time.sleep(min(LONGEST_PAUSE, 0.2 + (time.monotonic() - began) / 20))
    deadline = time.monotonic() + (FILE_DELAY if cluster == "slurm" else 0)
    while time.monotonic() < deadline and not all(task.paths.result_pickle.exists() for task in tasks):
        time.sleep(1)
    outcomes = {task: _failure(task) for task in tasks}
    for task, failure in outcomes.items():
        if failure:
            name, logs = submitted[task].name, task.paths.folder
            log.warning("Task %s (%s) failed: %s Its logs are in %s.", task.job_id, name, failure, logs)
    for failure in outcomes.values():
        if isinstance(failure, OSError):  # such as a full disk, which the next batch would meet too
            raise failure


def _any_running(cluster: str, tasks: Sequence[submitit.Job[Any]]) -> bool:
    """submitit asks `sacct`, which needs an accounting database. Without one it waits for a killed task for ever."""
    if cluster == "local":
        return not all(task.done() for task in tasks)
    queue = _ask("squeue", "--me", "--all", "--noheader", "--format=%F")
    if queue is None:
        return not all(task.paths.result_pickle.exists() for task in tasks)
    return not {task.job_id.partition("_")[0] for task in tasks}.isdisjoint(queue.split())


def _failure(task: submitit.Job[Any]) -> str | Exception | None:
    if not task.paths.result_pickle.exists():
        return "It was killed or cancelled, perhaps for want of memory."
    outcome, result = pickle_load(task.paths.result_pickle)
    return result if outcome == "success" else result.strip().splitlines()[-1]


class _Stopped(BaseException):
    """Not an Exception, which a job would record as the failure of one run before going on to the next."""


@dataclass
class Worker:
    """What each process of a task runs. It returns the errors that a user can mend."""

    environment: dict[str, str]

    def __call__(self, errand: Errand) -> Exception | str | None:
        os.environ.update({name: str(value) for name, value in self.environment.items()})
        _stop_when_out_of_time()
        try:
            _take_part(errand, submitit.JobEnvironment())
        except (InputError, OSError) as error:
            return error
        except _Stopped:
            return "It ran out of time, and may not be queued again. Raise hydra.launcher.timeout_min."
        return None

    def checkpoint(self, errand: Errand) -> submitit.helpers.DelayedSubmission:
        """After pre-emption or a time-out. The store holds the finished seeds, so the same errand does the rest."""
        return submitit.helpers.DelayedSubmission(self, errand)


def _stop_when_out_of_time() -> None:
    """submitit's handler of Slurm's warning signal requeues the task and exits, or else raises an Exception."""
    warning = signal.Signals[f"SIG{submitit.JobEnvironment.USR_SIG}"]
    requeue: Any = signal.getsignal(warning)

    def handle(*arguments: Any) -> None:
        try:
            requeue(*arguments)
        except (UncompletedJobError, subprocess.SubprocessError) as error:
            raise _Stopped from error

    signal.signal(warning, handle)


def _take_part(errand: Errand, task: submitit.JobEnvironment) -> None:
    own_devices = errand.devices // task.num_tasks
    machine.provide_devices(own_devices)
    if task.num_tasks == 1:
        errand.carry_out(check=True)
        return
    errand.prepare()
    place = team.Place(
        host="localhost" if task.num_nodes == 1 else task.hostnames[0],
        port=FIRST_PORT + int(task.raw_job_id) % PORTS,
        size=task.num_tasks,
        rank=task.global_rank,
        device_ids=range(task.local_rank * own_devices, (task.local_rank + 1) * own_devices),
    )
    team.work(place, lambda: errand.carry_out(check=True))
