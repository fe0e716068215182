from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import wgfbench as wb
from wgfbench.core.files import read_arrays
from wgfbench.runs import pilot
from wgfbench.store.records import Store

# Importing it closes other loggers' streams, which inside a test are pytest's own.
pytest.importorskip("submitit")

LINE = (
    "-m -cd mine target=mine sampler=ula,mala n_particles=32 n_steps=20 n_checkpoints=2 n_seeds=2 metrics=[sliced_w2]"
)
TARGET = """
    import jax.numpy as jnp
    import numpy as np
    import wgfbench as wb
    from wgfbench.runs import pilot as module

    pilot = module.pilot

    def logged(target):
        with open("pilots.txt", "a") as file:
            file.write("x")
        return pilot(target)

    module.pilot = logged

    def make(width):
        draws = width * np.random.default_rng(0).normal(size=(128, 1))
        return wb.targets.LogDensity(lambda x: -jnp.sum((x / width) ** 2) / 2, 1, reference=draws)
"""


@pytest.fixture(autouse=True)
def quick_workers(quick_compilation, monkeypatch):
    monkeypatch.setenv("JAX_DISABLE_MOST_OPTIMIZATIONS", "1")


@pytest.fixture
def mine(folder, monkeypatch):
    """Makes the user's target."""
    monkeypatch.setattr(pilot, "pilot", pilot.pilot)
    folder("mine/launched.py", TARGET)
    return lambda width: folder("mine/target/mine.yaml", f"_target_: launched.make\nwidth: {width}")


@pytest.mark.parametrize(
    ("launcher", "plugin", "width"), [("cores", "joblib", 2.0), ("submitit_local", "submitit", 3.0)]
)
def test_a_launcher_gives_the_serial_results(afresh, mine, launcher, plugin, width):
    pytest.importorskip(f"hydra_plugins.hydra_{plugin}_launcher")
    mine(width)
    workers = "hydra.launcher.n_jobs=2 hydra.sweeper.max_batch_size=2" if launcher == "cores" else ""
    result = afresh(f"{LINE} hydra/launcher={launcher} {workers} out=parallel")
    assert result.status == 0 and result.out.count("Report:") == 1 and "seconds†" in result.out, result
    assert afresh(f"{LINE} out=serial").status == 0
    parallel, serial = wb.load("parallel"), wb.load("serial")
    columns = ["method", "seed", "step", "sliced_w2"]
    pd.testing.assert_frame_equal(parallel[columns], serial[columns], check_exact=True)
    assert parallel["side_by_side"].all() and not serial["side_by_side"].any()
    # Pilots and references go through one locked cache.
    assert Path("pilots.txt").read_text() == "x"


def test_two_processes_make_one_run_under_a_budget_of_seconds(cli):
    """Their clocks differ, so they would part ways if each decided for itself how far to step."""
    pytest.importorskip("hydra_plugins.hydra_submitit_launcher")
    keys = "target=gaussian n_particles=21 n_checkpoints=3 n_seeds=2 metrics=[]"
    svgd = "sampler=svgd sampler.optimizer=sgd sampler.bandwidth=1 precision=float64 max_seconds=0.3"
    team = "devices=4 hydra/launcher=submitit_local hydra.launcher.tasks_per_node=2"
    assert cli(f"{keys} sampler=iid out=two").status == 0  # which spares a third process
    assert cli(f"{keys} {svgd} {team} out=two").status == 0
    records = [record for record in Store("two").records() if record.sampler == "svgd"]
    assert sorted(record.seed for record in records) == [0, 1]
    target, sampler = wb.make_target("gaussian"), wb.make_sampler("svgd", optimizer="sgd", bandwidth=1)
    for record in records:
        steps = record.curve.step[-1]
        alone = wb.run(target, sampler, 21, steps, seed=record.seed, metrics=[], precision="float64")
        assert record.curve.seconds[-1] >= 0.3 and record.curve.grad_evals[-1] == 21 * steps > 0
        np.testing.assert_allclose(read_arrays(record.path)["particles"][-1], alone.particles, atol=1e-8)
