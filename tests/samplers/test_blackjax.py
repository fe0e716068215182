"""The samplers made of BlackJAX's parts, on a stiff and correlated Gaussian that lies far from the start."""

import blackjax
import jax
import jax.numpy as jnp
import numpy as np
import pytest
from blackjax.mcmc.metrics import LowRankInverseMassMatrix

import wgfbench as wb
from wgfbench.core.arrays import precision
from wgfbench.core.errors import InputError
from wgfbench.runs.budget import Budget
from wgfbench.runs.compiled_loop import CompiledLoop
from wgfbench.runs.driver import drive
from wgfbench.runs.problem import Problem
from wgfbench.samplers import BlackJAX

pytestmark = pytest.mark.usefixtures("quick_compilation")

N, DIM = 2000, 4
MEAN = np.array([30.0, -20.0, 5.0, 400.0])
ROOT = np.array([[0.01, 0, 0, 0], [1, 0.1, 0, 0], [0, 0.3, 0.3, 0], [0, 0, 50, 20]])


@pytest.fixture(scope="module")
def problem():
    return Problem(wb.make_target("gaussian", mean=MEAN.tolist(), cov=(ROOT @ ROOT.T).tolist()), N)


def assert_gaussian(trace):
    """To four standard errors of independent draws."""
    assert trace.status == "ok", trace.reason
    z = np.linalg.solve(ROOT, (trace.particles[-1] - MEAN).T)
    np.testing.assert_allclose(z.mean(1), 0, atol=4 / N**0.5)
    np.testing.assert_allclose(np.cov(z), np.eye(DIM), atol=4 * (2 / N) ** 0.5)


def warmup_cost(trace):
    """At the first checkpoint after warm-up."""
    return trace.curve.grad_evals[trace.curve.warming_up.index(False)]


def tunings(problem, sampler, seeds):
    """What the warm-ups of several runs found, stacked."""
    found = []
    for seed in seeds:
        loop = CompiledLoop(problem, sampler, problem.start(seed), seed)
        loop.begin()
        loop.advance(Budget(10_000).pace(1000, np.inf, 0))
        assert not loop.checkpoint().warming_up
        found.append(jax.tree.map(np.asarray, loop.carry.state.chains.tuning))
    return jax.tree.map(lambda *leaves: np.concatenate(leaves), *found)


@pytest.mark.parametrize("name", ["nuts", "mclmc", "adjusted_mclmc"])
def test_warm_up_ends_early_and_the_draws_are_right(problem, name):
    trace = drive(problem, wb.make_sampler(name), Budget(30_000, n_checkpoints=40), 0, "float32")
    assert_gaussian(trace)
    assert warmup_cost(trace) < 1000
    # Without the frame's stretches, an effective draw would take hundreds.
    assert trace.curve.grad_evals[-1] / trace.effective_draws < 15


@pytest.mark.parametrize("budget", [Budget(30, n_checkpoints=30), Budget(max_grad_evals=100, n_checkpoints=200)])
def test_warm_up_fits_a_short_budget(problem, budget):
    curve = drive(problem, wb.make_sampler("adjusted_mclmc"), budget, 0, "float32").curve
    spent = curve.step if budget.max_grad_evals is None else curve.grad_evals
    assert 0.4 <= spent[sum(curve.warming_up) - 1] / spent[-1] < 0.7
    assert curve.warming_up == sorted(curve.warming_up, reverse=True)


def test_mclmc_has_the_energy_error_asked_for_in_blackjax_itself(problem):
    def energy_variance(tuning, key):
        frame = tuning.frame
        mass = LowRankInverseMassMatrix(frame.scale, frame.axes, frame.stretch**2)
        kernel = blackjax.mclmc(
            lambda x: -jnp.sum((np.linalg.inv(ROOT) @ x) ** 2) / 2,
            2 * tuning.spread,
            tuning.step_size,
            inverse_mass_matrix=mass,
        )
        start = kernel.init(jnp.asarray(ROOT.sum(1)), key)
        _, info = jax.lax.scan(lambda state, key: kernel.step(key, state), start, jax.random.split(key, 2000))
        return jnp.mean(info.energy_change**2) / DIM

    with precision("float32"):
        found = tunings(problem, wb.make_sampler("mclmc", energy_variance=1e-3), range(31))
        variances = jax.jit(jax.vmap(energy_variance, (0, None)))(found, jax.random.key(0))
    assert np.median(variances) == pytest.approx(1e-3, rel=0.35)


