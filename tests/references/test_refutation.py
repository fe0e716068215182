import re

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax.scipy.special import logsumexp
from scipy.signal import lfilter

import wgfbench as wb
from wgfbench.references.coverage import Coverage
from wgfbench.references.reference import build_reference, refutation


def with_draws(density, draws):
    target = wb.targets.LogDensity(density, dim=draws.shape[1], reference=draws)
    reference = build_reference(target, "", 256)
    return lambda x, weights=None: refutation(reference, target, x, weights)


def two_modes(share, centre, sd=1.0):
    def density(x):
        far = np.log(share) - len(x) * np.log(sd) - jnp.sum(((x - centre) / sd) ** 2) / 2
        return jnp.logaddexp(np.log(1 - share) - x @ x / 2, far)

    return density


@pytest.mark.parametrize(("dim", "share", "sd"), [(2, 0.5, 1.0), (2, 0.2, 0.1), (10, 0.3, 2.0), (200, 0.5, 1.0)])
def test_a_cloud_in_a_missing_mode_refutes_and_says_how_much_is_missing(dim, share, sd):
    rng, centre = np.random.default_rng(0), np.where(np.arange(dim) < 2, 15.0, 0)
    refute = with_draws(two_modes(share, centre, sd), rng.normal(size=(4096, dim)))
    cloud = rng.normal(size=(256, dim))
    assert refute(cloud) == ""
    cloud[:20] = centre + sd * cloud[:20]
    assert int(re.search(r"lacks about (\d+)%", refute(cloud))[1]) == pytest.approx(100 * share, abs=2)
    assert refute(cloud, np.arange(256) >= 20) == ""


def test_a_cloud_in_a_tall_but_negligible_optimum_refutes_nothing():
    rng = np.random.default_rng(0)
    refute = with_draws(two_modes(1e-3, 15.0, 1e-3), rng.normal(size=(4096, 2)))
    assert refute(15 + 1e-3 * rng.normal(size=(256, 2))) == ""


@pytest.mark.parametrize("size", [32, 8192])
@pytest.mark.parametrize("dim", [2, 10])
def test_bad_clouds_on_a_funnel_refute_nothing(dim, size):
    rng = np.random.default_rng(0)

    def draws(v):
        return np.column_stack([v, np.exp(v / 2)[:, None] * rng.normal(size=(len(v), dim - 1))])

    def density(x):
        return -(x[0] ** 2) / 18 - (dim - 1) * x[0] / 2 - x[1:] @ x[1:] / 2 * jnp.exp(-x[0])

    refute, noise = with_draws(density, draws(3 * rng.normal(size=size))), rng.normal(size=(256, dim))
    clouds = [draws(v + 0.5 * noise[:, 0]) for v in (-40, -15, -9, 6, 9, 12, 20)]
    clouds += [sd * noise + shift for sd in (0, 1e-9, 1, 5, 100, 1e200) for shift in (0, 12)]
    clouds += [draws(6 * noise[:, 0]), np.full((4, dim), np.nan), noise[:1] + 30]
    assert [refute(cloud) for cloud in clouds] == [""] * len(clouds)


def test_an_exact_reference_is_never_refuted():
    target = wb.make_target("mixture")
    reference = build_reference(target, "", 256)
    assert refutation(reference, target, reference.x[:256] + 15, np.full(256, 1 / 256)) == ""


def test_right_draws_of_a_slow_chain_are_not_refuted():
    rng, correlation = np.random.default_rng(0), 0.97
    chain = lfilter([np.sqrt(1 - correlation**2)], [1, -correlation], rng.normal(size=(8492, 10)), axis=0)[300:]
    target = wb.targets.LogDensity(lambda x: -x @ x / 2, 10, reference=chain)
    reference = build_reference(target, "", 256)
    assert [refutation(reference, target, rng.normal(size=(256, 10)), None) for _ in range(10)] == [""] * 10


@pytest.mark.parametrize(("share", "refuted"), [(0.3, True), (0.03, False)])
def test_many_light_modes_add_up_and_count_once(share, refuted):
    rng, angles = np.random.default_rng(0), np.arange(20) * np.pi / 10
    centres = 30 * np.column_stack([np.cos(angles), np.sin(angles)])

    def density(x):
        light = np.log(share / 20 / 0.5**2) - jnp.sum(((x - centres) / 0.5) ** 2, axis=1) / 2
        return jnp.logaddexp(np.log(1 - share) - x @ x / 2, logsumexp(light))

    refute = with_draws(density, rng.normal(size=(4096, 2)))
    for each, spread in ((3, 0.5), (50, 0.5), (10, 1.5)):
        reason = refute(centres.repeat(each, axis=0) + spread * rng.normal(size=(20 * each, 2)))
        if refuted:
            assert int(re.search(r"lacks about (\d+)%", reason)[1]) == pytest.approx(100 * share, abs=2)
        else:
            assert reason == ""


def test_right_draws_are_not_refuted_if_each_chain_stayed_in_its_mode():
    """The half that is the reference then holds one mode first, and the other last."""
    rng = np.random.default_rng(0)
    draws = rng.normal(size=(4096, 2)) + np.repeat([0.0, 15.0], 2048)[:, None]
    density = two_modes(0.5, 15.0)
    coverage = Coverage(lambda x: jax.device_get(jax.vmap(jax.value_and_grad(density))(x)), draws)
    assert coverage.lacking(rng.normal(size=(256, 2)) + 15 * rng.integers(2, size=(256, 1))) is None
