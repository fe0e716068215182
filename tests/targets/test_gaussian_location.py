"""The Gaussian location model against quadrature, autodiff, conjugacy and a plain fixed-point iteration."""

from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from scipy import special, stats

import wgfbench as wb
from wgfbench.core.arrays import bound, precision
from wgfbench.core.errors import InputError, Unsupported
from wgfbench.core.streams import stream_key
from wgfbench.runs.problem import Problem

DATA = np.array([-2.3, -0.4, 0.1, 0.9, 1.7, 2.2, 3.0])
KEYS = {"data": DATA, "beta": 13.0, "noise_sd": 0.7, "prior_sd": 1.6, "length_scale": 1.3}
X = np.array([[-1.2], [0.3], [0.5], [2.4]])


def kappa(a, b):
    """⟨μ_a − μ_n, μ_b − μ_n⟩ by Gauss-Hermite quadrature over the noise, with no closed form."""
    z, w = special.roots_hermitenorm(40)
    weights = np.append(w / w.sum(), np.full(len(DATA), -1 / len(DATA)))
    left, right = (jnp.append(theta + 0.7 * z, DATA) for theta in (a, b))
    return weights @ jnp.exp(-((left[:, None] - right) ** 2) / (2 * 1.3**2)) @ weights


def energy(posterior, x):
    """Minus the log of the particles' joint stationary density."""
    pairs = jax.vmap(jax.vmap(kappa, (None, 0)), (0, None))(x[:, 0], x[:, 0])
    data_term = {
        "bayes": jnp.sum((x - DATA) ** 2) / (2 * 0.7**2),
        "mmd_bayes": 13 * jnp.trace(pairs) / 2,
        "pcuq": 13 * (pairs.sum() - jnp.trace(pairs)) / (2 * (len(x) - 1)),
    }
    return data_term[posterior] + jnp.sum(x**2) / (2 * 1.6**2)


@pytest.mark.parametrize("posterior", ["bayes", "mmd_bayes", "pcuq"])
@pytest.mark.usefixtures("quick_compilation")
def test_drift_is_autodiff_of_the_objective(posterior):
    target = wb.make_target("gaussian_location", posterior=posterior, **KEYS)
    with precision("float64"):
        value, gradient = jax.jit(jax.value_and_grad(lambda x: energy(posterior, x)))(X)
        at_zero = jax.jit(lambda x: energy(posterior, x))(0 * X)
    for dtype, tolerance in (("float64", 1e-9), ("float32", 1e-4)):
        drift = bound(target, "drift", dtype)(X, stream_key("sampler"))
        np.testing.assert_allclose(drift, -np.asarray(gradient), rtol=tolerance)
    if posterior != "pcuq":
        density = bound(target, "log_density")
        assert np.sum(density(X) - density(0 * X)) == pytest.approx(float(at_zero) - float(value))


@pytest.mark.parametrize("posterior", ["mmd_bayes", "pcuq"])
@pytest.mark.parametrize("width", [1, 2])
def test_simulated_drift_agrees_with_the_closed_form_in_the_mean(posterior, width):
    """Two draws a particle would show the bias of pairing a draw with itself; its noise scale is free."""
    data = np.column_stack([DATA, np.zeros_like(DATA)])[:, :width]
    simulator = wb.targets.Simulator(
        lambda key, theta: jnp.append(theta + 0.7 * jax.random.normal(key), 0.0)[:width],
        1,
        data,
        posterior,
        beta=13.0,
        prior_sd=1.6,
        length_scale=1.3,
        n_simulations=2,
    )
    keys = jax.random.split(stream_key("sampler"), 4000)
    drifts = np.asarray(jax.lax.map(lambda key: simulator.drift(jnp.asarray(X), key), keys))
    exact = bound(wb.make_target("gaussian_location", posterior=posterior, **KEYS), "drift")(X, keys[0])
    error = drifts.std(axis=0) / np.sqrt(len(keys))
    assert error.max() < 0.05
    assert (np.abs(drifts.mean(axis=0) - exact) < 4 * error).all()


def test_grid_reference_is_the_fixed_point():
    theta = np.linspace(-12, 12, 961)
    # Each row is P_θ − P_n as masses on the axis and on the data.
    rows = np.hstack([stats.norm.pdf(theta, theta[:, None], 0.7) / 40, np.full((961, len(DATA)), -1 / 7)])
    y = np.append(theta, DATA)
    pairs = rows @ np.exp(-((y[:, None] - y) ** 2) / (2 * 1.3**2)) @ rows.T
    logs = np.zeros_like(theta)
    for _ in range(1000):
        logs += 0.1 * (-13 * pairs @ special.softmax(logs) - theta**2 / (2 * 1.6**2) - logs)
    mass = special.softmax(logs)
    truth = Problem(wb.make_target("gaussian_location", posterior="pcuq", **KEYS), 256).truth
    assert truth.certificate["method"] == "grid"
    assert stats.wasserstein_distance(truth.x[:, 0], theta, v_weights=mass) < 0.01
    assert truth.x.var() == pytest.approx(mass @ theta**2 - (mass @ theta) ** 2, rel=3e-3)


def test_particles_approach_the_grid_minimiser():
    target = wb.make_target("gaussian_location", posterior="pcuq", misspecified=True, beta=100)
    reference, svgd = Problem(target, 256).reference[:, 0], wb.make_sampler("svgd", step_size=0.01)
    runs = [wb.run(target, svgd, n, 2000, metrics=[], precision="float32") for n in (4, 32, 256)]
    errors = [stats.wasserstein_distance(run.particles[:, 0], reference) for run in runs]
    assert errors[0] > 2 * errors[1] > 4 * errors[2]
    assert errors[2] < 0.05


