"""Hydra's habits, where they would do harm."""

import itertools
from datetime import datetime
from types import SimpleNamespace

import pytest

from wgfbench.core.errors import InputError
from wgfbench.study.grid import Grid
from wgfbench.study.plan import make_job
from wgfbench.study.registry import Registry

pytestmark = pytest.mark.usefixtures("quick_compilation")


def points(line, *folders):
    return Grid(Registry(folders), line.split()).points


def test_now_is_one_time_for_a_whole_sweep(monkeypatch):
    seconds = itertools.count()
    monkeypatch.setattr(
        "hydra.core.utils.datetime", SimpleNamespace(now=lambda: datetime(2027, 1, 5, 0, 0, next(seconds)))
    )
    assert len({point.out for point in points("out=runs/${now:%H%M%S} sampler=ula,mala n_steps=1,2")}) == 1


@pytest.mark.parametrize("key", ["out", "hydra.run.dir", "hydra.sweep.dir"])
@pytest.mark.parametrize("name", ["2027_01_05", "1.50", "1e3", "007", "true"])
def test_a_folder_is_the_one_that_was_typed(key, name):
    assert points(f"{key}={name}")[0].out.name == name


def test_an_experiment_may_name_its_folder_in_hydras_way(folder):
    folder("mine/experiment/own.yaml", "# @package _global_\nhydra: {sweep: {dir: there}}")
    assert [points(line, "mine")[0].out.name for line in ("experiment=own", "experiment=own out=here")] == [
        "there",
        "here",
    ]


@pytest.mark.parametrize("line", ["~experiment", "~experiment=quick", "experiment=quick ~experiment"])
def test_removing_the_experiment_selects_none(line):
    (point,) = points(line)
    assert point.names["experiment"] is None and point.config["max_grad_evals"] is None


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("+typo=1", "Unknown key 'typo'"),
        ("+typo.x=1", "Unknown key 'typo.x'"),
        ("~n_steps", "would remove a key"),
        ("~sampler.step_size", "would remove a key"),
        ("sampler.version=7", "Unknown key"),
        ("out=a hydra.run.dir=b", "Give one folder"),
    ],
)
def test_what_would_be_ignored_is_refused(line, message):
    with pytest.raises(InputError, match=message):
        points(line)


def test_a_key_that_is_given_at_its_default_is_not_tuned():
    def space(line):
        return set(make_job(Registry(), points(f"sampler=svgd tuned=true {line}")[0]).space)

    assert space("") == {"step_size", "bandwidth_scale"}
    assert space("sampler.bandwidth_scale=1.0") == space("sampler.bandwidth=median") == {"step_size"}
