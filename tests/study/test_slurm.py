"""Slurm's faults, against stand-ins for its commands. slurm.conf sets up a real one."""

import os
import re
import signal
from functools import partial
from pathlib import Path

import pytest

from wgfbench.store.records import Store
from wgfbench.study import execute
from wgfbench.study.errand import Errand
from wgfbench.study.grid import Grid
from wgfbench.study.launch import launch
from wgfbench.study.plan import plan
from wgfbench.study.registry import Registry

pytest.importorskip("hydra_plugins.hydra_submitit_launcher")

from submitit.core.submission import process_job
from submitit.core.utils import DelayedSubmission, JobPaths, cloudpickle_dump, pickle_load

from wgfbench.study import slurm

COMMANDS = {
    "srun": "",
    "sbatch": 'echo "sbatch $(grep -e --array= "$1")" >> calls; echo "Submitted batch job $(grep -c sbatch calls)"',
    "scontrol": 'echo "scontrol $*" >> calls; cat config',
    "squeue": "echo squeue >> calls",
}


@pytest.fixture(autouse=True)
def commands(folder, monkeypatch):
    for name, script in COMMANDS.items():
        path = folder(f"bin/{name}", f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
    folder("config", "")
    monkeypatch.setenv("PATH", f"{path.parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setattr(slurm, "FILE_DELAY", 0)


def planned(words=""):
    """A grid, and its job that draws two seeds' exact samples."""
    grid = Grid(Registry([]), f"target=gaussian n_seeds=2 metrics=[] hydra/launcher=slurm {words}".split())
    (jobs,) = plan(grid).values()
    return grid, jobs[0]


@pytest.mark.parametrize(
    ("config", "words", "n_jobs", "sizes"),
    [
        ("", "", 1003, [1001, 2]),
        ("MaxArraySize            = 3", "", 8, [3, 3, 2]),
        ("MaxArraySize = 1001\nSchedulerParameters = defer,max_array_tasks=4", "", 6, [4, 2]),
        ("MaxArraySize = 1001", "hydra.sweeper.max_batch_size=2", 4, [2, 2]),
    ],
)
def test_arrays_keep_to_the_limits_and_go_in_turn(folder, config, words, n_jobs, sizes):
    folder("config", config)
    grid, job = planned(words)
    launch(grid, print, [job] * n_jobs, Path("out").absolute(), n_jobs)
    calls = Path("calls").read_text()
    assert [int(last) + 1 for last in re.findall(r"--array=0-(\d+)", calls)] == sizes
    assert re.findall("sbatch|squeue", calls) == ["sbatch", "squeue"] * len(sizes)
    # A task carries its own job, not the whole sweep.
    assert max(path.stat().st_size for path in Path("out").rglob("*_submitted.pkl")) < 20_000


def test_a_dead_task_does_not_end_the_wait_for_the_others(monkeypatch, caplog):
    """Task 0 is dead from the start. Task 1 is still queued after a reply that the controller was too busy to give."""
    replies = ["1\n7\n", None, "1\n", "7\n"]

    def ask(command, *_):
        if command == "squeue" and len(replies) == 1:
            cloudpickle_dump(("success", None), JobPaths("out/launcher/.submitit/%j", "1_1").result_pickle)
        return replies.pop(0) if command == "squeue" else ""

    monkeypatch.setattr(slurm, "_ask", ask)
    grid, job = planned()
    launch(grid, print, [job, job], Path("out").absolute(), 2)
    assert not replies
    assert re.findall(r"Task (\S+) \(iid on gaussian\) failed: It was killed", caplog.text) == ["1_0"]


@pytest.fixture
def task(monkeypatch):
    """Makes the files of Slurm job 7, whose second seed is interrupted once by Slurm's warning signal."""
    for name, value in {"SUBMITIT_EXECUTOR": "slurm", "SUBMITIT_FOLDER": "logs", "SLURM_JOB_ID": "7"}.items():
        monkeypatch.setenv(name, value)
    handlers = {number: signal.getsignal(number) for number in (signal.SIGUSR2, signal.SIGTERM, signal.SIGCONT)}
    make_run, seeds = execute.make_run, []

    def interrupted(job, seed, **options):
        seeds.append(seed)
        if seeds == [0, 1]:
            signal.raise_signal(signal.SIGUSR2)
        return make_run(job, seed, **options)

    def make(minutes, retries, words=""):
        (errand,) = Errand.for_each(partial(execute.execute, Store("out")), [planned(words)[1]], [])
        submission = DelayedSubmission(slurm.Worker({}), errand)
        submission.set_timeout(minutes, retries)
        paths = JobPaths("logs", "7")
        paths.folder.mkdir()
        submission.dump(paths.submitted_pickle)
        return paths, seeds

    monkeypatch.setattr(execute, "make_run", interrupted)
    yield make
    for number, handler in handlers.items():
        signal.signal(number, handler)


# submitit takes an early signal for pre-emption, which uses up no retry.
@pytest.mark.parametrize(("minutes", "retries"), [(120, 0), (1, 1)], ids=["pre-empted", "timed out"])
def test_an_interrupted_task_is_requeued_and_does_the_rest(task, minutes, retries):
    paths, seeds = task(minutes, retries)
    with pytest.raises(SystemExit):
        process_job("logs")
    assert Path("calls").read_text() == "scontrol requeue 7\n" and not paths.result_pickle.exists()
    process_job("logs")
    assert seeds == [0, 1, 1] and pickle_load(paths.result_pickle) == ("success", None)
    assert sorted((record.seed, record.status) for record in Store("out").records()) == [(0, "ok"), (1, "ok")]


def test_the_last_time_out_ends_the_task_and_says_so(task):
    paths, _ = task(1, 0)
    process_job("logs")
    assert "ran out of time" in pickle_load(paths.result_pickle)[1] and not Path("calls").exists()
    assert [(record.seed, record.status) for record in Store("out").records()] == [(0, "ok")]


def test_a_task_refuses_a_job_beyond_its_memory(task, monkeypatch):
    paths, seeds = task(120, 0, "target.dim=10000")
    monkeypatch.setenv("SLURM_MEM_PER_NODE", "2048")
    process_job("logs")
    assert "of what this Slurm job asked for" in str(pickle_load(paths.result_pickle)[1]) and not seeds


def test_nothing_is_submitted_that_would_not_fit_mem_gb(cli):
    result = cli("target=gaussian target.dim=10000 hydra/launcher=slurm hydra.launcher.mem_gb=6")
    assert result.status == 2 and "hydra.launcher.mem_gb" in result.err and not Path("calls").exists()


def test_devices_must_suit_the_processes(cli):
    result = cli("target=gaussian devices=3 hydra/launcher=slurm hydra.launcher.nodes=2")
    assert result.status == 2 and "devices=3 cannot be shared equally among 2 processes" in result.err
