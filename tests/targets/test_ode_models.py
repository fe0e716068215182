"""The ODE models against the equations written out again, and solved by Diffrax's own loop."""

import diffrax
import jax
import jax.numpy as jnp
import numpy as np
import pytest
from scipy import special, stats
from scipy.integrate import solve_ivp
from scipy.spatial.distance import cdist

import wgfbench as wb
from wgfbench.core.arrays import bound, precision
from wgfbench.core.errors import InputError
from wgfbench.core.streams import stream_key
from wgfbench.references.grid import grid_minimiser
from wgfbench.runs.problem import Problem

pytestmark = pytest.mark.usefixtures("quick_compilation")

KEY = stream_key("sampler")


def predation(t, y, k):
    return [k[0] * y[0] - k[1] * y[0] * y[1], -0.4 * y[1] + 0.02 * y[0] * y[1]]


def signalling(t, y, k):
    a, b = k[0] * y[0] * y[1] - k[1] * y[2], k[2] * y[2] * y[8] - k[3] * y[3]
    c, d, e = k[4] * y[3], k[5] * y[4] * y[6] - k[6] * y[7], k[7] * y[7]
    f, g = k[8] * y[5] * y[9] - k[9] * y[10], k[10] * y[10]
    return [c - a, g - a, a - b, b - c, c - d, c - f, e - d, d - e, e - b, g - f, f - g]


ERK_RATES = np.array([0.53, 0.0072, 0.625, 0.00245, 0.0315, 0.8, 0.0075, 0.071, 0.92, 0.00122, 0.87])
PAPERS_PRIOR = {"prior_mean": 0, "prior_sd": 1}
MODELS = {
    "lotka_volterra": (predation, [10.0, 10.0], special.expit([-2, -4]), np.arange(1, 60) * 60 / 59),
    "erk": (signalling, [2, 2.5, 0, 0, 0, 0, 2.5, 0, 2.5, 3, 0], ERK_RATES, np.arange(1, 80) * 45 / 79),
}


def scipy_path(name, rates, times):
    field, initial = MODELS[name][:2]

    def moved(t, y):
        return field(t, y, rates(t))

    return solve_ivp(moved, (0, times[-1]), initial, "DOP853", times, rtol=1e-9, atol=1e-9).y.T


@pytest.mark.parametrize("name", MODELS)
def test_drifts_are_autodiff_of_the_papers_objectives(name):
    field, initial, _, times = MODELS[name]
    targets = {
        p: wb.make_target(name, posterior=p, beta=len(times) / 1e-3, **PAPERS_PRIOR)
        for p in ("bayes", "mmd_bayes", "pcuq")
    }
    y, noise = targets["pcuq"].observed, targets["pcuq"].noise_sd ** 2
    scale = noise if name == "erk" else np.full(2, 0.1)
    x = targets["pcuq"].start.draw(np.random.default_rng(0), 4)

    def solve(theta):
        term, stops = diffrax.ODETerm(lambda *args: jnp.stack(field(*args))), diffrax.SaveAt(ts=times)
        start, rates = jnp.array(initial, float), jax.nn.sigmoid(theta)
        options = {"saveat": stops, "adjoint": diffrax.ForwardMode()}
        return diffrax.diffeqsolve(term, diffrax.Tsit5(), 0, times[-1], 0.05, start, rates, **options).ys

    def g(s, a, b):
        return jnp.prod(jnp.sqrt(scale / s) * jnp.exp(-((a - b) ** 2) / (2 * s)), axis=-1).sum(axis=-1)

    def energies(u):
        v, w = g(scale + noise, u, y).sum(), g(scale + 2 * noise, u[:, None], u)
        repulsion = (w.sum() - jnp.trace(w)) / (2 * (len(x) - 1))
        return jnp.stack([jnp.sum((u - y) ** 2 / noise) / 2, -v / 1e-3, (repulsion - v) / 1e-3])

    with precision("float64"):
        slopes, u = jax.jit(jax.vmap(jax.jacfwd(lambda theta: (solve(theta),) * 2, has_aux=True)))(x)
        expected = -np.einsum("kntc,ntcd->knd", jax.jit(jax.jacrev(energies))(u), slopes) - x
    for target, wanted in zip(targets.values(), expected, strict=True):
        error = bound(target, "drift", "float32")(x, KEY) - wanted
        assert (np.linalg.norm(error, axis=1) < 1e-3 * np.linalg.norm(wanted, axis=1)).all()
    value, score = bound(targets["bayes"], "density_and_score")(x)
    np.testing.assert_allclose(score, expected[0], rtol=0.01, atol=0.02)
    exact = -np.sum((np.asarray(u) - y) ** 2 / noise, axis=(1, 2)) / 2 - np.sum(x**2, axis=1) / 2
    np.testing.assert_allclose(value, exact, atol=0.02)


