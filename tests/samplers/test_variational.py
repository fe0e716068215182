"""Known answers for Gaussian variational inference."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from scipy.linalg import sqrtm

import wgfbench as wb
from wgfbench.core.arrays import precision
from wgfbench.core.streams import stream_key
from wgfbench.random import split
from wgfbench.targets import LogDensity


def final_state(target, name, x, n_steps, h, **settings):
    sampler, key = wb.make_sampler(name, step_size=h, **settings), stream_key("test")
    with precision("float64"):
        state, _ = sampler.init(target, jnp.asarray(x), key)
        step = jax.jit(lambda state, key: sampler.step(target, state, key)[0])
        for step_key in split(key, n_steps):
            state = step(state, step_key)
        return jax.tree.map(np.asarray, state)


def fit(target, name, x, n_steps, h):
    state = final_state(target, name, x, n_steps, h)
    return state.mean[0], state.factor @ state.factor.T


@pytest.mark.parametrize("name", ["bw_vi", "fb_gvi"])
@pytest.mark.usefixtures("quick_compilation")
def test_steps_are_the_published_recursions(gaussian, mean, cov, start, name):
    m, s, p, eye, h = start.mean(0), np.cov(start.T, ddof=0), np.linalg.inv(cov), np.eye(2), 0.2
    for _ in range(4):
        m = m - h * p @ (m - mean)
        move = eye - h * (p - np.linalg.inv(s) if name == "bw_vi" else p)
        s = move @ s @ move
        if name == "fb_gvi":
            s = (s + 2 * h * eye + sqrtm(s @ (s + 4 * h * eye))) / 2
    for found, expected in zip(fit(gaussian, name, start, 4, h), (m, s), strict=True):
        np.testing.assert_allclose(found, expected, atol=1e-12)


@pytest.mark.parametrize("name", ["bw_vi", "fb_gvi"])
def test_exact_on_a_gaussian_at_a_long_step(sample, gaussian, mean, cov, start, assert_law, name):
    for found, expected in zip(fit(gaussian, name, start, 150, 0.45), (mean, cov), strict=True):
        np.testing.assert_allclose(found, expected, atol=1e-10)
    assert_law(sample(gaussian, name, 10_000, 60).particles, cov)


@pytest.mark.parametrize("name", ["bw_vi", "fb_gvi", "mean_field_vi"])
def test_the_best_gaussian_for_a_quartic(sample, name):
    """KL is least where σ² E[V″] = 1, which for V = x⁴/4 is at σ² = 1/√3."""
    target = LogDensity(lambda x: -jnp.sum(x**4) / 4, dim=1, reference="none")
    x = sample(target, name, 20_000, 60, step_size=0.1).particles
    assert x.var() == pytest.approx(3**-0.5, rel=0.04)


def test_mean_field_matches_the_precisions_diagonal(sample, gaussian, cov, assert_law):
    x = sample(gaussian, "mean_field_vi", 20_000, 200, step_size=0.1).particles
    assert_law(x, np.diag(1 / np.diag(np.linalg.inv(cov))))


@pytest.mark.usefixtures("quick_compilation")
def test_a_mixture_of_one_follows_the_bures_wasserstein_recursion(gaussian, mean, cov, start):
    m, s, p, h = start[0], np.diag(start.var(0)), np.linalg.inv(cov), 0.1
    for _ in range(4):
        move = np.eye(2) - h * (p - np.linalg.inv(s))
        m, s = m - h * p @ (m - mean), move @ s @ move
    q = final_state(gaussian, "mixture_vi", start, 4, h, n_components=1).mixture
    np.testing.assert_allclose(q.means[0, 0], m, atol=1e-12)
    np.testing.assert_allclose(q.axes[0] * q.sd[0] ** 2 @ q.axes[0].T, s, atol=1e-12)


def test_mixture_vi_recovers_a_mixture_and_its_weights_at_their_rate():
    """Once the components fit, the log odds lose the share `weight_step` of their error in each step."""
    target = wb.make_target("mixture_1d", means=[-8.0, 8.0], covariances=[0.5, 2.0], weights=[1.0, 4.0])
    x = np.append([-7.0, 7.0], np.linspace(-1, 1, 3998))[:, None]
    early, late = (final_state(target, "mixture_vi", x, n, 0.2, n_components=2, weight_step=0.01) for n in (100, 200))
    np.testing.assert_allclose(late.mixture.means.ravel(), [-8, 8], atol=1e-3)
    np.testing.assert_allclose(late.mixture.sd.ravel() ** 2, [0.5, 2], atol=1e-3)
    errors = [np.diff(state.mixture.log_weights)[0] - np.log(4) for state in (early, late)]
    assert errors[1] / errors[0] == pytest.approx(0.99**100, rel=1e-3)
    right = late.x[late.x > 0]
    assert len(right) / 4000 == pytest.approx(np.exp(late.mixture.log_weights[1]), abs=0.025)
    assert right.var() == pytest.approx(2, rel=0.1)


@pytest.mark.parametrize(("name", "least"), [("bw_vi", 3), ("fb_gvi", 3), ("mixture_vi", 3), ("aldi", 4)])
def test_a_full_covariance_needs_enough_particles(gaussian, name, least):
    assert wb.make_sampler(name).misfit(gaussian, least) is None
    assert f"at least {least} particles" in wb.make_sampler(name).misfit(gaussian, least - 1)
