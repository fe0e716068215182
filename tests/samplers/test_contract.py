"""One suite over every sampler in the registry: the checks of `python -m wgfbench check`."""

import pytest

import wgfbench as wb
from wgfbench.checks.samplers import check_sampler
from wgfbench.cli.registry import Registry

NAMES = [name for name in Registry().names("sampler") if name != "iid"]


@pytest.mark.parametrize("name", NAMES)
def test_sampler_keeps_the_contract(name):
    found = list(check_sampler(wb.make_sampler(name)))
    assert [finding for finding in found if finding.status != "ok"] == []
    assert found[-1].check == "known answer"
