"""Known answers for the deterministic particle methods and their step rules."""

import jax
import jax.numpy as jnp
import numpy as np
import optax
import pytest
from scipy.optimize import minimize
from scipy.spatial.distance import cdist

import wgfbench as wb
from wgfbench.core.arrays import precision
from wgfbench.core.errors import InputError
from wgfbench.core.streams import stream_key
from wgfbench.targets import LogDensity, Target

pytestmark = pytest.mark.usefixtures("quick_compilation")

H = 1.3


@pytest.fixture(autouse=True)
def float64():
    with precision("float64"):
        yield


def squares(x, y):
    return jnp.sum((x[:, None] - y[None]) ** 2, axis=2)


def direction(target, name, x, **settings):
    sampler = wb.make_sampler(name, bandwidth=H, **settings)
    return jax.jit(lambda x: sampler.direction(target, x, stream_key("test"))[0])(x)


def blob_energy(target, x):
    """n times the free energy."""
    return jnp.sum(jnp.log(jnp.exp(-squares(x, x) / H).sum(1)) - target.log_density(x))


@pytest.fixture
def phi(mean, cov):
    def stein(x):
        k = np.exp(-cdist(x, x, "sqeuclidean") / H)
        return (k @ (mean - x) @ np.linalg.inv(cov) + 2 * (k.sum(1)[:, None] * x - k @ x) / H) / len(x)

    return stein


def test_svgd_is_blackjaxs(sample, gaussian, start):
    import blackjax

    score = jax.grad(lambda point: gaussian.log_density(point[None])[0])
    peer = blackjax.svgd(score, optax.sgd(0.3), update_kernel_parameters=lambda state: state)
    state, step = peer.init(jnp.asarray(start), {"length_scale": H}), jax.jit(peer.step)
    for n_steps in range(1, 11):
        state = step(state)
        ours = sample(gaussian, "svgd", None, n_steps, 0, start, "float64", optimizer="sgd", step_size=0.3, bandwidth=H)
        np.testing.assert_allclose(ours.particles, state.particles, atol=1e-12)


def test_svgd_collapses_to_the_variance_of_a_simplex(sample):
    n, d = 10, 100
    x = sample(wb.make_target("gaussian", dim=d), "svgd", n, 5000, optimizer="sgd", step_size=0.5).particles
    assert x.var(0).mean() == pytest.approx((n - 1) * np.log(n + 1) / (n * d), rel=1e-3)


@pytest.mark.parametrize("kernel", ["rbf", "imq", "matern", "laplace"])
@pytest.mark.long_run
def test_a_linear_term_lessens_the_collapse(sample, kernel):
    target = wb.make_target("gaussian", dim=20)
    plain, repaired = (
        sample(target, "svgd", 40, 1500, kernel=kernel, linear=linear).particles.var(0).mean()
        for linear in (False, True)
    )
    assert abs(1 - repaired) < (1 - plain) / 2


@pytest.mark.long_run
def test_svgd_counts_a_minibatch_as_a_fraction(sample):
    target = wb.make_target("logistic", reference="none")
    settings = {"optimizer": "rmsprop", "step_size": 1e-3}
    full, batched = (sample(target, "svgd", 32, 5000, batch_size=size, **settings) for size in (None, 100))
    assert batched.curve.grad_evals.iloc[-1] == pytest.approx(full.curve.grad_evals.iloc[-1] / 5)
    # At this step the shared batches shake the cloud by about 0.012; the start is up to 1.7 away.
    np.testing.assert_allclose(batched.particles.mean(0), full.particles.mean(0), atol=0.05)
    settled = sample(target, "svgd", 32, 5000, batch_size=100)
    np.testing.assert_allclose(settled.particles.mean(0), full.particles.mean(0), atol=0.05)


def test_rmsprop_is_liu_and_wangs(sample, gaussian, start, phi):
    x, v = start, phi(start) ** 2
    for _ in range(20):
        v = 0.9 * v + 0.1 * phi(x) ** 2
        x = x + 0.05 * phi(x) / (1e-6 + v**0.5)
    ours = sample(gaussian, "svgd", None, 20, 0, start, "float64", optimizer="rmsprop", step_size=0.05, bandwidth=H)
    np.testing.assert_allclose(ours.particles, x, atol=1e-10)


