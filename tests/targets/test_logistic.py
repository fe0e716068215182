"""Logistic regression against autodiff of the textbook model, SciPy and scikit-learn."""

from urllib.error import URLError

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax.scipy import stats
from scipy.special import expit
from sklearn import datasets, metrics

import wgfbench as wb
from wgfbench.core.arrays import bound, precision
from wgfbench.core.errors import InputError
from wgfbench.core.streams import stream, stream_key
from wgfbench.targets import logistic, regression

pytestmark = pytest.mark.usefixtures("quick_compilation")


@pytest.fixture(autouse=True)
def float64():
    with precision("float64"):
        yield


def cloud(target, n=5):
    return 0.3 * np.random.default_rng(0).standard_normal((n, target.dim))


@pytest.mark.parametrize("block", [2**22, 1200])
@pytest.mark.parametrize("settings", [{"prior_sd": 2.0}, {"prior": "hierarchical"}])
def test_density_and_score_are_the_models(settings, block, monkeypatch):
    monkeypatch.setattr(logistic, "BLOCK", block)
    z, y = datasets.load_breast_cancer(return_X_y=True)
    design = np.column_stack([(z - z.mean(0)) / z.std(0), np.ones(len(y))])

    def model(theta):
        w, sd, hyper = theta[:31], 2.0, 0
        if "prior" in settings:
            sd, hyper = jnp.exp(-theta[31] / 2), stats.gamma.logpdf(jnp.exp(theta[31]), 1, scale=100) + theta[31]
        likelihood = stats.bernoulli.logpmf(y, jax.nn.sigmoid(design @ w)).sum()
        return likelihood + stats.norm.logpdf(w, scale=sd).sum() + hyper

    target = wb.make_target("breast_cancer", **settings)
    x = cloud(target)
    values, score = jax.jit(lambda x: target.density_and_score(x))(x)
    expected_values, expected_score = jax.jit(jax.vmap(jax.value_and_grad(model)))(x)
    assert np.ptp(values - expected_values) < 1e-6
    np.testing.assert_allclose(score, expected_score, rtol=1e-6, atol=1e-6)


@pytest.mark.parametrize("prior", ["gaussian", "hierarchical"])
@pytest.mark.long_run
def test_minibatches_are_unbiased(prior):
    target = wb.make_target("logistic", n_rows=30, prior=prior)
    x, keys = jnp.asarray(cloud(target, 2)), jax.random.split(stream_key("test"), 20_000)
    drifts = np.asarray(jax.jit(jax.vmap(lambda key: target.minibatch_drift(x, key, 6)[0]))(keys))
    error = np.abs(drifts.mean(0) - bound(target, "drift")(x, keys[0]))
    assert (error <= 4 * drifts.std(0) / len(keys) ** 0.5 + 1e-9).all()
    shares = jax.jit(lambda x, key: [target.minibatch_drift(x, key, size)[1] for size in (6, 30, 100)])(x, keys[0])
    assert list(map(float, shares)) == [0.2, 1, 1]


def test_all_rows_are_fitted_by_default():
    target = wb.make_target("breast_cancer")
    assert len(target.signed) == 569
    assert target.held_out() == {}


def test_held_out_scores_are_scikit_learns(monkeypatch):
    monkeypatch.setattr(regression, "BLOCK", 200)
    target = wb.make_target("breast_cancer", test_share=0.2, prior="hierarchical")
    z, y = datasets.load_breast_cancer(return_X_y=True)
    test = stream("hold-out").permutation(569) < 114
    design = np.column_stack([(z - z[~test].mean(0)) / z[~test].std(0), np.ones(569)])
    x, weights = cloud(target), np.array([0.5, 0.2, 0.2, 0.1, 0])
    p, scores = expit(design[test] @ x[:, :31].T) @ weights, target.held_out()
    assert (len(target.signed), test.sum()) == (455, 114)
    assert next(iter(scores)) == "test_log_likelihood"
    assert scores["test_log_likelihood"](x, weights) == pytest.approx(-metrics.log_loss(y[test], p))
    assert scores["test_accuracy"](x, weights) == pytest.approx(metrics.accuracy_score(y[test], p > 0.5))
    assert scores["test_accuracy"](0 * x, weights) == 0.5


def test_covertype_sets_one_class_against_the_rest(monkeypatch):
    rng = np.random.default_rng(0)
    classes = rng.integers(1, 8, 2000)
    features = rng.standard_normal((2000, 3)) + 6 * (classes == 2)[:, None]
    monkeypatch.setattr(datasets, "fetch_covtype", lambda return_X_y: (features, classes))
    target, names = wb.make_target("covertype"), ["test_accuracy", "test_log_likelihood"]
    run = wb.run(target, wb.make_sampler("sgld"), 20, 500, metrics=names, n_checkpoints=1, precision="float32")
    last = run.curve.iloc[-1]
    assert last.test_accuracy > 0.99
    assert -0.05 < last.test_log_likelihood < 0
    assert last.grad_evals == pytest.approx(20 * 500 * 100 / 1600)
    assert "'2' became 1" in target.notes()[0]


def test_covertype_offline_says_what_to_do(monkeypatch):
    def offline(return_X_y):
        raise URLError("Name or service not known")

    monkeypatch.setattr(datasets, "fetch_covtype", offline)
    with pytest.raises(InputError, match=r"could not download.*offline.*scikit_learn_data"):
        wb.make_target("covertype")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"test_share": 1}, "test_share"),
        ({"test_share": 1e-6}, "hold out 0 of 500"),
        ({"prior": "hierarchical", "prior_sd": 3}, "prior_sd"),
        ({"data": "load_iris"}, "positive_class"),
        ({"data": "load_iris", "positive_class": 7}, "one of 0, 1, 2"),
        ({"positive_class": 1}, "Give data"),
        ({"label": "outcome"}, "Give data"),
    ],
)
def test_bad_settings_are_refused(settings, message):
    with pytest.raises(InputError, match=message):
        wb.make_target("logistic", **settings)


def test_one_chains_batch_gives_the_same_drift_by_counts_as_by_rows():
    target, key = wb.make_target("logistic", n_rows=60), jax.random.key(0)
    x = jax.random.normal(key, (2, target.dim))
    alone, together = map(jax.jit(lambda x: target.minibatch_drift(x, key, 30)[0][0]), (np.asarray(x)[:1], x))
    np.testing.assert_allclose(alone, together, rtol=1e-4, atol=1e-4)


@pytest.mark.parametrize("prior", ["gaussian", "hierarchical"])
def test_the_density_has_its_derivatives_at_zero(prior):
    target = wb.make_target("logistic", n_rows=40, n_features=2, prior=prior)
    rows, zero = target.signed, jnp.zeros(target.dim)

    def density(w):
        return target.log_density(w[None])[0]

    score, hessian = jax.jit(lambda w: (jax.grad(density)(w), jax.hessian(density)(w)))(zero)
    np.testing.assert_allclose(score[:3], rows.sum(axis=0) / 2, atol=1e-12)
    np.testing.assert_allclose(hessian[:3, :3], -rows.T @ rows / 4 - np.eye(3), atol=1e-12)
