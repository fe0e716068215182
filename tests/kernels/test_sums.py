"""The blocked sums against dense NumPy and autodiff, on both sides of the blocking threshold."""

import math

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.gaussian_process.kernels import Matern

from wgfbench.core.arrays import precision
from wgfbench.kernels import KERNELS, pair_sums, resolve_bandwidth, stein_direction, stein_row_sums
from wgfbench.kernels.density import blob_score, kernel_sums, smoothed_score
from wgfbench.kernels.pairwise import DENSE_PAIRS
from wgfbench.kernels.stein import linear_stein_direction

pytestmark = pytest.mark.usefixtures("quick_compilation")

EDGE = math.isqrt(DENSE_PAIRS)
SIZES = [1, 37, EDGE, EDGE + 1]
H = 1.7
# k and (dk/dr)/r, as functions of r = |x − y|/√H.
BY_HAND = {
    "rbf": (lambda r: np.exp(-(r**2)), lambda r: -2 * np.exp(-(r**2))),
    "imq": (lambda r: (1 + r**2) ** -0.5, lambda r: -((1 + r**2) ** -1.5)),
    "matern": (lambda r: (1 + 3**0.5 * r) * np.exp(-(3**0.5) * r), lambda r: -3 * np.exp(-(3**0.5) * r)),
    "laplace": (lambda r: np.exp(-r), lambda r: -np.exp(-r) / np.where(r > 0, r, np.inf)),
}


@pytest.fixture(autouse=True)
def float64():
    with precision("float64"):
        yield


def cloud(n, seed=0):
    return 5 + np.random.default_rng(seed).standard_normal((n, 3))


def dense(name, x):
    """k(x_i, x_j) and its gradient in x_i."""
    r = cdist(x, x) / H**0.5
    return BY_HAND[name][0](r), BY_HAND[name][1](r)[:, :, None] * (x[:, None] - x[None]) / H


@pytest.mark.parametrize(("name", "order"), [("matern", 1.5), ("laplace", 0.5)])
def test_kernels_are_scikit_learns(name, order):
    x = cloud(20)
    np.testing.assert_allclose(KERNELS[name](cdist(x, x, "sqeuclidean")), Matern(nu=order)(x), atol=1e-12)


@pytest.mark.parametrize(("n", "m"), [*((n, None) for n in SIZES), (37, 50), (700, 1600), (3, 400_000)])
def test_pair_sums(n, m):
    x, y = cloud(n), None if m is None else cloud(m, 1)
    values = [cloud(m or n, 2), cloud(m or n, 3)[:, :1]]
    s = cdist(x, x if y is None else y, "sqeuclidean") / H
    sums = jax.jit(lambda *args: pair_sums(lambda s: [jnp.exp(-s), s], *args))(values, x, y, H)
    np.testing.assert_allclose(sums[0], np.exp(-s) @ values[0], rtol=1e-10)
    np.testing.assert_allclose(sums[1], s @ values[1], rtol=1e-10, atol=1e-12)


@pytest.mark.parametrize("n", [37, EDGE + 1])
@pytest.mark.parametrize("name", KERNELS)
@pytest.mark.parametrize(("dtype", "tolerance"), [("float64", 1e-7), ("float32", 2e-4)])
def test_stein_direction(name, n, dtype, tolerance):
    x, drift = cloud(n), cloud(n, 1) - 5
    k, gradient = dense(name, x)
    expected = (k @ drift + gradient.sum(0)) / n
    with precision(dtype):
        found = jax.jit(stein_direction, static_argnums=0)(KERNELS[name], x, drift, H)
    np.testing.assert_allclose(found, expected, atol=tolerance * np.abs(expected).max())


def test_linear_stein_direction():
    x, drift = cloud(37), cloud(37, 1)
    centred, variance = x - x.mean(0), x.var(0).sum()
    expected = (1 + centred @ centred.T / variance) @ drift / 37 + centred / variance
    np.testing.assert_allclose(linear_stein_direction(x, drift), expected)


@pytest.mark.parametrize("n", SIZES)
def test_stein_row_sums(n):
    x, b, w = cloud(n), cloud(n, 1), np.random.default_rng(2).dirichlet(np.ones(n))
    k, gradient = dense("imq", x)
    trace = 3 * k**3 / H - 3 * k**5 * cdist(x, x, "sqeuclidean") / H**2
    stein = k * (b @ b.T) + np.sum(gradient * (b[None] - b[:, None]), axis=2) + trace
    found = jax.jit(stein_row_sums, static_argnums=0)(KERNELS["imq"], x, b, w, H)
    np.testing.assert_allclose(found, stein @ w, rtol=1e-9)


@pytest.mark.parametrize(("name", "n"), [("matern", 37), ("rbf", EDGE + 1)])
def test_density_estimates(name, n):
    x = cloud(n)
    k, gradient = dense(name, x)
    s, functions = k.sum(1), (kernel_sums, smoothed_score, blob_score)
    sums, smoothed, blob = jax.jit(lambda x: [f(KERNELS[name], x, H) for f in functions])(x)
    np.testing.assert_allclose(sums, s)
    np.testing.assert_allclose(smoothed, gradient.sum(1) / s[:, None], atol=1e-8)
    np.testing.assert_allclose(blob, np.einsum("ijd,ij->id", gradient, 1 / s[:, None] + 1 / s), atol=1e-8)


@pytest.mark.parametrize(
    ("rule", "n", "tolerance"),
    [
        *(("exact_median", n, 1e-10) for n in (2, 37, EDGE, EDGE + 1)),
        *(("median", n, 1e-10) for n in (2, 37, 64)),
        # Three standard errors of the median of 4096 pairs.
        *(("median", n, 0.06) for n in (65, EDGE + 1)),
    ],
)
def test_median_rules(rule, n, tolerance):
    x = cloud(n)
    expected = np.median(cdist(x, x, "sqeuclidean")) / np.log(n + 1)
    assert jax.jit(resolve_bandwidth, static_argnums=0)(rule, x) == pytest.approx(expected, rel=tolerance)


@pytest.mark.parametrize("rule", ["median", "exact_median"])
def test_identical_particles_get_a_usable_bandwidth(rule):
    assert resolve_bandwidth(rule, jnp.ones((5, 2))) == 1