@pytest.mark.parametrize(("setting", "momentum"), [(None, 0.9), (0.6, 0.6)])
def test_accelerated_svgd_is_the_published_rule(sample, gaussian, start, phi, setting, momentum):
    x = y = start
    for _ in range(20):
        previous, x = x, y + 0.3 * phi(y)
        y = x + momentum * (x - previous)
    settings = {"step_size": 0.3, "momentum": setting, "bandwidth": H}
    ours = sample(gaussian, "accelerated_svgd", None, 20, 0, start, "float64", **settings)
    np.testing.assert_allclose(ours.particles, y, atol=1e-10)


@pytest.mark.long_run
def test_stochastic_svgd_settles_at_independent_draws(gaussian, start, cov, assert_law):
    """Plain SVGD leaves four particles 0.45 of the variance, and a mean that does not vary at all."""
    sampler = wb.make_sampler("stochastic_svgd", step_size=0.05, bandwidth=4.0)

    def settle(keys):
        return jax.lax.scan(lambda x, key: (sampler.step(gaussian, x, key)[0], None), start[:4], keys)[0]

    clouds = np.asarray(jax.jit(jax.vmap(settle))(jax.random.split(stream_key("test"), (600, 1000))))
    assert_law(clouds.reshape(-1, 2), cov)
    assert np.trace(np.linalg.solve(cov, np.cov(clouds.mean(1).T))) / 2 == pytest.approx(1 / 4, rel=0.15)


def test_stein_newton_is_the_published_step(sample, start):
    """On a target whose Hessian varies, and is positive definite as it stands."""
    mixing = np.array([[1.0, 0.5], [0.0, 2.0]])
    target = LogDensity(lambda x: -jnp.sum((mixing @ x) ** 2 / 2 + x**4 / 12), dim=2, reference="none")
    scores = -start @ mixing.T @ mixing - start**3 / 3
    hessians = np.array([mixing.T @ mixing + np.diag(x**2) for x in start])
    metric, expected = hessians.mean(0) / 2, []
    for x in start:
        k = np.exp(-np.sum((x - start) @ metric * (x - start), axis=1) / 2)
        repulsion = k[:, None] * (x - start) @ metric
        block = np.einsum("j,jab->ab", k**2, hessians) + repulsion.T @ repulsion
        expected.append(x + 0.7 * np.linalg.solve(block, k @ scores + repulsion.sum(0)))
    ours = sample(target, "stein_newton", None, 1, 0, start, "float64", step_size=0.7)
    np.testing.assert_allclose(ours.particles, expected, atol=1e-10)
    assert ours.curve.grad_evals.iloc[-1] == 12 * (1 + 2)


def test_stein_newton_crosses_a_stiff_gaussian_in_a_few_steps(sample):
    shear = np.array([[1.0, 0], [0.7, 0.01]])
    target = wb.make_target("gaussian", mean=[20.0, -5.0], cov=(shear @ shear.T).tolist())
    z = np.linalg.solve(shear, (sample(target, "stein_newton", 64, 100).particles - [20, -5]).T)
    np.testing.assert_allclose(z.mean(1), 0, atol=0.05)
    np.testing.assert_allclose(np.cov(z), np.eye(2), atol=0.1)


def test_stein_newton_does_not_leap_out_of_the_support(sample):
    """On Gamma(3, 1), Newton's step from beyond 4 lands below 0."""
    target = LogDensity(lambda x: 2 * jnp.log(x[0]) - x[0], dim=1, reference="none")
    x = sample(target, "stein_newton", None, 200, init=np.linspace(5, 40, 64)[:, None], step_size=0.5).particles
    assert (x.mean(), x.var()) == pytest.approx((3, 3), rel=0.1)


def test_fuse_svgd_is_the_published_rule(sample, gaussian, start, phi):
    path = [start]
    for _ in range(20):
        reach = max(0.01, *(np.linalg.norm(x - start) / 12**0.5 for x in path))
        path.append(path[-1] + reach / sum(np.sum(phi(x) ** 2) / 12 for x in path) ** 0.5 * phi(path[-1]))
    ours = sample(gaussian, "fuse_svgd", None, 20, 0, start, "float64", step_size=0.01, bandwidth=H)
    np.testing.assert_allclose(ours.particles, path[-1], atol=1e-10)


def test_coin_svgd_is_the_published_rule(sample, gaussian, start, phi):
    x, largest, absolute, total, reward = start, 1e-10, 0, 0, 0
    for _ in range(20):
        c = phi(x)
        largest, absolute, total = np.maximum(largest, np.abs(c)), absolute + np.abs(c), total + c
        reward = np.maximum(reward + (x - start) * c, 0)
        x = start + total * (largest + reward) / (largest * (absolute + largest))
    ours = sample(gaussian, "coin_svgd", None, 20, 0, start, "float64", bandwidth=H)
    np.testing.assert_allclose(ours.particles, x, atol=1e-8)


