"""A built-in's stored results are keyed on its `version`, so its numbers and defaults must not move unless that does.

`pytest tests/test_pins.py --pin` writes the pins of new built-ins, and of those whose version was raised.
"""

import json
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from wgfbench.core.arrays import bound
from wgfbench.core.streams import stream, stream_key
from wgfbench.runs import scoring
from wgfbench.runs.budget import Budget
from wgfbench.runs.driver import Trace
from wgfbench.study.registry import Registry

REGISTRY = Registry()
PINS = Path(__file__).with_name("pins")


def of_sampler(short_run, sampler):
    trace = short_run(sampler, Budget(12, n_checkpoints=1))
    return [trace.particles[-1], trace.curve.cost[-1]]


def of_target(target):
    x, weights = target.start.draw(stream("check"), 16), np.full(16, 1 / 16)
    numbers = [target.constrain(x), bound(target, "drift")(x, stream_key("check", 0)), target.curvature() or 0]
    if "density" in target.features:
        numbers += [bound(target, "log_density")(x), target.log_z() or 0]
    if "draws" in target.features:
        numbers.append(bound(target, "from_uniform")(stream("check").random((4, target.uniform_dim))))
    return numbers + ([] if target.solves_can_fail else [score(x, weights) for score in target.held_out().values()])


def of_metric(problem, metric):
    return [np.nan_to_num(scoring.values(problem, Trace.of_cloud(problem.start(0)), metric, metric))]


def condensed(numbers):
    """Each array as one fixed random combination of its entries."""
    return [float(np.ravel(array) @ np.random.default_rng(0).uniform(0.5, 1.5, np.size(array))) for array in numbers]


GROUPS = "sampler", "target", "metric"
# covertype is a download, and the same code as logistic.
BUILT_INS = [(group, name) for group in GROUPS for name in REGISTRY.names(group) if name != "covertype"]


@pytest.mark.usefixtures("quick_compilation")
@pytest.mark.parametrize(("group", "name"), BUILT_INS)
def test_numbers_and_defaults_are_those_of_the_version(request, short_run, pinned_problem, group, name):
    measures = {
        "sampler": partial(of_sampler, short_run),
        "target": of_target,
        "metric": partial(of_metric, pinned_problem),
    }
    component, path = REGISTRY.component(group, name), PINS / group / f"{name}.json"
    pin = json.loads(path.read_text(encoding="utf-8")) if path.exists() else None
    writing = request.config.getoption("--pin") and (pin is None or pin["version"] < component.version)
    if component.version is None or not (pin or writing):
        pytest.skip("it has no pin yet")
    numbers = condensed(measures[group](component.build()))
    if writing:
        pin = {"version": component.version, "defaults": component.defaults, "numbers": numbers}
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(pin) + "\n", encoding="utf-8")
    advice = f"Raise `version` in conf/{group}/{name}.yaml, then run: pytest tests/test_pins.py --pin"
    assert pin["version"] == component.version and pin["defaults"].items() <= component.defaults.items(), advice
    assert numbers == pytest.approx(pin["numbers"], rel=1e-5, abs=1e-7), advice