@pytest.mark.long_run
def test_resampling_makes_pathfinders_gaussians_right(problem):
    """A single path's variances are out by factors of up to 5 here."""
    trace = drive(problem, wb.make_sampler("pathfinder", n_paths=100), Budget(120, stops=(100, 120)), 0, "float64")
    assert_gaussian(trace)
    assert len(np.unique(trace.particles[-1], axis=0)) == N
    spent, at_end = trace.curve.density_evals
    assert 100 * N < spent == at_end < 100 * (N + 5 * 100)


def test_a_yaml_file_adds_a_kernel_that_has_no_gradients(problem, folder):
    text = """
        _target_: wgfbench.samplers.BlackJAX
        kernel: normal_random_walk
        step_parameter: sigma
        target_acceptance: 0.3
        n_chains: 8
        vectorise: true
        warmup_steps: 2000
        """
    sampler = wb.make_sampler("walk", config_dir=folder("mine/sampler/walk.yaml", text).parents[1])
    init = MEAN + 0.02 * problem.start(0)  # from afar, a random walk strays so widely that it counts as diverged
    trace = drive(problem, sampler, Budget(12_000, stops=(2000, 2001, 2251, 12_000)), 0, "float32", init)
    assert_gaussian(trace)
    assert trace.curve.warming_up == [True, False, False, False]
    assert trace.curve.grad_evals[-1] == 8 * 2001
    assert trace.curve.density_evals[-1] == 8 * 12_001
    # The third cloud holds 250 successive draws of each chain, which are distinct where it accepted.
    assert len(np.unique(trace.particles[2], axis=0)) / N == pytest.approx(0.3, abs=0.04)


def test_without_warm_up_the_kernel_is_blackjaxs_own(problem):
    target, key = problem.target, jax.random.key(0)
    settings = {"num_integration_steps": 3, "inverse_mass_matrix": [1e-4, 1e-2, 0.1, 1]}
    sampler = BlackJAX("hmc", settings, step_size=0.02, warmup_steps=0)
    with precision("float32"):
        kernel = blackjax.hmc(lambda x: target.log_density(x[None])[0], 0.02, jnp.array([1e-4, 1e-2, 0.1, 1]), 3)
        x = jnp.asarray(MEAN + ROOT.sum(1))
        ours = jax.jit(lambda: sampler.step(target, sampler.init(target, x[None], key)[0], key)[0].x[0])()
        theirs = jax.jit(lambda: kernel.step(jax.random.fold_in(key, 0), kernel.init(x))[0].position)()
    assert np.all(theirs != x)
    np.testing.assert_allclose(ours, theirs, rtol=1e-6)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"kernel": "nutz"}, "Did you mean 'nuts'"),
        ({"kernel": "sgld"}, "Unknown BlackJAX kernel"),
        ({"kernel": "hmc"}, "num_integration_steps"),
        ({"kernel": "slice_sampling"}, "step_parameter"),
        ({"kernel": "mala", "parameters": {"step_size": 0.1}}, "sampler's step_size"),
        ({"kernel": "mala", "parameters": 3}, "keywords"),
        ({"kernel": "mala", "warmup_steps": -1}, "warmup_steps"),
    ],
)
def test_bad_settings_are_named(settings, message):
    with pytest.raises(InputError, match=message):
        BlackJAX(**settings)


def test_microcanonical_samplers_skip_one_dimension():
    run = wb.run(wb.make_target("mixture_1d"), wb.make_sampler("mclmc"), metrics=[])
    assert (run.status, "2 dimensions" in run.reason) == ("skipped", True)
