"""One suite over every sampler in the registry: the checks of `python -m wgfbench check`."""

import jax
import numpy as np
import pytest

import wgfbench as wb
from wgfbench.core.arrays import precision
from wgfbench.runs.driver import drive
from wgfbench.runs.problem import Problem
from wgfbench.study.checks.samplers import check_sampler
from wgfbench.study.registry import Registry

NAMES = [name for name in Registry().names("sampler") if name != "iid"]
SLOW_TO_COMPILE = {"adjusted_mclmc", "mclmc", "nuts", "parallel_tempering", "pathfinder"}


@pytest.mark.parametrize("name", NAMES)
def test_sampler_keeps_the_contract(name, request, monkeypatch, short_run):
    def sharing_the_pins_program(problem, sampler, budget, seed, dtype="auto"):
        return short_run(sampler, budget) if dtype == "float64" else drive(problem, sampler, budget, seed, dtype)

    monkeypatch.setattr("wgfbench.study.checks.samplers.drive", sharing_the_pins_program)
    if name in SLOW_TO_COMPILE:
        request.getfixturevalue("quick_compilation")
    found = list(check_sampler(wb.make_sampler(name)))
    assert [finding for finding in found if finding.status != "ok"] == []
    assert found[-1].check == "known answer"


@pytest.mark.parametrize("name", NAMES)
def test_step_is_fit_for_a_gpu(name):
    """It never calls back to the host, and asks for full precision in every matrix product."""
    target, sampler = wb.make_target("ill_conditioned"), wb.make_sampler(name)
    sampler = Problem(target, 64).with_step_size(sampler)
    with precision("float32"):
        step = jax.jit(lambda x, key: sampler.step(target, sampler.init(target, x, key)[0], key))
        program = step.lower(np.ones((64, 10)), jax.random.key(0)).as_text()
    assert "callback" not in program
    assert all("HIGHEST" in line for line in program.splitlines() if "dot_general" in line)
