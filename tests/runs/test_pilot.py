"""Out of the box, whoever needs the pilot pays for it."""

import jax.numpy as jnp
import pytest

import wgfbench as wb
from wgfbench.runs import pilot

pytestmark = pytest.mark.usefixtures("quick_compilation")

PRICE = 2 * pilot.PARTICLES * pilot.STEPS


def curves(sampler, **keys):
    keys = {"n_particles": 20, "n_seeds": 1, "max_grad_evals": PRICE + 200, "metrics": ["mean_error"]} | keys
    runs = wb.sweep("gaussian", sampler, track="out_of_the_box", **{"target.cov": 0.25} | keys).runs
    return runs[runs.sampler != "iid"]


def test_a_default_step_is_measured_and_charged_although_the_target_states_its_curvature():
    runs = curves("ula")
    assert (runs.cost == PRICE + 20 * runs.step).all() and runs.step.max() == 10
    assert set(runs["sampler.step_size"]) == {0.2 / 4} and set(runs.track) == {"out_of_the_box"}


@pytest.mark.parametrize(("sampler", "keys"), [("aldi", {}), ("fuse_ula", {}), ("ula", {"sampler.step_size": 0.01})])
def test_a_step_that_does_not_depend_on_the_curvature_is_free(sampler, keys):
    runs = curves(sampler, max_grad_evals=200, **keys)
    assert (runs.cost == 20 * runs.step).all() and runs.step.max() == 10


def test_a_step_that_does_not_depend_on_the_curvature_needs_no_pilot_to_succeed():
    plateau = wb.targets.LogDensity(lambda x: -jnp.sum(jnp.maximum(jnp.abs(x) - 50, 0) ** 2), 2, reference="none")
    assert wb.run(plateau, "fuse_ula", 16, 5, metrics=[]).status == "ok"
    with pytest.raises(ValueError, match="No default step size"):
        wb.run(plateau, "ula", 16, 5, metrics=[])


def test_a_pilot_that_overspends_the_budget_leaves_no_score():
    runs = curves("ula", max_grad_evals=200)
    assert len(runs) == 1 and runs.cost.item() >= PRICE and runs.mean_error.isna().all()


def test_checkpoints_are_spread_over_what_the_pilot_leaves():
    assert curves("ula", max_grad_evals=PRICE + 20_000, n_checkpoints=4).step.tolist() == [1, 10, 100, 1000]


def test_a_schedule_runs_from_0_to_1_over_what_the_pilot_leaves():
    shares = []

    def watcher(target, x, rng, step_size=None):
        while True:
            shares.append(target.budget_spent)
            yield x + step_size * target.drift(x)

    assert curves(watcher).cost.max() == PRICE + 200
    assert shares == pytest.approx([step / 10 for step in range(10)], abs=1e-6)