@pytest.mark.parametrize("name", MODELS)
def test_well_specified_data_share_the_models_clock_and_noise(name):
    target, (rates, times) = wb.make_target(name), MODELS[name][2:]
    residuals = (target.observed - scipy_path(name, lambda t: rates, times)) / target.noise_sd
    assert stats.kstest(residuals.ravel(), "norm").pvalue > 0.01
    truth = scipy_path(name, lambda t: rates, target.truth.times)
    np.testing.assert_allclose(target.truth.values[:, 0], truth, atol=0.01 * target.noise_sd.min())
    assert "near the true rates" in target.notes()[0]


def test_erk_misspecification_intervention_and_predictions():
    inhibited = ERK_RATES * np.where(np.arange(11) == 5, 0.01, 1)
    target = wb.make_target("erk", misspecified=True)
    x, weights = special.logit(ERK_RATES)[None], np.ones(1)
    panels = {panel.y_label: panel for panel in target.forecasts(x, weights)}
    for label, rates in (("ERK", ERK_RATES), ("ERK, MEK inhibited", inhibited)):
        panel = panels[label]
        swinging = scipy_path("erk", lambda t, k=rates: k * (1 + np.sin(2 * np.pi * t / 45) / 2), panel.x)
        np.testing.assert_allclose(panel.truth, swinging[:, 4], atol=1e-5)
        np.testing.assert_allclose(panel.centre, scipy_path("erk", lambda t, k=rates: k, panel.x)[:, 4], atol=1e-5)
        np.testing.assert_allclose(panel.high - panel.low, 2 * 1.645 * target.noise_sd[4], rtol=0.01)
    scores = wb.make_target("erk").held_out()
    assert scores["coverage"](x, weights) == pytest.approx(0.9, abs=0.007)
    # All that is left is the V-statistic's floor: (1 − E k(y, y′))/16, for 16 observations at each time.
    floor = np.sqrt((1 - (1 + 2 / 11) ** -5.5) / 16)
    for name in ("predictive_mmd", "intervention_mmd"):
        assert scores[name](x, weights) == pytest.approx(floor, rel=0.05)


def test_the_sde_shakes_the_predators_alone():
    times = np.arange(3500) * 60 / 59 / 40
    path, h = wb.make_target("lotka_volterra").true_path(True)(times), times[1]
    middle = (path[1:] + path[:-1]) / 2
    kicks = np.diff(path, axis=0) - h * np.transpose(predation(0, middle.T, special.expit([-2, -4])))
    np.testing.assert_allclose(kicks.std(axis=0) / np.sqrt(h), [0, 0.4], atol=0.015)


def test_a_failed_solve_marks_the_run_and_is_never_scored():
    target = wb.make_target("lotka_volterra", posterior="bayes", reference="none", solver_step=2)
    x = np.array([[-2.0, -4.0], [5.0, 5.0]])  # the second is finite under the retry's steps, but inaccurate
    drift = bound(target, "drift")(x, KEY)
    assert np.isfinite(drift[0]).all() and np.isnan(drift[1]).all()
    assert np.isfinite(bound(target.finer(), "log_density")(x)).all()
    assert all(np.isnan(score(x, np.full(2, 0.5))) for score in target.held_out().values())
    ula = wb.make_sampler("ula", step_size=1e-7)
    run = wb.run(target, ula, n_steps=5, init=x, metrics=["coverage"], precision="float32")
    assert run.status == "diverged"
    assert run.curve.reindex(columns=["coverage"]).isna().all(axis=None)


def test_a_drift_that_the_default_step_cannot_solve_is_solved_finer():
    x = np.array([[-2.0, -4.0], [-2.01, -4.0], [0.0, 0.0]])
    default, fine = (wb.make_target("lotka_volterra", solver_step=step) for step in (0.55, 0.02))
    assert np.isnan(bound(default, "means")(x)[..., 2]).all()
    np.testing.assert_allclose(bound(default, "drift")(x, KEY), bound(fine, "drift")(x, KEY), rtol=1e-3)


@pytest.mark.long_run
def test_a_solve_that_passes_is_accurate_anywhere_under_the_prior():
    target, x = wb.make_target("lotka_volterra"), np.random.default_rng(0).normal(size=(400, 2))
    means = bound(target, "means")(x)
    passed = np.isfinite(means).all(axis=(0, 1))
    assert passed.any()
    np.testing.assert_allclose(means[..., passed], target.trajectories(x[passed], target.times).mT, atol=0.1)


