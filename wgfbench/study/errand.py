"""A job on its way to another process."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import cloudpickle

from wgfbench.study.job import Job
from wgfbench.study.plan import use_compilation_cache, validate
from wgfbench.study.registry import make_importable

# It carries out a job, and calls back after each of its runs.
type Task = Callable[[Job, Callable[[], object]], None]


@dataclass(frozen=True)
class Errand:
    """The task and the job stay pickled. So running changes nothing here, and the errand can be sent again."""

    name: str
    devices: int
    folders: list[Path]  # the user's configs and modules
    task: bytes
    job: bytes

    @classmethod
    def for_each(cls, task: Task, jobs: Sequence[Job], folders: list[Path]) -> list[Errand]:
        pickled = cloudpickle.dumps(task)
        return [
            cls(
                f"{job.sampler.name} on {job.target.name}",
                job.devices if job.source == "sampler" else 1,
                folders,
                pickled,
                cloudpickle.dumps(replace(job, side_by_side=True)),
            )
            for job in jobs
        ]

    def prepare(self) -> None:
        make_importable(self.folders)
        use_compilation_cache()

    def carry_out(self, check: bool = False) -> None:
        """With `check`, raise InputError first if the job does not fit the machine that it has come to."""
        self.prepare()
        job = cloudpickle.loads(self.job)
        if check:
            validate([job])
        cloudpickle.loads(self.task)(job, lambda: None)
