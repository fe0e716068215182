import re

import jax
import numpy as np
import pytest
from scipy import stats

import wgfbench as wb
from wgfbench.core.arrays import bound
from wgfbench.core.errors import Unsupported
from wgfbench.core.streams import stream_key
from wgfbench.core.target import Start
from wgfbench.references.agreement import compare
from wgfbench.references.clouds import cloud_draws
from wgfbench.references.profiles import profilers
from wgfbench.references.proposal import fit_proposal
from wgfbench.references.reference import build_reference
from wgfbench.references.repulsion import FeatureRepulsion, PathRepulsion


@pytest.fixture(scope="module")
def location():
    target = wb.make_target("gaussian_location", n_observations=100)
    return target, build_reference(target, "location", 256).x


def path_kernel(paths):
    return np.exp(-np.sum((paths[:, None] - paths) ** 2, axis=3) / 2).mean(axis=2)


def test_clouds_give_the_minimiser_that_the_grid_does(location):
    target, exact = location
    certificate, draws = cloud_draws(target, 4096)
    assert not certificate["failure"] and draws["held_out"].shape == exact.shape
    levels, x = [0.05, 0.25, 0.5, 0.75, 0.95], np.vstack([draws["reference"], draws["held_out"]])
    np.testing.assert_allclose(np.quantile(x, levels), np.quantile(exact, levels), atol=0.05)


def test_a_simulator_in_three_dimensions_gets_the_minimiser_by_default(location, monkeypatch):
    """The data see one direction, along which this is the location model. Across it the prior remains."""
    monkeypatch.setattr("wgfbench.references.reference.MIN_SIZE", 2048)
    (target, exact), axes = location, np.linalg.qr(np.random.default_rng(0).normal(size=(3, 3))).Q

    def simulate(key, theta):
        return theta @ axes[:, 0] + jax.random.normal(key)

    simulator = wb.targets.Simulator(simulate, 3, target.data, prior_sd=2.0, length_scale=1.0)
    reference = build_reference(simulator, "three dimensions", 256)
    held_out = reference.fresh(np.random.default_rng(0), 2048)
    assert reference.x.shape == (2048, 3) and not np.isin(held_out, reference.x).any()
    for along, *across in ((reference.x @ axes).T, (held_out @ axes).T):
        assert stats.ks_2samp(along, exact[:, 0]).statistic < 0.04
        assert stats.iqr(along) == pytest.approx(stats.iqr(exact), rel=0.08)  # its tails make a deviation noisy
        assert max(stats.kstest(column, stats.norm(0, 2).cdf).statistic for column in across) < 0.04


@pytest.mark.parametrize("name", ["gaussian_location", "lotka_volterra"])
def test_the_drift_is_the_gradient_of_the_clouds_density(name, quick_compilation):
    target, rng = wb.make_target(name), np.random.default_rng(0)
    x, direction = target.start.draw(rng, 3), 1e-6 * rng.normal(size=(3, target.dim))
    profiler = profilers(target, 4096, rng)(x, target.beta)

    def log_density(x):
        attraction, paths = profiler.evaluate(x)
        energy = profiler.height * np.triu(path_kernel(paths), 1).sum() / 2 - attraction.sum()
        return -target.beta * energy - np.sum(((x - target.prior_mean) / target.prior_sd) ** 2) / 2

    drift = bound(target, "drift")(x, stream_key("sampler"))
    assert log_density(x + direction) - log_density(x - direction) == pytest.approx(
        2 * np.vdot(drift, direction), rel=1e-4
    )


@pytest.mark.parametrize(
    ("kind", "shape", "kernel"), [(FeatureRepulsion, (5,), lambda f: f @ f.T), (PathRepulsion, (3, 2), path_kernel)]
)
def test_moves_in_turn_see_each_pair_once_and_the_moves_before(kind, shape, kernel):
    rng = np.random.default_rng(0)
    cloud = rng.normal(size=(12, *shape))
    repulsion = kind(cloud.copy())
    for _ in range(10):
        proposed, allowances, expected = rng.normal(size=cloud.shape), rng.normal(size=12), []
        for i, allowance in enumerate(allowances):
            trial = np.concatenate([cloud[:i], proposed[i : i + 1], cloud[i + 1 :]])
            expected.append(np.triu(kernel(trial) - kernel(cloud), 1).sum() < allowance)
            cloud = trial if expected[-1] else cloud
        assert repulsion.move_in_turn(proposed, allowances).tolist() == expected


def test_metropolis_moves_from_a_poor_proposal_leave_the_target_unchanged():
    rng = np.random.default_rng(0)
    proposal = fit_proposal(rng.exponential(size=(200, 2)), Start(np.zeros(2), np.full(2, 2.0)), rng)
    x = rng.normal(size=(4000, 2))
    for _ in range(20):
        y = proposal.moved(x, rng)
        gain = np.sum(x**2 - y**2, axis=1) / 2 + proposal.log_density(x) - proposal.log_density(y)
        x = np.where((np.log(rng.random(len(x))) < gain)[:, None], y, x)
    assert max(stats.kstest(column, "norm").statistic for column in x.T) < 0.03


@pytest.mark.parametrize(
    ("spoil", "failure"),
    [
        (lambda path: path, "^$"),
        (lambda path: path[:1].repeat(len(path), axis=0), "^ESS"),
        (lambda path: path + np.linspace(-0.2, 0.2, len(path))[:, None, None], "^earlier and later"),
        (lambda path: path + np.array([0, 0.1]), "^the two clouds"),
        (lambda path: path * [1, 1.2], "^the two clouds"),
    ],
)
def test_the_gate_sees_a_cloud_that_is_frozen_moving_or_different_in_a_thin_direction(spoil, failure):
    rng, root = np.random.default_rng(0), np.array([[1, 1], [-0.01, 0.01]])
    first, second = spoil(rng.normal(size=(8, 2048, 2))) @ root, rng.normal(size=(16, 1024, 2)) @ root
    assert re.search(failure, compare(first, second, lambda x: x[:, 0]).figures()["failure"])


def test_a_dear_reference_waits_to_be_asked_for():
    many_data = wb.targets.Simulator(lambda key, theta: theta[0] + jax.random.normal(key), 1, np.arange(7000.0))
    for target in (wb.make_target("erk"), many_data):
        with pytest.raises(Unsupported, match=r"target\.reference=long"):
            build_reference(target, "dear", 256)


@pytest.mark.parametrize(("outputs", "is_refused"), [(1, False), (8, True)])
def test_landmarks_that_miss_much_of_the_kernel_fail_the_gate(outputs, is_refused, quick_compilation):
    rng = np.random.default_rng(0)

    def simulate(key, theta):
        return theta[0] + jax.random.normal(key, (outputs,))

    target = wb.targets.Simulator(simulate, 1, rng.normal(size=(200, outputs)), length_scale=1.0)
    figures = dict(profilers(target, 4096, rng)(rng.normal(size=(2048, 1)), target.beta).figures)
    agreed = compare(rng.normal(size=(8, 2048, 1)), rng.normal(size=(16, 1024, 1)), lambda x: x[:, 0])
    assert ("landmarks miss" in agreed.figures(figures["unexplained"])["failure"]) == is_refused
