"""Sharding on a CPU split into devices. JAX splits it only at its start, so this file also runs as a script."""

import json
import re
import subprocess
import sys

import jax
import numpy as np
import pytest

import wgfbench as wb
from wgfbench.core import machine
from wgfbench.core.arrays import precision
from wgfbench.core.errors import InputError, Unsupported
from wgfbench.core.sharding import splitting, tall_qr
from wgfbench.kernels.pairwise import pair_sums
from wgfbench.runs.budget import Budget
from wgfbench.runs.compiled_loop import CompiledLoop
from wgfbench.runs.driver import Options, drive
from wgfbench.runs.placement import Sharded
from wgfbench.runs.problem import Problem

# No count of particles or chains is a multiple of it.
DEVICES = 4
CASES = {"ula": (2002, {}), "svgd": (202, {"optimizer": "sgd"}), "mala": (50, {"n_chains": 7})}


def loop_of(name, n, devices, **settings):
    problem = Problem(wb.make_target("gaussian", mean=[1, 2, 3], cov=[0.5, 1, 2]), n)
    return CompiledLoop(problem, wb.make_sampler(name, step_size=0.1, **settings), problem.start(0), 0, devices)


def run(name, devices):
    loop = loop_of(name, CASES[name][0], devices, **CASES[name][1])
    loop.begin()
    for step in (3, 20):
        standing = loop.advance(Budget(20).pace(step, np.inf, 0))
    program = loop.steppers.own.programs.advance
    memory = program.memory_analysis()
    return {
        "x": loop.checkpoint().x.tolist(),
        "standing": [standing.step, *standing.spent, standing.reach],
        "flops": program.cost_analysis()["flops"],
        "bytes": memory.temp_size_in_bytes + memory.output_size_in_bytes,
        "gathers": len(re.findall(r" all-gather(-start)?\(", program.as_text())),
    }


def operations():
    """Their greatest errors against NumPy. Each device's share of the pairs is too large for one block."""
    rng = np.random.default_rng(0)
    x, y = rng.normal(size=(4102, 2)), rng.normal(size=(7, 2))

    def compute(x, y):
        q, r = tall_qr(x)
        return [*(pair_sums(lambda s: [s], [b], a, c)[0] for a, b, c in [(x, x, None), (y, x, x)]), q @ r, q.T @ q]

    def sums(a):  # Σ_j |a_i − x_j|² x_j
        return (a**2).sum(1)[:, None] * x.sum(0) - 2 * a @ (x.T @ x) + (x**2).sum(1) @ x

    with splitting(Sharded(DEVICES, len(x)).split):
        found = jax.jit(compute)(x, y)
    return [float(np.abs(a - b).max()) for a, b in zip(found, [sums(x), sums(y), x, np.eye(2)], strict=True)]


@pytest.fixture(scope="module")
def sharded():
    return json.loads(subprocess.run([sys.executable, __file__], stdout=subprocess.PIPE, check=True).stdout)


def test_devices_share_the_work_and_give_one_device_s_results(sharded):
    assert max(sharded["operations"]) < 1e-8
    for name in CASES:
        one, several = sharded[name]
        np.testing.assert_allclose(several["x"], one["x"], rtol=0, atol=1e-11)
        np.testing.assert_allclose(several["standing"], one["standing"], rtol=1e-11)
        assert several["gathers"] == 0
    for name in ("ula", "svgd"):
        one, several = sharded[name]
        assert several["flops"] < 0.5 * one["flops"] and several["bytes"] < 0.5 * one["bytes"], name


def test_too_few_devices_are_named():
    wanted = jax.device_count() + 1
    with pytest.raises(InputError, match=f"devices={wanted}, but JAX sees {wanted - 1}"):
        loop_of("ula", 64, wanted)


@pytest.mark.parametrize("name", ["pathfinder", "mixture_vi", "stochastic_svgd", "nuts"])
def test_a_sampler_that_cannot_be_shared_is_skipped(name):
    problem = Problem(wb.make_target("gaussian"), 32)
    with pytest.raises(Unsupported, match="runs on one device, as it"):
        drive(problem, wb.make_sampler(name), Budget(), 0, options=Options(devices=2))


def test_one_chain_is_not_shared():
    with pytest.raises(Unsupported, match="needs a chain for each device, and it has 1"):
        loop_of("mala", 8, 2, n_chains=1)


if __name__ == "__main__":
    jax.config.update("jax_platforms", "cpu")  # which can be split, where a single GPU cannot
    machine.provide_devices(DEVICES)
    jax.config.update("jax_disable_most_optimizations", True)
    with precision("float64"):
        print(json.dumps({name: [run(name, 1), run(name, DEVICES)] for name in CASES} | {"operations": operations()}))
