"""Refusing, quickly, work that cannot fit."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import NamedTuple

import psutil

from wgfbench.core.errors import InputError

MAX_PARTICLES = 10_000_000
OWN_CGROUPS, CGROUP_ROOT = Path("/proc/self/cgroup"), Path("/sys/fs/cgroup")
# By the controller that a line of OWN_CGROUPS names (none, in version 2): the file that holds the limit, and the
# entry of memory.stat for what is in use. Cached files count against the limit too, but give way.
CGROUP_FILES = {"": ("memory.max", "anon"), "memory": ("memory.limit_in_bytes", "total_rss")}

_granted: ContextVar[float | None] = ContextVar("granted", default=None)


class Room(NamedTuple):
    size: float
    where: str


@contextmanager
def memory_granted(size: float | None) -> Iterator[None]:
    """Judge work that will run elsewhere, in a process like this one that may use so many bytes."""
    with _granted.set(size):
        yield


def free_memory() -> Room:
    """The least that the machine and any limit on this process leave."""
    used = psutil.Process().memory_info().rss
    if granted := _granted.get():
        return Room(granted - used, "of what hydra.launcher.mem_gb asks for")
    machine = Room(psutil.virtual_memory().available, "on this machine")
    return min([machine, *_under_cgroups(), *_under_slurm(used), *_under_rlimits()])


def _under_cgroups() -> Iterator[Room]:
    """Slurm, containers and systemd limit a group of processes, or any group that holds it."""
    for line in OWN_CGROUPS.read_text().splitlines() if OWN_CGROUPS.exists() else []:
        _, controller, own = line.split(":", 2)
        if controller not in CGROUP_FILES:
            continue
        limit_file, in_use = CGROUP_FILES[controller]
        for group in (Path(own), *Path(own).parents):
            folder = CGROUP_ROOT / controller / group.relative_to("/")
            with suppress(OSError, KeyError, ValueError):  # a container hides the group, or the limit is "max"
                limit = int((folder / limit_file).read_text())
                usage = dict(entry.split() for entry in (folder / "memory.stat").read_text().splitlines())
                yield Room(limit - int(usage[in_use]), "under this process's cgroup limit")


def _under_slurm(used: int) -> Iterator[Room]:
    """Without cgroups, Slurm watches a job's memory and kills it. A request of 0 is for the whole node."""
    per_cpu, cpus = (int(os.environ.get(name, 0)) for name in ("SLURM_MEM_PER_CPU", "SLURM_CPUS_ON_NODE"))
    if megabytes := int(os.environ.get("SLURM_MEM_PER_NODE", per_cpu * cpus)):
        yield Room(megabytes * 2**20 - used, "of what this Slurm job asked for")


def _under_rlimits() -> Iterator[Room]:
    """Linux does not enforce that on resident memory, but a bare `srun` states its request nowhere else."""
    if not psutil.LINUX:
        return
    process = psutil.Process()
    usage = process.memory_info()
    for resource, used, flag in [
        (psutil.RLIMIT_AS, usage.vms, "-v"),
        (psutil.RLIMIT_DATA, usage.data, "-d"),
        (psutil.RLIMIT_RSS, usage.rss, "-m"),
    ]:
        if (limit := process.rlimit(resource)[0]) != psutil.RLIM_INFINITY:
            yield Room(limit - used, f"under `ulimit {flag}`")


def require_memory(size: float, what: str) -> None:
    room = free_memory()
    if size > room.size:
        raise InputError(
            f"{what} needs about {size / 1e9:,.1f} GB of memory, and {max(room.size, 0) / 1e9:,.1f} GB is free "
            f"{room.where}. Lower n_particles, n_checkpoints or the dimension."
        )


def require_room_for_run(n_particles: int, dim: int, n_checkpoints: int, precision: str) -> None:
    """Every checkpoint's cloud is kept; stepping and scoring take about ten more in float64."""
    per_number = n_checkpoints * (4 if precision == "float32" else 8) + 10 * 8
    size = n_particles * dim * per_number + 8 * dim * (6 * dim + 4 * 4096)
    require_memory(size, f"A run of {n_particles:,} particles in {dim:,} dimensions")
