"""Annealing wraps any sampler, and leaves nothing of a hot target in what is scored."""

from typing import NamedTuple

import jax.numpy as jnp
import numpy as np
import pandas as pd
import pytest

import wgfbench as wb
from wgfbench.core.errors import InputError
from wgfbench.runs.budget import Budget
from wgfbench.runs.driver import Options, drive
from wgfbench.runs.problem import Problem
from wgfbench.samplers import Cost, NumpySampler, Sampler
from wgfbench.targets import LogDensity, Target

pytestmark = pytest.mark.usefixtures("quick_compilation")

POWERS = np.geomspace(0.01, 1, 9)


def anneal(target, sampler, n, n_steps, n_checkpoints=1):
    trace = drive(
        Problem(target, n), sampler, Budget(n_steps, n_checkpoints=n_checkpoints), 0, options=Options(anneal=True)
    )
    assert trace.status == "ok", trace.reason
    return trace


class Slope(Target):
    """Its drift is 1, so a sampler reads β off it."""

    def drift(self, x, key):
        return jnp.ones_like(x)

    def log_density(self, x):
        return x[:, 0]


class Reading(NamedTuple):
    x: object
    cached: object
    key: object
    time: object


class Thermometer(Sampler):
    """One chain, whose position is the β that `init` saw, the β of this step and the budget's share."""

    follows_flow = True

    def init(self, target, x, key):
        return Reading(x, target.drift(x, key)[0, 0], key, 0.0), Cost(kernel_evals=1)

    def step(self, target, state, key):
        power = target.log_density(jnp.ones_like(state.x))[0]
        x = jnp.array([[state.cached, power, target.budget_spent]])
        return state._replace(x=x, time=state.time + 0.5), Cost(flow_time=1)

    def chains(self, n_particles):
        return 1

    def log_z(self, state):
        return state.cached


class WarmThermometer(Thermometer):
    def warming_up(self, state):
        return state.x[0, 2] < 0.25


@pytest.mark.parametrize(("kind", "first_kept"), [(Thermometer, 0.5), (WarmThermometer, 0.25)])
def test_chains_keep_only_draws_from_the_target_itself(kind, first_kept):
    trace = anneal(Slope(3, reference="none"), kind(step_size=1.0), 64, 128, n_checkpoints=8)
    cached, power, spent = trace.particles[-1].T
    assert (cached == 1).all() and (power == 1).all()
    assert (spent.min(), spent.max()) == (first_kept, 63 / 64)
    assert all(hot for hot, step in zip(trace.curve.warming_up, trace.curve.step, strict=True) if step <= 64)
    assert (trace.curve.log_z, trace.curve.flow_time) == (None, None)
    # Each of the nine stages pays for its `init`.
    assert (trace.curve.grad_evals[-1], trace.curve.kernel_evals[-1]) == (9, 9)


def test_a_sampler_that_stops_spending_pays_for_each_stage_once():
    class Solver(Sampler):
        def init(self, target, x, key):
            return target.drift(x, key), Cost()

        def step(self, target, state, key):
            return state, Cost()

    problem, budget = Problem(Slope(1, reference="none"), 4), Budget(160, max_grad_evals=4000)
    trace = drive(problem, Solver(step_size=1.0), budget, 0, options=Options(anneal=True))
    powers = trace.particles[:, 0, 0]
    assert (np.diff(powers) >= 0).all()
    assert (powers[-1], trace.curve.grad_evals[-1]) == (1, 4 * len(POWERS))


def test_a_numpy_sampler_meets_the_same_schedule():
    seen = []

    class Recorder(NumpySampler):
        def update(self, target, x, rng):
            seen.append([target.drift(x)[0, 0], target.log_density(np.ones_like(x))[0]])
            return x

    anneal(Slope(1, reference="none"), Recorder(step_size=1.0), 4, 32)
    np.testing.assert_allclose(np.transpose(seen), [np.repeat(POWERS, [2] * 8 + [16])] * 2, rtol=1e-6)


@pytest.mark.long_run
def test_a_cached_density_does_not_freeze_a_chain():
    """Each rise of β lowers this log density by 8 or more, which no proposal could make up."""
    target = LogDensity(lambda x: -1000 - jnp.sum(x**2) / 2, dim=1, reference="none")
    x = anneal(target, wb.make_sampler("mala", step_size=1.0), 4000, 400).particles[-1]
    assert x.var() == pytest.approx(1, abs=0.09)


@pytest.mark.long_run
def test_it_crosses_a_barrier_that_stops_the_plain_method(sample):
    target = wb.make_target("mixture_1d", means=[-6.0, 6.0], weights=[1.0, 1.0], start={"mean": -6, "sd": 1})
    assert np.mean(sample(target, "svgd", 128, 1000).particles > 0) < 0.02
    trace = anneal(target, wb.make_sampler("svgd"), 128, 1000)
    assert np.mean(trace.particles[-1] > 0) == pytest.approx(0.5, abs=0.18)
    assert trace.curve.warming_up is None


@pytest.mark.long_run
def test_a_mean_field_target_is_tempered_and_then_solved():
    class Attracting(Target):
        """Its minimiser at β is N(0, 1/4β)."""

        def drift(self, x, key):
            return -x - 3 * (x - x.mean(0))

    sampler, target = wb.make_sampler("ula", step_size=0.02), Attracting(1, reference="none")
    problem = Problem(target, 4000)
    trace = drive(problem, sampler, Budget(1600, stops=(700, 1600)), 0, options=Options(anneal=True))
    np.testing.assert_allclose(trace.particles[-2:].var(axis=1)[:, 0], 1 / 4 / POWERS[[6, 8]], rtol=0.12)


def test_exact_draws_cannot_be_annealed(gaussian):
    run = wb.run(gaussian, wb.make_sampler("mmd_flow"), anneal=True)
    assert (run.status, run.reason) == ("skipped", "needs exact draws, which an annealed target lacks")


def test_a_users_step_is_traced_again_when_its_global_changes():
    shift = [1.0]

    class Shifter(Sampler):
        def step(self, target, state, key):
            return state + shift[0], Cost()

    target = Slope(1, start={"mean": 0, "sd": 0}, reference="none")
    for shift[0] in (1.0, 2.0):
        assert anneal(target, Shifter(step_size=1.0), 2, 3).particles[-1, 0, 0] == 3 * shift[0]


def test_it_is_a_setting_of_the_row(cli):
    done = cli("-m target=gaussian target.dim=1 anneal=false,true n_steps=4 n_seeds=1 metrics=[mean_error]")
    assert done.status == 0, done.err
    summary = pd.read_csv("results/local/summary.csv").set_index("method")
    assert sorted(summary.index) == ["iid", "ula", "ula (anneal=True)"]
    # A hot target pulls the start in more slowly.
    assert summary.loc["ula (anneal=True)", "mean_error"] > 1.1 * summary.loc["ula", "mean_error"]
    with pytest.raises(InputError, match="anneal must be true or false"):
        wb.run(wb.make_target("gaussian"), wb.make_sampler("ula"), anneal="yes")


def test_an_annealed_run_keeps_its_usual_kernel_after_a_warm_up():
    """A kernel as wide as the cloud cannot give the melted cloud its shape back."""
    run = wb.run("banana", "svgd", precondition=True, anneal=True, n_checkpoints=1, metrics=["error"])
    assert run.curve.error.iloc[-1] < 2