def test_under_misspecification_bayes_is_sure_and_wrong_and_pcuq_predicts_better():
    targets = [
        wb.make_target("gaussian_location", posterior=posterior, misspecified=True, reference=reference)
        for posterior, reference in (("bayes", "none"), ("pcuq", "auto"))
    ]
    bayes, pcuq = (wb.run(target, wb.make_sampler("ula"), metrics=["predictive_mmd", "coverage"]) for target in targets)
    # The conjugate posterior, which lies between the data's two locations.
    assert bayes.particles.mean() == pytest.approx(targets[0].data.sum() / 1000.25, abs=0.008)
    assert bayes.particles.std() == pytest.approx(1000.25**-0.5, rel=0.2)
    assert np.abs(np.abs(bayes.particles) - 2).min() > 0.5
    assert np.mean(pcuq.particles < 0) == pytest.approx(0.2, abs=0.05)
    assert np.median(pcuq.particles) == pytest.approx(2, abs=0.25)
    assert pcuq.curve.predictive_mmd.iloc[-1] < bayes.curve.predictive_mmd.iloc[-1] / 4
    assert bayes.curve.coverage.iloc[-1] < 0.7 < 0.9 < pcuq.curve.coverage.iloc[-1]
    ideal = targets[1].held_out()["coverage"](Problem(targets[1], 256).reference, np.full(4096, 1 / 4096))
    assert pcuq.curve.coverage.iloc[-1] == pytest.approx(ideal, abs=0.02)


@pytest.mark.usefixtures("quick_compilation")
def test_held_out_scores_and_forecast_match_quadrature():
    target = wb.make_target("gaussian_location", **KEYS | {"test_data": DATA[1:]})
    weights, (z, w) = np.array([0.1, 0.2, 0.65, 0.05]), special.roots_hermitenorm(60)
    points = np.append(X + 0.7 * z, DATA[1:])
    signed = np.append(np.outer(weights, w / w.sum()), np.full(6, -1 / 6))
    square = signed @ np.exp(-((points[:, None] - points) ** 2) / (2 * 0.7**2)) @ signed
    assert target.held_out()["predictive_mmd"](X, weights) == pytest.approx(np.sqrt(square))
    levels = stats.norm.cdf(DATA[1:, None], X[:, 0], 0.7) @ weights
    assert target.held_out()["coverage"](X, weights) == np.mean(np.abs(levels - 0.5) <= 0.45) == 4 / 6
    (panel,) = target.forecasts(X, weights)
    np.testing.assert_allclose(panel.centre, stats.norm.pdf(panel.x[:, None], X[:, 0], 0.7) @ weights)


@pytest.mark.usefixtures("quick_compilation")
def test_a_wild_observation_costs_float32_no_digits():
    def drift(outlier):
        target = wb.make_target("gaussian_location", **KEYS | {"data": np.append(DATA, outlier)})
        return bound(target, "drift", "float32")(X, stream_key("sampler"))

    np.testing.assert_allclose(drift(1e7), drift(20), rtol=1e-3)


@pytest.mark.usefixtures("quick_compilation")
def test_a_wild_held_out_value_costs_the_score_no_digits():
    def score(outlier):
        target = wb.make_target("gaussian_location", **KEYS | {"test_data": np.append(DATA, outlier)})
        return target.held_out()["predictive_mmd"](X, np.full(4, 0.25))

    assert score(1e12) == pytest.approx(score(20), rel=1e-5)


def test_coverage_is_not_better_for_being_higher():
    assert "higher_is_better" not in (Path(__file__).parents[2] / "conf/metric/coverage.yaml").read_text()


def test_what_needs_a_density_or_a_second_particle_is_skipped():
    target = wb.make_target("gaussian_location", posterior="pcuq")
    run = wb.run(target, wb.make_sampler("mala"))
    assert (run.status, "log density" in run.reason) == ("skipped", True)
    assert wb.run(target, wb.make_sampler("ula", step_size=0.01), n_particles=1).status == "skipped"
    with pytest.raises(Unsupported, match="no density"):
        target.log_density(X)


def test_data_from_a_file_are_all_fitted_unless_a_share_is_held_out(tmp_path):
    path = tmp_path / "y.csv"
    path.write_text("weight;Y\n" + "".join(f"1;{y}\n".replace(".", ",") for y in DATA))
    whole = wb.make_target("gaussian_location", data=path)
    np.testing.assert_array_equal(whole.data[:, 0], DATA)
    assert (whole.beta, whole.held_out()) == (7, {})
    split = wb.make_target("gaussian_location", data=path, test_data=0.3)
    assert (split.beta, sorted([*split.data[:, 0], *split.test[:, 0]])) == (5, list(DATA))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"posterior": "mmd"}, "Choose from: bayes, mmd_bayes, pcuq"),
        ({"beta": 0}, "beta must be a positive"),
        ({"prior_sd": -1}, "prior_sd must be positive"),
        ({"misspecified": "no"}, "true or false"),
        ({"data": DATA, "misspecified": True}, "built-in data sets"),
        ({"data": [1.0, np.nan]}, "finite"),
        ({"data": np.ones((3, 2))}, r"columns y, but has shape \(3, 2\)"),
        ({"data": DATA, "test_data": 0.01}, "share"),
        ({"test_data": 0.2}, "Give data too"),
        ({"data": 1e5 * DATA}, "Raise length_scale"),
    ],
)
def test_bad_input(keys, message):
    with pytest.raises(InputError, match=message):
        wb.make_target("gaussian_location", **keys)
