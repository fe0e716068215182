"""The commands that run grids, as functions of names and of the caller's own objects."""

import logging
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from wgfbench.api import studies
from wgfbench.api.grids import PythonGrid
from wgfbench.api.results import Study
from wgfbench.core.errors import InputError, one_of
from wgfbench.core.target import Target
from wgfbench.study.checks import Finding
from wgfbench.study.registry import Registry

type Folder = str | Path | None
log = logging.getLogger("wgfbench")


def sweep(
    target: Any = None, sampler: Any = None, *, out: Folder = None, config_dir: Folder = None, **keys: Any
) -> Study:
    """Run every combination of the command line's keys, of which a list is a grid, and return those rows.

    A target or a sampler is a name, an object, a class or a function; a dict gives each a name for tables.
    Without `out`, nothing is kept but the study itself.
    """
    home = _new_folder() if out is None else Path(out)
    folder = home if isinstance(home, Path) else home.name
    with python_grid(target, sampler, keys | {"out": folder}, config_dir) as grid:
        (outcome,) = studies.sweep(grid, with_report=False)
    for error in dict.fromkeys(outcome.errors):
        log.warning("%s", error)
    return Study.of(outcome.tables, outcome.folder if out is not None else home)


def tune(
    target: Any = None, sampler: Any = None, *, out: Folder = None, config_dir: Folder = None, **keys: Any
) -> Study:
    """Tune each sampler on each problem, and then `sweep` with the values found.

    An object declares its search space in an attribute `tune`; without one, its `step_size` is searched.
    """
    with python_grid(
        target, sampler, keys | {"out": tuning_folder().name if out is None else Path(out)}, config_dir
    ) as grid:
        for outcome in studies.tune(grid)[1]:
            is_tuned = outcome.tuned and outcome.tuned.tuning
            log.log(logging.INFO if is_tuned else logging.WARNING, "%s: %s", outcome.name, outcome.in_words())
    return sweep(target, sampler, out=out, config_dir=config_dir, **keys | {"tuned": True})


@dataclass(repr=False)
class Checks:
    """True if no check failed."""

    findings: dict[str, list[Finding]]  # under "sampler NAME" or "target NAME"

    @property
    def ok(self) -> bool:
        return all(finding.status != "FAILED" for findings in self.findings.values() for finding in findings)

    def __bool__(self) -> bool:
        return self.ok

    def __repr__(self) -> str:
        lines = []
        for name, findings in self.findings.items():
            lines += [name, *(f"  {one.status:7} {one.check:12}  {one.detail}".rstrip() for one in findings)]
        return "\n".join(lines)


def check(
    thing: Any = None, *, target: Any = None, sampler: Any = None, config_dir: Folder = None, **keys: Any
) -> Checks:
    """The contract and known-answer checks. A function is a sampler's loop, unless it is given as `target`."""
    if isinstance(thing, str):
        registry = Registry([] if config_dir is None else [config_dir])
        one_of("sampler or target", thing, registry.names("sampler") + registry.names("target"))
        is_target = thing not in registry.names("sampler")
    else:
        is_target = issubclass(thing if isinstance(thing, type) else type(thing), Target)
    if thing is not None and (target if is_target else sampler) is not None:
        raise InputError("To check several, give a list: check(sampler=[first, second]).")
    if thing is not None:
        target, sampler = (thing, sampler) if is_target else (target, thing)
    if target is None and sampler is None:
        raise InputError("Give a sampler or a target to check.")
    with python_grid(target, sampler, keys, config_dir) as grid:
        return Checks(dict(studies.check(grid)))


@contextmanager
def python_grid(target: Any, sampler: Any, keys: Mapping[str, Any], config_dir: Folder) -> Iterator[PythonGrid]:
    """What the caller's objects do to themselves inside the block makes no new version of them."""
    chosen = {group: thing for group, thing in (("target", target), ("sampler", sampler)) if thing is not None}
    grid = PythonGrid(chosen | dict(keys), config_dir)
    try:
        yield grid
    finally:
        for component in grid.own:
            component.forgive_own_changes()


@cache
def tuning_folder() -> tempfile.TemporaryDirectory:
    """For what `tune` finds without an `out`. It lasts until Python exits."""
    return tempfile.TemporaryDirectory(prefix="wgfbench-")


def _new_folder() -> tempfile.TemporaryDirectory:
    folder = tempfile.TemporaryDirectory(prefix="wgfbench-")
    if (tuned := Path(tuning_folder().name, "tuned")).is_dir():
        tuned.copy_into(folder.name)
    return folder
