from types import SimpleNamespace
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

import wgfbench as wb
from wgfbench.runs import driver, stepper
from wgfbench.runs.budget import Budget
from wgfbench.runs.problem import Problem
from wgfbench.samplers import Cost, Sampler

pytestmark = pytest.mark.usefixtures("quick_compilation")

GAUSSIAN = wb.make_target("gaussian")


def test_a_finite_blow_up_is_a_divergence_and_is_not_scored():
    run = wb.run(GAUSSIAN, wb.make_sampler("ula", step_size=2.1), n_steps=200)
    assert run.status == "diverged" and np.isfinite(run.particles).all()
    assert run.curve["mmd"].isna().tolist() == [False] * (len(run.curve) - 1) + [True]


class Excursion(Sampler):
    def step(self, target, x, key):
        return jnp.where(x > 1e5, 0, 1e6), Cost()


def test_divergence_between_checkpoints_counts():
    assert wb.run(GAUSSIAN, Excursion(), n_steps=2, n_checkpoints=1, metrics=[]).status == "diverged"


def test_a_far_or_wide_target_is_no_divergence():
    run = wb.run(wb.make_target("gaussian", mean=1e6, cov=1e8), wb.make_sampler("ula"), metrics=["mmd"])
    assert run.status == "ok" and run.curve["mmd"].iloc[-1] < 0.1


@pytest.mark.long_run
def test_counts_stay_exact_past_float32():
    run = wb.run(GAUSSIAN, wb.make_sampler("ula"), n_particles=257, n_steps=70_001, metrics=[])
    assert run.curve["grad_evals"].iloc[-1] == 257 * 70_001


def test_runs_matched_on_cost():
    run = wb.run(GAUSSIAN, wb.make_sampler("mala"), 100, max_grad_evals=5000, metrics=[])
    assert run.curve[["step", "grad_evals"]].iloc[-1].tolist() == [49, 5000]
    assert run.curve["step"].is_unique
    timed = wb.run(GAUSSIAN, wb.make_sampler("mala"), 100, n_steps=1, max_seconds=0.05, metrics=[]).curve
    assert timed["seconds"].iloc[-1] >= 0.05 and timed["step"].iloc[-1] > 1


def test_checkpoints_are_log_spaced_and_end_at_the_budget():
    assert [mark.step for mark in Budget(1000, n_checkpoints=4).marks()] == [1, 10, 100, 1000]
    assert [mark.step for mark in Budget(3).marks()] == [1, 2, 3]
    assert [mark.step for mark in Budget(50, n_checkpoints=1).marks()] == [50]


def test_seeds_checkpoints_and_step_sizes_share_a_compilation_and_edited_globals_do_not():
    factor = [1.0]

    class Shrink(Sampler):
        def step(self, target, x, key):
            return x * self.step_size * factor[0], Cost()

    def run(step_size, n_steps, seed):
        return wb.run(GAUSSIAN, Shrink(step_size=step_size), n_steps=n_steps, seed=seed, init=[[1, 2]], metrics=[])

    runs = [run(0.5, 1, 0), run(0.9, 10, 1), run(1, 20, 2)]
    assert len({one.curve["compile_seconds"][0] for one in runs}) == 1
    factor[0] = 3.0
    np.testing.assert_array_equal(run(0.5, 1, 0).particles, [[1.5, 3]])


def run_calling(callback):
    class Calling(Sampler):
        def step(self, target, x, key):
            jax.debug.callback(callback)
            return x, Cost()

    return wb.run(GAUSSIAN, Calling(), n_steps=3, metrics=[])


def test_what_only_the_first_step_costs_is_charged_to_compiling(monkeypatch):
    calls = []
    # Each step takes a second on this clock, and the very first a hundred more.
    clock = SimpleNamespace(perf_counter=lambda: next(ticks) * 1e-9 + len(calls) + 100 * bool(calls))
    ticks = iter(range(10**6))
    monkeypatch.setattr(driver, "time", clock)
    monkeypatch.setattr(stepper, "time", clock)
    curve = run_calling(lambda: calls.append(1)).curve
    assert curve["seconds"].round().tolist() == [1, 2, 3]
    assert round(curve["compile_seconds"][0]) == 101


def test_blas_has_one_thread_in_a_compiled_run_and_its_own_afterwards():
    def threads():
        return {pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"}

    seen = set()
    with threadpool_limits(2, "blas"):
        before = threads()
        run_calling(lambda: seen.update(threads()))
        assert seen == {1} and threads() == before


def test_all_samplers_share_a_start_that_is_not_the_reference():
    starts = [wb.run(GAUSSIAN, wb.make_sampler(name), n_steps=0, metrics=[]).particles for name in ("ula", "svgd")]
    np.testing.assert_array_equal(*starts)
    problem = Problem(GAUSSIAN, 256)
    for other in (problem.reference[:256], problem.iid(0), problem.start(1)):
        assert abs(np.corrcoef(starts[0].ravel(), other.ravel())[0, 1]) < 0.2


class Weighted(NamedTuple):
    x: jax.Array
    log_weights: jax.Array


class Importance(Sampler):
    def step(self, target, state, key):
        return state, Cost()

    def init(self, target, x, key):
        x = 2 * jax.random.normal(key, x.shape)
        return Weighted(x, target.log_density(x) + jnp.sum(x**2, axis=1) / 8), Cost()

    def weights(self, state):
        return jnp.exp(state.log_weights)


@pytest.mark.long_run
def test_every_metric_uses_the_weights():
    run = wb.run(GAUSSIAN, Importance(), 1000, 1)
    last = run.curve.iloc[-1]
    assert run.weights.sum() == pytest.approx(1)
    assert last["variance_ratio"] == pytest.approx(1, abs=0.1)
    assert max(last["w2"], last["sliced_w2"], last["ksd"]) < 0.3 and last["mmd"] < 0.07
