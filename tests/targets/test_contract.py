"""One suite over every target in the registry: the checks of `python -m wgfbench check`."""

import numpy as np
import pytest

import wgfbench as wb
from wgfbench.study.checks.targets import check_target
from wgfbench.study.registry import Registry
from wgfbench.targets.simulators.ode_model import OdeModel

NAMES = [name for name in Registry().names("target") if name != "covertype"]
SMALLER = {"bnn": {"hidden": 3}, "g_and_k": {"n_simulations": 16}}


def smaller(name):
    target = wb.make_target(name, **SMALLER.get(name, {}))
    if not isinstance(target, OdeModel):
        return target
    first_quarter = np.column_stack([target.times, target.observed])[: len(target.times) // 4]
    return wb.make_target(name, data=first_quarter, noise_sd=target.noise_sd)


@pytest.mark.parametrize("name", NAMES)
def test_target_keeps_the_contract(name, request):
    if name != "item_response":  # whose arithmetic outweighs its compilation
        request.getfixturevalue("quick_compilation")
    target = smaller(name)
    # Computed references take a while, and have tests of their own.
    exact = "draws" in target.features
    statuses = {finding.check: (finding.status, finding.detail) for finding in check_target(target, exact)}
    expected = {"start", "default step"} | ({"score", "drift"} if "density" in target.features else set())
    passed = {check for check, (status, _) in statuses.items() if status == "ok"}
    assert passed == expected | ({"reference"} if exact else set()), statuses
