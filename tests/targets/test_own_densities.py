"""`LogDensity` with bounds, and `NumpyDensity`."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from scipy import stats

import wgfbench as wb
from wgfbench.core.arrays import bound, precision
from wgfbench.core.errors import InputError
from wgfbench.targets import LogDensity, NumpyDensity

BOUNDS = [1, -np.inf, -1, None], [np.inf, 2, 3, None]
LAWS = stats.gamma(3, 1), stats.weibull_max(1, 2), stats.beta(2, 5, -1, 4), stats.norm()


def in_scipy(x):
    a, _, c, d = x.T
    scores = [2 / (a - 1) - 1, np.ones(len(x)), 1 / (c + 1) - 4 / (3 - c), -d]
    return sum(law.logpdf(column) for law, column in zip(LAWS, x.T, strict=True)), np.transpose(scores)


def in_jax(x):
    return 2 * jnp.log(x[0] - 1) - x[0] + x[1] + jnp.log(x[2] + 1) + 4 * jnp.log(3 - x[2]) - x[3] ** 2 / 2


def test_bounds_have_their_jacobians():
    target = LogDensity(in_jax, 4, bounds=BOUNDS, reference="none")
    points = wb.run(
        target, wb.make_sampler("mala", step_size=0.2), 2000, 300, metrics=[], precision="float32"
    ).particles
    for law, column in zip(LAWS, points.T, strict=True):
        assert stats.kstest(column, law.cdf).pvalue > 1e-3
    np.testing.assert_allclose(target.constrain(target.unconstrain(points)), points, atol=1e-12, rtol=0)
    with pytest.raises(InputError, match="outside the model's support"):
        wb.score(points - 1, target)


@pytest.mark.parametrize("bounds", [(1, 0), (0, [1, 2, 3]), 0, [(0, 1), (2, 3)], (np.nan, 1)])
def test_bad_bounds(bounds):
    with pytest.raises(InputError, match="bound"):
        LogDensity(jnp.sum, 2, bounds=bounds)


def test_a_scipy_density_has_the_derivatives_of_its_jax_twin(quick_compilation):
    x = np.vstack([np.zeros(4), np.random.default_rng(0).normal(size=(2, 4))])

    def derivatives(target):
        def density(point):
            return target.log_density(point[None])[0]

        def each(point):
            return (
                density(point) - density(0 * point),
                jax.hessian(density)(point),
                jax.jacrev(jax.grad(density))(point),
            )

        with precision("float64"):
            return jax.jit(lambda x: (target.drift(x, None), *jax.vmap(each)(x)))(x)

    own, twin = NumpyDensity(in_scipy, 4, bounds=BOUNDS), LogDensity(in_jax, 4, bounds=BOUNDS)
    for found, expected in zip(derivatives(own), derivatives(twin), strict=True):
        assert found.dtype == np.float64
        np.testing.assert_allclose(found, expected, atol=1e-8)


def test_the_pilot_finds_a_numpy_densitys_curvature():
    target = NumpyDensity(lambda x: (-2 * np.sum(x**2, axis=1), -4 * x), 1, reference="none")
    last = wb.run(target, "ula", 2000, 100, metrics=[])
    assert last.curve["sampler.step_size"][0] == 0.2 / 4 and last.curve.cost.iloc[-1] == 200_000
    assert last.particles.var() == pytest.approx(1 / 4 / 0.9, rel=0.1)
    assert np.isnan(bound(target, "log_density")(np.full((1, 1), np.inf))).all()


@pytest.mark.parametrize("fn", [lambda x: x.sum(axis=1), lambda x: (x.sum(), x), lambda x: (x[:, 0], x.T)])
def test_a_numpy_density_of_the_wrong_shape(fn):
    with pytest.raises(InputError, match="must return"):
        NumpyDensity(fn, 3)


@pytest.mark.parametrize("fn", [lambda x: stats.norm.logpdf(x).sum(), lambda x: -x[0] if x[0] > 0 else x[0]])
def test_a_density_that_jax_cannot_trace(fn):
    with pytest.raises(InputError, match="NumpyDensity"):
        LogDensity(fn, 2)


@pytest.mark.parametrize(("scale", "centre"), [(1e-7, 0), (1e-5, 0), (1, 1e6)])
def test_a_numpy_densitys_curvature_holds_at_any_scale(scale, centre):
    def cauchy(x):
        u = (x - centre) / scale
        return -np.log1p(u[:, 0] ** 2), -2 * u / (1 + u**2) / scale

    def gamma(x):
        assert (x > 0).all()
        return 2 * np.log(x[:, 0]) - x[:, 0] / scale, 2 / x - 1 / scale

    def curvature(target, at):
        with precision("float64"):
            return jax.jit(jax.hessian(lambda z: target.log_density(z.reshape(1, 1))[0]))(float(at))

    assert curvature(NumpyDensity(cauchy, 1), centre) == pytest.approx(-2 / scale**2, rel=1e-4)
    assert curvature(NumpyDensity(gamma, 1, bounds=(0, None)), np.log(3 * scale)) == pytest.approx(-3, rel=1e-6)


def test_float32_does_not_round_a_numpy_densitys_point_onto_its_bound():
    beta = NumpyDensity(lambda x: (-0.7 * np.log(x * (1 - x))[:, 0], 0.7 / (1 - x) - 0.7 / x), 1, bounds=(0, 1))
    with precision("float32"):
        values, score = jax.jit(lambda z: beta.density_and_score(z))(np.array([[-20], [20]], np.float32))
    np.testing.assert_allclose(np.column_stack([values, score]), [[-6, 0.3], [-6, -0.3]], rtol=1e-5)
