"""Runs that must not pass for sound ones, and what a user is told."""

import jax.numpy as jnp
import numpy as np
import pytest

import wgfbench as wb
from wgfbench.core.errors import InputError
from wgfbench.runs.problem import Problem
from wgfbench.samplers import Cost, Sampler

pytestmark = pytest.mark.usefixtures("quick_compilation")

GAUSSIAN = wb.make_target("gaussian")


def density(fn, **keys):
    return wb.targets.LogDensity(lambda x: fn(x[0]), 1, reference="none", **keys)


@pytest.mark.parametrize(("name", "status"), [("ula", "diverged"), ("svgd", "diverged"), ("mala", "ok")])
def test_particles_at_zero_density(name, status):
    half = density(lambda x: jnp.where(x > 0, -(x**2) / 2, -jnp.inf), start={"mean": 1, "sd": 0.1})
    run = wb.run(half, wb.make_sampler(name, step_size=0.1), 64, 200, metrics=[], precision="float32")
    outside = 100 * np.mean(run.particles <= 0)
    assert run.status == status and (outside > 0) == (f"{outside:.3g}% of the particles" in run.reason)


def test_a_particle_frozen_by_a_gradient_that_is_not_a_number():
    target = density(lambda x: -(x**2) / 2 + jnp.where(x > 0, jnp.sqrt(x), 0))
    run = wb.run(target, wb.make_sampler("mala", step_size=0.1), init=[-1, 1, 2, 3], metrics=[], precision="float32")
    assert (run.status, run.reason) == ("diverged", "25% of the particles ended where the gradient is not finite")


class Solved(wb.targets.Target):
    solves_can_fail = True

    def log_density(self, x):
        return jnp.where(x[:, 0] < 1.5, -(x[:, 0] ** 2) / 2, jnp.nan)


@pytest.mark.parametrize("name", ["mala", "nuts"])
def test_failed_solves_that_a_chain_rejects(name):
    target = Solved(1, start={"sd": 0.1}, reference="none")
    run = wb.run(target, wb.make_sampler(name, step_size=0.5), 16, 200, metrics=[], precision="float32")
    assert run.status == "diverged" and "of the model's solves failed" in run.reason
    assert wb.make_target("lotka_volterra").solves_can_fail


@pytest.mark.long_run
def test_auto_takes_float64_where_rounding_would_matter():
    mala = wb.make_sampler("mala")
    offset = wb.run(density(lambda x: -(x**2) / 2 - 1e8), mala, 2000, 300, metrics=[])
    far = wb.run(wb.make_target("gaussian", mean=1e7, dim=1), mala, 2000, 300, metrics=[], init=np.full(2000, 1e7))
    assert [run.particles.var() for run in (offset, far)] == pytest.approx([1, 1], abs=0.12)
    plain = wb.run(GAUSSIAN, mala, metrics=[])
    assert [run.curve.precision[0] for run in (offset, far, plain)] == ["float64", "float64", "float32"]


def test_auto_takes_float64_where_a_short_step_would_be_rounded_away():
    assert Problem(wb.make_target("gaussian", mean=[3000, 0], cov=[1, 1e-4]), 8).precision == "float64"


def test_a_given_step_needs_no_pilot(caplog):
    flat = density(lambda x: 0 * x)
    run = wb.run(flat, wb.make_sampler("ula", step_size=0.1), 16, 5)
    assert run.status == "ok" and "ksd lacks values" in caplog.text and "step_size" not in caplog.text
    with pytest.raises(InputError, match=r"give sampler\.step_size"):
        wb.run(flat, wb.make_sampler("ula"), 16, 5)


@pytest.mark.parametrize("budget", [{"n_steps": 40}, {"max_grad_evals": 1500}])
def test_nuts_leaves_part_of_any_budget_for_draws_and_scores_only_those(budget):
    target = wb.make_target("gaussian", cov=np.eye(2))  # as a matrix, it shares its program with the samplers' contract
    curve = wb.run(target, wb.make_sampler("nuts"), 32, metrics=["mean_error"], **budget).curve
    assert np.isnan(curve.mean_error[0]) and curve.mean_error.iloc[-1] < 0.8


class Clock(Sampler):
    """Two chains whose position is the step count. The first ten steps are warm-up."""

    def chains(self, n_particles):
        return 2

    def init(self, target, x, key):
        return 0 * x, Cost()

    def step(self, target, x, key):
        return x + 1, Cost()

    def warming_up(self, x):
        return x[0, 0] <= 10

    def log_z(self, x):
        return x[0, 0]


class Normalised(wb.targets.Target):
    def log_density(self, x):
        return -(x[:, 0] ** 2) / 2

    def log_z(self):
        return 0.25


def test_warm_up_draws_are_in_no_cloud_and_log_z_is_scored():
    target = Normalised(1, reference=np.linspace(-2, 2, 64))
    run = wb.run(target, Clock(step_size=1), 20, 20, metrics=["log_z_error"], n_checkpoints=3)
    assert sorted(run.particles[:, 0]) == sorted([*range(11, 21)] * 2)
    np.testing.assert_array_equal(run.curve.log_z_error, [np.nan, np.nan, 19.75])


class Faulty(wb.metrics.Metric):
    def score(self, cloud, reference):
        return 1 / 0


class InJax(wb.metrics.Metric):
    def score(self, cloud, reference):
        return jnp.asarray(1.0) + 1e-12 - 1


def test_a_missing_column_has_a_reason_and_costs_no_other(caplog):
    metrics = {"faulty": Faulty(), "fine": InJax(), "test_mse": "test_mse"}
    run = wb.run(GAUSSIAN, wb.make_sampler("ula"), n_steps=1, metrics=metrics)
    assert run.status == "ok" and run.curve["fine"][0] == pytest.approx(1e-12, rel=1e-3, abs=0)
    assert "faulty lacks values: ZeroDivisionError" in run.notes[0] and "does not apply" in run.notes[1]
    assert all(note in caplog.text for note in run.notes)
    bare = wb.run(wb.make_target("gaussian", reference="none"), wb.make_sampler("ula"), n_steps=1, metrics=["mmd"])
    assert "No reference: this target is set to have no reference." in bare.notes
