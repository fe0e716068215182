"""g-and-k, a user's simulator and loss, and the mean-field network."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from scipy import stats

import wgfbench as wb
from wgfbench.core.arrays import bound, precision
from wgfbench.core.errors import InputError, Unsupported
from wgfbench.core.streams import stream_key

TRUTH = np.array([3, 0, 1, -np.log(2)])
X = TRUTH + np.array([[0, 0, 0, 0], [-0.6, 0.3, -1.5, -0.4], [0.2, -0.9, 1.0, 0.3]])
KEY = stream_key("sampler")


@pytest.fixture(scope="module")
def g_and_k():
    return wb.make_target("g_and_k", posterior="mmd_bayes", misspecified=True)


@pytest.fixture(scope="module")
def dense(g_and_k):
    """κ and ∇₁κ between the rows of X, from a fine rule in z and all of the data."""
    z = np.linspace(-5.5, 5.5, 1500)
    w = stats.norm.pdf(z) * (z[1] - z[0])

    def kappa(first, second):
        left, right = (
            a + jnp.exp(b) * (1 + 0.8 * jnp.tanh(g * z / 2)) * (1 + z**2) ** jnp.exp(k) * z
            for a, b, g, k in (first, second)
        )

        def gram(y, other):
            return jnp.exp(-((y[:, None] - other) ** 2) / (2 * 0.15**2))

        data = g_and_k.data[:, 0]
        return w @ gram(left, right) @ w - w @ (gram(left, data) + gram(right, data)).mean(axis=1)

    with precision("float64"):
        both = jax.jit(jax.value_and_grad(kappa))
        found = [[both(a, b) for b in X] for a in X]
    return [np.array([[pair[part] for pair in row] for row in found]) for part in (0, 1)]


@pytest.mark.usefixtures("quick_compilation")
def test_g_and_k_density_matches_a_dense_rule(g_and_k, dense):
    prior_sd = np.array([5, 1, 2, 1])
    value, score = bound(g_and_k, "density_and_score")(X)
    expected = -1024 * np.diag(dense[0]) - np.sum((X / prior_sd) ** 2, axis=1) / 2
    np.testing.assert_allclose(value, expected, atol=0.02)
    np.testing.assert_allclose(score, -2048 * dense[1].diagonal().T - X / prior_sd**2, atol=0.1)


@pytest.mark.usefixtures("quick_compilation")
def test_g_and_k_cloud_density_matches_a_dense_rule(dense):
    prior_sd, (kappa, slopes) = np.array([5, 1, 2, 1]), dense
    target = wb.make_target("g_and_k", posterior="pcuq", misspecified=True)

    def log_density(x):
        attraction, features = target.attraction_and_features(x)
        return target.log_prior(x).sum() + 2048 * (attraction.sum() - jnp.triu(features @ features.T, 1).sum() / 2)

    with precision("float64"):
        value, drift = jax.device_get(jax.jit(jax.value_and_grad(log_density))(X))
    expected = -2048 * (kappa.sum() - kappa.trace()) / 4 - np.sum((X / prior_sd) ** 2) / 2
    assert value == pytest.approx(expected, abs=0.02)
    np.testing.assert_allclose(
        drift, -2048 * (slopes.sum(axis=1) - slopes.diagonal().T) / 2 - X / prior_sd**2, atol=0.1
    )


@pytest.mark.parametrize("posterior", ["mmd_bayes", "pcuq"])
def test_g_and_k_simulated_drift_is_unbiased(posterior, dense):
    target = wb.make_target("g_and_k", posterior=posterior, misspecified=True, n_simulations=8)
    own = dense[1].diagonal().T
    gradient = own if posterior == "mmd_bayes" else (dense[1].sum(axis=1) - own) / 2
    keys = jax.random.split(KEY, 8000)
    drifts = np.asarray(jax.lax.map(lambda key: target.drift(jnp.asarray(X), key), keys))
    error = drifts.std(axis=0) / np.sqrt(len(keys))
    assert error.max() < 0.03 * np.abs(2048 * gradient).max()
    assert (np.abs(drifts.mean(axis=0) + 2048 * gradient + X / np.array([25, 1, 4, 1])) < 4 * error).all()


def test_mmd_bayes_withstands_a_tenth_of_outliers():
    """Against the fit to the same data without them."""
    targets = [wb.make_target("g_and_k", posterior="mmd_bayes", outliers=share, reference="none") for share in (0, 0.1)]
    assert np.mean(np.abs(targets[1].data - 3) > 30) == pytest.approx(0.1, abs=0.002)
    ula = wb.make_sampler("ula", step_size=1e-3)
    clean, x = (wb.run(target, ula, 64, 1000, metrics=[], precision="float32").particles for target in targets)
    for centre in (TRUTH, clean.mean(axis=0)):
        assert (np.abs(x.mean(axis=0) - centre) < clean.std(axis=0)).all()


@pytest.mark.usefixtures("quick_compilation")
def test_a_heavy_tailed_particle_costs_the_others_no_digits():
    target = wb.make_target("g_and_k", posterior="pcuq")
    drift = bound(target, "drift", "float32")
    wild, absent = (drift(np.vstack([X, last]), KEY)[:3] for last in ([900, 0, 0, 2.2], [-900, -3, 0, -3]))
    np.testing.assert_allclose(wild, absent, atol=0.02 * np.abs(absent).max())


def test_g_and_k_has_no_likelihood_and_scores_its_truth_well(g_and_k):
    with pytest.raises(Unsupported, match="likelihood"):
        wb.make_target("g_and_k", posterior="bayes")
    scores, weights = wb.make_target("g_and_k").held_out(), np.array([1.0, 0, 0])
    # 2,048 held-out points leave an MMD of about √(0.5/2048), and a standard error of 0.007 in coverage.
    assert scores["predictive_mmd"](X, weights) < 0.04 < 0.2 < scores["predictive_mmd"](X, weights[[1, 0, 2]])
    assert scores["coverage"](X, weights) == pytest.approx(0.9, abs=0.02)
    (panel,) = g_and_k.forecasts(X, weights)
    assert np.interp(3, panel.x, panel.centre) == pytest.approx(stats.norm.pdf(0), rel=0.03)


@pytest.mark.usefixtures("quick_compilation")
def test_a_users_simulator_is_fitted_without_a_reference(tmp_path):
    def simulate(key, theta):
        return theta[:2] + jnp.exp(theta[2]) * jax.random.normal(key, (2,))

    np.savetxt(tmp_path / "y.csv", np.random.default_rng(0).normal([1, -1], 0.5, (400, 2)), delimiter=",")
    target = wb.targets.Simulator(
        simulate, 3, tmp_path / "y.csv", "mmd_bayes", 0.25, n_simulations=8, start={"sd": 0.1}, reference="none"
    )
    run = wb.run(target, wb.make_sampler("ula", step_size=1e-3), 64, 300, n_checkpoints=2, precision="float64")
    np.testing.assert_allclose(run.particles.mean(axis=0), [1, -1, np.log(0.5)], atol=0.12)
    assert run.curve[["ksd", "predictive_mmd", "coverage"]].notna().all(axis=None)
    assert run.curve.reindex(columns=["mmd", "w2"]).isna().all(axis=None)


@pytest.mark.parametrize(
    ("simulate", "message"),
    [
        (lambda key, theta: jax.random.poisson(key, jnp.exp(theta[0])), "a float"),
        (lambda key, theta: theta[0] + jnp.floor(theta[1]), r"no gradient in theta\[1\]"),
        (lambda key, theta: theta[0] + theta[2] * jax.random.normal(key), "past the end"),
        (lambda key, theta: theta, "columns y1, y2"),
    ],
)
def test_a_simulator_that_cannot_work_is_refused(simulate, message):
    with pytest.raises(InputError, match=message):
        wb.targets.Simulator(simulate, 2, np.arange(9.0))


def test_a_generalised_posterior_with_a_squared_loss_is_conjugate():
    data = np.random.default_rng(0).normal(size=(20, 2))
    target = wb.targets.GeneralisedPosterior(
        lambda theta, row: (row[1] - theta[0] * row[0]) ** 2 / 2, 1, data, prior_mean=1, prior_sd=0.5
    )
    x, (z, y) = np.array([[0.0], [2.0]]), data.T
    np.testing.assert_allclose(bound(target, "drift")(x, KEY), z @ y + 4 - (z @ z + 4) * x)


def test_a_loss_that_reads_past_its_row_is_refused():
    with pytest.raises(InputError, match="past the end"):
        wb.targets.GeneralisedPosterior(lambda theta, row: (row[1] - theta[0]) ** 2, 1, np.arange(9.0))
    wb.targets.GeneralisedPosterior(lambda theta, row: theta.at[0].add(-row[0])[0] ** 2, 1, np.arange(9.0))


def test_network_drift_is_autodiff_of_its_objective_and_training_reaches_the_noise():
    target, x = wb.make_target("mean_field_network"), np.random.default_rng(0).normal(size=(5, 4))

    def objective(x):
        z, y = target.data.T
        output = jnp.mean(jnp.stack([w2 * jnp.tanh(w1 * z + b1) + b2 for w1, b1, w2, b2 in x]), axis=0)
        return len(x) * 300 * jnp.mean((output - y) ** 2) + jnp.sum(x**2) / 2

    with precision("float64"):
        expected = -np.asarray(jax.jit(jax.grad(objective))(x))
    np.testing.assert_allclose(bound(target, "drift")(x, KEY), expected)
    run = wb.run(target, wb.make_sampler("ula", step_size=4e-4), 100, 10_000, metrics=["test_mse"], precision="float32")
    assert 0.008 < run.curve.test_mse.iloc[-1] < 0.03
    assert run.curve.test_mse.iloc[0] > target.test[:, 1].var()  # it starts no better than a constant
