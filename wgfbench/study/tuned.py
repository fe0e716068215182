"""Tuned settings on disk: a YAML file for each target, sampler and setting, with all of its trials.

Those that ship with the package are gathered into one file for each target, without their trials.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from wgfbench.core import machine
from wgfbench.core.digests import digest
from wgfbench.core.errors import InputError
from wgfbench.core.files import write_text
from wgfbench.core.record import Settings, Tuning
from wgfbench.store import format_1
from wgfbench.store.identity import prefixed, still_hold
from wgfbench.study.job import Job


class Tuned(NamedTuple):
    values: Settings
    tuning: Tuning | None  # None if nothing could be tuned
    skipped: str  # why not
    request: dict[str, Any]  # what was asked for, so that asking again does nothing
    trials: list[dict[str, Any]]  # best first


def tuned_path(job: Job, folder: Path) -> Path:
    """Named for the row's identity, and for the keys that were searched."""
    target, sampler = (re.sub(r"\W+", "_", part.name) for part in (job.target, job.sampler))
    key = digest(
        _problem(job), job.sampler.name, _conditions(job), sorted(job.space), job.problem_inputs, job.row_inputs
    )
    return folder / "tuned" / target / f"{sampler}-{key[:12]}.yaml"


def write_tuned(job: Job, folder: Path, tuned: Tuned) -> None:
    contents = {
        "values": tuned.values,
        "cost": vars(tuned.tuning) if tuned.tuning else {},
        "skipped": tuned.skipped,
        "request": tuned.request,
        "trials": tuned.trials,
        "tuned_on": {"target": job.target.name, "sampler": job.sampler.name} | job.problem_settings | _conditions(job),
        "read": {label: value for label, value in (job.target.inputs() | job.sampler.inputs()).items() if ":" in label},
    }
    write_text(tuned_path(job, folder), yaml.safe_dump(contents, sort_keys=False, default_flow_style=None))


def find_tuned(job: Job, folders: Sequence[Path]) -> Tuned | None:
    """Values are used only where everything that they were tuned on is the same."""
    for folder in folders:
        own = tuned_path(job, folder)
        for path in [own] if own.is_file() else sorted(own.parent.glob(f"{own.stem.rpartition('-')[0]}-*.yaml")):
            try:
                found = yaml.safe_load(path.read_bytes())
                if still_hold(found["read"], {}) if path == own else _fits_format_1(job, found):
                    tuning = Tuning(**found["cost"]) if found["cost"] else None
                    skipped, trials = found.get("skipped", ""), found.get("trials", [])
                    return Tuned(dict(found["values"]), tuning, skipped, found["request"], trials)
            except yaml.YAMLError, KeyError, TypeError, ValueError:
                raise InputError(f"{path} is damaged. Delete it, and run `tune` again.") from None
    return None


def find_shipped(job: Job, conf: Path) -> Tuned | None:
    own = tuned_path(job, conf)
    if (found := _gathered(own).get(own.stem)) is None:
        return None
    return Tuned(dict(found["values"]), Tuning(**found["cost"]) if found["cost"] else None, "", {}, [])


def ship(jobs: Sequence[Job], folder: Path, conf: Path) -> None:
    """Gather the values that `tune` has found for these jobs in `folder`. Those that it lacks stay as they were."""
    wanted = {tuned_path(job, conf).stem for job in jobs}
    for job in jobs:
        if job.space and (found := find_tuned(job, [folder])):
            own = tuned_path(job, conf)
            kept = {name: entry for name, entry in _gathered(own).items() if name in wanted}
            entry = {"values": found.values, "cost": vars(found.tuning) if found.tuning else {}}
            text = yaml.safe_dump(kept | {own.stem: entry}, default_flow_style=None, width=1000)
            write_text(own.parent.with_suffix(".yaml"), text)


def _gathered(own: Path) -> dict[str, Any]:
    """The shipped entries of a tuned file's target, under the names that their own files would have."""
    path = own.parent.with_suffix(".yaml")
    return _parsed(path.read_bytes()) if path.is_file() else {}


_parsed = lru_cache(1)(yaml.safe_load)


def _problem(job: Job) -> str:
    """Values that were tuned outside the leaderboard serve in it, and the other way round."""
    return replace(job, track=None).problem_id


def _conditions(job: Job) -> Settings:
    settings = job.run_changes | prefixed("sampler", job.sampler.naming)
    timed = {} if job.budget.max_seconds is None else {"hardware": machine.hardware()}
    immaterial = "device", "n_checkpoints", "checkpoints"
    return {key: value for key, value in settings.items() if key not in immaterial} | timed


def _fits_format_1(job: Job, found: dict[str, Any]) -> bool:
    """Only a built-in's can be verified, and only while both are at their first version."""
    if "code_and_data" not in found["tuned_on"] or (job.target.version, job.sampler.version) != (1, 1):
        return False
    files = [value for label, value in job.target.planned.items() if label != "version"]
    searched = sorted(found["request"]["space"]) == sorted(job.space)
    return searched and format_1.tuned_on(found["tuned_on"], files) == (_problem(job), _conditions(job))
