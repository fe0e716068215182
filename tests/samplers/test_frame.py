"""The estimates behind the warm-up of BlackJAX's kernels, against closed forms and BlackJAX's own."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from blackjax.adaptation.metric_estimators import fisher_score_low_rank
from scipy.signal import lfilter

from wgfbench.core.arrays import precision
from wgfbench.core.frame import Frame, refitted
from wgfbench.samplers.adapters.window import Window

pytestmark = pytest.mark.usefixtures("quick_compilation")


def fitted_root(draws, scores, rank):
    """L of the frame."""

    def fit(draws, scores):
        zeros = jnp.zeros(draws.shape[1])
        frame = refitted(Frame.diagonal(zeros, zeros + 1, rank), draws - draws.mean(0), scores - scores.mean(0))
        return frame.point(jnp.eye(len(zeros))).T

    return np.asarray(jax.jit(fit)(draws, scores), float)


def test_a_few_far_points_give_the_covariance_of_a_gaussian_in_float32():
    rng = np.random.default_rng(0)
    axes = np.linalg.qr(rng.standard_normal((4, 4)))[0]
    root = np.array([1e-6, 1, 30, 1e6])[:, None] * axes * [0.001, 0.02, 0.3, 1]
    z = 5 + 3 * rng.standard_normal((9, 4))
    with precision("float32"):
        found = fitted_root(z @ root.T, -z @ np.linalg.inv(root), 4)
    # A direction whose variance is right to a factor of 2 is left unstretched.
    assert np.abs(np.log2(np.linalg.svdvals(np.linalg.solve(root, found)) ** 2)).max() < 1


def test_the_frame_is_blackjaxs_low_rank_mass_matrix():
    rng = np.random.default_rng(1)
    mixing = np.eye(8) + 0.7 * np.ones((8, 8))
    z = rng.logistic(size=(200, 8))
    draws, scores = z @ mixing, -np.tanh(z / 2) @ np.linalg.inv(mixing)
    with precision("float64"):
        root = fitted_root(draws, scores, 8)
        scale, axes, variances = map(np.asarray, jax.jit(fisher_score_low_rank, static_argnums=2)(draws, scores, 8))
    expected = np.outer(scale, scale) * (np.eye(8) + axes * (variances - 1) @ axes.T)
    assert np.any(variances != 1)
    np.testing.assert_allclose(root @ root.T, expected, rtol=1e-3)


def test_effective_draws_are_those_of_an_autoregression_and_none_for_a_drift_or_a_stuck_chain():
    n = 20_000
    noise = np.random.default_rng(0).standard_normal((2, n))
    draws = np.column_stack([lfilter([1], [1, -0.6], noise[0]), np.arange(n), np.full(n, 0.1)])
    window = Window(draws, draws, noise[1], np.arange(n), np.arange(n) >= n // 2)
    assert jax.jit(Window.effective_draws)(window) == pytest.approx([2500, 0, 0, 10_000], rel=0.06, abs=0.1)


@pytest.mark.parametrize(("climb", "first"), [(0, 500), (800, 800)])
def test_the_window_spans_the_later_half_without_the_climb(climb, first):
    def step(window, age):
        appended = window.appended(jnp.zeros(2), jnp.zeros(2), jnp.where(age < climb, -100.0, 0), age)
        return jax.lax.cond(window.due(age), lambda: appended, lambda: window), None

    window, _ = jax.lax.scan(step, Window.empty(128, 2), jnp.arange(1001))
    ages = np.asarray(window.ages)[np.asarray(window.current)]
    assert (ages.min(), ages.max()) == pytest.approx((first, 1000), abs=7)