@pytest.mark.long_run
def test_failed_solves_do_not_truncate_a_chains_posterior():
    """V lies between 0 and 1/11, so at β = 1 the posterior is the prior, on most of which the default step fails."""
    target = wb.make_target("lotka_volterra", posterior="mmd_bayes", beta=1, reference="none", **PAPERS_PRIOR)
    x = wb.run(target, wb.make_sampler("mala", step_size=0.5), 256, 80, metrics=[], precision="float64").particles
    np.testing.assert_allclose(x.mean(axis=0), 0, atol=4 / 256**0.5)
    np.testing.assert_allclose(x.std(axis=0), 1, atol=4 / 512**0.5)
    np.testing.assert_allclose(bound(target, "log_density")(x), -np.sum(x**2, axis=1) / 2, atol=1 / 11)


@pytest.mark.long_run
def test_the_adaptive_grid_finds_the_fixed_point_of_a_plain_one():
    """With few times and a narrow prior, a dense matrix and a damped iteration can do the same job."""
    built_in = wb.make_target("lotka_volterra", misspecified=True)
    data = np.column_stack([built_in.times, built_in.observed])[5::12]
    target = wb.make_target("lotka_volterra", data=data, beta=400, prior_mean=[-2, -4], prior_sd=0.03)
    offsets = np.stack(np.meshgrid(*[np.linspace(-5, 5, 41)] * 2), axis=-1).reshape(-1, 2)
    points = np.array([-2, -4]) + 0.03 * offsets
    u = target.trajectories(points, data[:, 0])
    v = np.mean(np.exp(-np.sum((u - data[:, None, 1:]) ** 2, axis=2) / 2.2), axis=0) * 0.1 / 1.1
    w = np.mean([np.exp(-cdist(path, path, "sqeuclidean") / 4.2) for path in u], axis=0) * 0.1 / 2.1
    logs = np.zeros(len(points))
    for _ in range(300):
        logs += 0.1 * (400 * (v - w @ special.softmax(logs)) - np.sum(offsets**2, axis=1) / 2 - logs)
    truth, mass = Problem(target, 256).truth, special.softmax(logs)
    assert truth.certificate["method"] == "grid"
    np.testing.assert_allclose(truth.x.mean(axis=0), mass @ points, atol=2e-4)
    covariance = np.cov(points.T, aweights=mass, ddof=0)
    scale = np.sqrt(np.outer(*[np.diag(covariance)] * 2))
    np.testing.assert_allclose(np.cov(truth.x.T) / scale, covariance / scale, atol=0.02)


@pytest.mark.long_run
def test_whitened_nuts_agrees_with_the_grid():
    target = wb.make_target("lotka_volterra", posterior="bayes")
    truth, cells = Problem(target, 256).truth, grid_minimiser(target)[1]
    assert truth.certificate["method"] == "NUTS"
    covariance = np.cov(cells["centres"].T, aweights=cells["mass"], ddof=0)
    z = (truth.x - cells["mass"] @ cells["centres"]) @ np.linalg.inv(np.linalg.cholesky(covariance)).T
    np.testing.assert_allclose(z.mean(axis=0), 0, atol=0.06)
    np.testing.assert_allclose(np.cov(z.T), np.eye(2), atol=0.1)


def test_own_data_get_no_prior_from_the_built_in_truth():
    target = wb.make_target("lotka_volterra", data=[[1, 5, 5], [2, 6, 4]])
    assert (target.prior_mean.tolist(), target.prior_sd.tolist(), target.beta) == ([0, 0], [1, 1], 2000)


def test_own_data_are_read_by_column_name_in_any_order(tmp_path):
    built_in, path = wb.make_target("lotka_volterra", posterior="bayes", **PAPERS_PRIOR), tmp_path / "counts.csv"
    rows = np.column_stack([built_in.observed[:, ::-1], built_in.times])[::-1]
    np.savetxt(path, rows, delimiter=",", header="Predator,prey,t", comments="")
    own, x = wb.make_target("lotka_volterra", posterior="bayes", data=path), np.array([[-2.1, -4.0]])
    assert bound(own, "log_density")(x) == pytest.approx(bound(built_in, "log_density")(x))
    np.savetxt(path, rows, delimiter=",", header="predator,prey,year", comments="")
    with pytest.raises(InputError, match="columns t, prey, predator"):
        wb.make_target("lotka_volterra", data=path)
    with pytest.raises(InputError, match="negative"):
        wb.make_target("lotka_volterra", data=[[-1, 5, 5]])
    with pytest.raises(InputError, match="give noise_sd"):
        wb.make_target("erk", data=np.ones((3, 12)))
