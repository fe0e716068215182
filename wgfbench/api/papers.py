"""Drawing the paper figures, and publishing results into a checkout."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path

from wgfbench.core.digests import PACKAGE
from wgfbench.core.errors import InputError, one_of
from wgfbench.figures.base import Claim
from wgfbench.figures.experiment import Experiment
from wgfbench.figures.gallery import Gallery
from wgfbench.figures.parts import gathered
from wgfbench.figures.publishing import publish_study
from wgfbench.store.published import LEADERBOARD, SNAPSHOTS, snapshot_path, write_snapshot
from wgfbench.study.registry import Registry

log = logging.getLogger("wgfbench")


def experiments(config_dirs: Sequence[str], names: Sequence[str], words: list[str]) -> list[Experiment]:
    """The figures of these names, or all of them, with the keys in `words` changed."""
    registry = Registry(config_dirs)
    known = [one_of("figure", name, registry.figures()) for name in names]
    return [Experiment(registry, name, words) for name in dict.fromkeys(known or registry.figures())]


def draw(chosen: Sequence[Experiment], folder: Path, rerun: bool) -> Iterator[tuple[Experiment, list[Claim]]]:
    gallery = Gallery(folder)
    for experiment in chosen:
        if rerun and experiment.is_study:
            log.warning("%s is drawn from its published runs. To repeat those: experiment=%s", *[experiment.name] * 2)
        yield experiment, experiment.draw(gallery, rerun)


def publish(chosen: Sequence[Experiment]) -> Iterator[tuple[Path, list[tuple[str, str]]]]:
    """Each snapshot that is written, and for a study, the rows that it still lacks or that are outdated."""
    if SNAPSHOTS.is_relative_to(PACKAGE):
        raise InputError("publish writes into a checkout of wgfbench. Install one with: pip install -e .")
    for experiment in chosen:
        if any(not word.startswith("out=") for word in experiment.words):
            raise InputError("Published results have their experiment's own settings. The only key here is out.")
        if experiment.is_study:
            yield snapshot_path(LEADERBOARD), publish_study(LEADERBOARD, experiment.grid())
        else:
            write_snapshot(experiment.name, *gathered(*experiment.planned()[1:]))
            yield snapshot_path(experiment.name), []
