"""Known answers for chains' histories, NUTS and tempered SMC, and costs against real evaluations."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from scipy.stats import multivariate_normal

import wgfbench as wb
from wgfbench.core.streams import stream_key
from wgfbench.random import split
from wgfbench.runs.budget import Budget
from wgfbench.runs.driver import drive
from wgfbench.runs.problem import Problem
from wgfbench.samplers import Cost
from wgfbench.samplers.mcmc import MCMC
from wgfbench.targets import Target

pytestmark = pytest.mark.usefixtures("quick_compilation")


class Ticks(NamedTuple):
    x: jax.Array


class Clock(MCMC):
    """A chain's position is the step count and the chain's number."""

    def init(self, target, x, key):
        return Ticks(jnp.column_stack([jnp.zeros(len(x)), jnp.arange(len(x), dtype=float)])), Cost()

    def step(self, target, state, key):
        return Ticks(state.x.at[:, 0].add(1)), Cost()


def history(target, n, n_steps):
    return wb.run(target, Clock(n_chains=4, step_size=1), n, n_steps, metrics=[], n_checkpoints=1).particles


@pytest.mark.parametrize("n_steps", [1, 2, 7, 100, 128, 300, 1000, 20_000])
def test_history_spans_the_later_half(gaussian, n_steps):
    times, chains = history(gaussian, 256, n_steps).T
    assert n_steps / 2 < times.min() <= 0.72 * n_steps + 1
    assert times.max() >= 0.98 * n_steps
    assert len(set(times)) >= min(64, n_steps - n_steps // 2)
    assert np.bincount(chains.astype(int)).tolist() == [64] * 4


def test_history_fills_a_cloud_that_the_chains_do_not_divide(gaussian):
    assert len(np.unique(history(gaussian, 10, 500), axis=0)) == 10


def test_few_mala_chains_pay_for_themselves_alone(sample, gaussian, cov, assert_law):
    run = sample(gaussian, "mala", 2000, 10_000, n_chains=8)
    assert_law(run.particles, cov)
    assert run.curve.grad_evals.iloc[-1] == 8 * 10_001


def test_nuts_learns_the_scales(sample):
    """Without a mass matrix, a trajectory would take hundreds of leapfrog steps."""
    target = wb.make_target("gaussian", cov=[100.0, 0.001], start={"mean": 0, "sd": 0.1})
    early, late = (sample(target, "nuts", 256, n_steps, n_chains=4, warmup_steps=150) for n_steps in (300, 1300))
    assert (late.curve.grad_evals.iloc[-1] - early.curve.grad_evals.iloc[-1]) / (4 * 1000) < 7
    np.testing.assert_allclose(late.particles.var(0), [100, 0.001], rtol=0.3)


@pytest.mark.long_run
def test_tempering_weighs_modes_that_no_chain_crosses_and_finds_their_total_mass():
    settings = {"means": [-8.0, 8.0], "covariances": [0.2, 1.0], "start": {"mean": 0, "sd": 8}}
    problem = Problem(wb.make_target("mixture_1d", weights=[1.0, 4.0], **settings), 8000)
    trace = drive(problem, wb.make_sampler("tempered_smc"), Budget(25), 0, "float32")
    x, log_z = trace.particles[-1], trace.curve.log_z
    assert np.isnan(log_z[0])
    assert log_z[-1] == pytest.approx(problem.target.log_z(), abs=0.06)
    assert np.mean(x > 0) == pytest.approx(0.8, abs=0.03)
    np.testing.assert_allclose([x[x < 0].var(), x[x > 0].var()], [0.2, 1], rtol=0.12)


@pytest.mark.long_run
def test_each_stage_of_tempering_is_the_geometric_mean(gaussian, mean, cov):
    sampler, key = wb.make_sampler("tempered_smc"), stream_key("test")
    state, _ = sampler.init(gaussian, 3 * jax.random.normal(key, (20_000, 2)), key)
    step = jax.jit(lambda state, key: sampler.step(gaussian, state, key)[0])
    for step_key in split(key, 4):
        state = step(state, step_key)
    power, p = float(state.power), np.linalg.inv(cov)
    expected = np.linalg.inv((1 - power) * np.eye(2) / 9 + power * p)
    assert 0.1 < power < 0.9
    np.testing.assert_allclose(np.cov(state.x.T), expected, rtol=0.07)
    np.testing.assert_allclose(state.x.mean(0), power * expected @ p @ mean, atol=0.06)


def test_a_stage_keeps_the_effective_sample_size(gaussian, mean, cov):
    sampler, key = wb.make_sampler("tempered_smc", target_ess=0.6), stream_key("test")
    x = np.random.default_rng(0).standard_normal((500, 2))
    state, _ = jax.jit(lambda x: sampler.step(gaussian, sampler.init(gaussian, x, key)[0], key))(x)
    ratio = multivariate_normal.pdf(x, mean, cov) / multivariate_normal.pdf(x, x.mean(0), x.var(0))
    weights = ratio ** float(state.power)
    assert weights.mean() ** 2 / np.mean(weights**2) == pytest.approx(0.6, abs=1e-3)


EVALUATED = []


class Counting(Target):
    def log_density(self, x):
        return self.density_and_score(x)[0]

    def density_and_score(self, x):
        jax.debug.callback(lambda x: EVALUATED.append(len(x)), x)
        return -jnp.sum(x**4, axis=1) / 4, -(x**3)


@pytest.mark.parametrize("name", ["nuts", "tempered_smc", "sla", "jko", "birth_death", "underdamped"])
def test_measured_costs_are_exact(sample, name):
    settings = {} if name == "tempered_smc" else {"step_size": 0.1}
    target = Counting(2, reference="none")
    for _ in range(2):  # compiling evaluates too
        EVALUATED.clear()
        run = sample(target, name, 8, 4, **settings)
        jax.effects_barrier()
    assert run.curve.grad_evals.iloc[-1] == sum(EVALUATED[:-1])  # the last call checks the final cloud