def test_blob_descends_its_energy(gaussian, start):
    expected = -jax.jit(jax.grad(lambda x: blob_energy(gaussian, x)))(start)
    np.testing.assert_allclose(direction(gaussian, "blob", start), expected, atol=1e-12)


@pytest.mark.long_run
def test_gfsd_loses_the_kernels_variance(sample):
    """It rests where the smoothed cloud is the target, and this kernel has the variance 0.25."""
    x = sample(wb.make_target("gaussian", dim=1), "gfsd", 300, 1000, optimizer="sgd", bandwidth=0.5).particles
    assert x.var() == pytest.approx(0.75, abs=0.01)


def test_jko_minimises_the_proximal_objective(sample, gaussian, start):
    def objective(y):
        return blob_energy(gaussian, y.reshape(start.shape)) + jnp.sum((y - start.ravel()) ** 2) / (2 * 0.4)

    best = minimize(jax.jit(jax.value_and_grad(objective)), start.ravel(), jac=True, tol=1e-10).x
    settings = {"step_size": 0.4, "bandwidth": H, "tolerance": 1e-9}
    ours = sample(gaussian, "jko", None, 1, 0, start, "float64", max_iterations=200, **settings)
    np.testing.assert_allclose(ours.particles.ravel(), best, atol=1e-6)
    cut_short = sample(gaussian, "jko", None, 1, 0, start, "float64", max_iterations=3, **settings).curve
    assert (cut_short.grad_evals.iloc[-1], cut_short.kernel_evals.iloc[-1]) == (4 * 12, 4 * 2 * 12**2)


class Interacting(Target):
    def drift(self, x, key):
        return -(x**3) - jnp.tanh(x.mean(0, keepdims=True))


@pytest.mark.parametrize("target", [wb.make_target("banana"), Interacting(2)], ids=["density", "mean-field"])
def test_ksd_descent_descends_the_discrepancy(target, start):
    def k(x, y):
        return (1 + jnp.sum((x - y) ** 2) / H) ** -0.5

    def stein(x, a, y, b):
        mixed = jnp.trace(jax.jacfwd(jax.grad(k), 1)(x, y))
        return k(x, y) * a @ b + jax.grad(k)(x, y) @ b + jax.grad(k, 1)(x, y) @ a + mixed

    def ksd_squared(x):
        b = target.drift(x, None)
        return jax.vmap(lambda *one: jax.vmap(lambda *other: stein(*one, *other))(x, b))(x, b).mean()

    expected = -len(start) / 2 * jax.jit(jax.grad(ksd_squared))(start)
    np.testing.assert_allclose(direction(target, "ksd_descent", start), expected, atol=1e-10)


@pytest.mark.parametrize("noise", [0.0, 0.8])
@pytest.mark.long_run
def test_mmd_flow_follows_the_witness_on_average(start, noise):
    """Against N(0, I), the Gaussian kernel's mean embeddings have closed forms, with or without noise."""

    def smoothed(s, variance):
        return H / (H + 2 * variance) * jnp.exp(-s / (H + 2 * variance))

    def witness(x):
        own = smoothed(squares(x, start), noise**2).mean(1)
        return jnp.sum(own - smoothed(jnp.sum(x**2, axis=1), 1 + noise**2))

    target = wb.make_target("gaussian")
    sampler = wb.make_sampler("mmd_flow", kernel="rbf", bandwidth=H, noise=noise)
    keys = jax.random.split(stream_key("test"), 4000)
    found = jax.jit(jax.vmap(lambda key: sampler.direction(target, jnp.asarray(start), key)[0]))(keys)
    np.testing.assert_allclose(found.mean(0), -jax.jit(jax.grad(witness))(start), atol=0.008)


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("svgd", {"kernel": "mattern"}, "Did you mean 'matern'"),
        ("svgd", {"optimizer": "coin", "step_size": 0.1}, "no step size"),
        ("svgd", {"linear": "yes"}, "true or false"),
        ("svgd", {"batch_size": 0}, "batch_size"),
        ("ksd_descent", {"kernel": "laplace"}, "rbf, imq"),
        ("mmd_flow", {"noise": -1}, "noise"),
        ("jko", {"tolerance": 2}, "between 0 and 1"),
        ("nuts", {"n_chains": 0}, "n_chains"),
    ],
)
def test_bad_settings_are_refused(name, settings, message):
    with pytest.raises(InputError, match=message):
        wb.make_sampler(name, **settings)
