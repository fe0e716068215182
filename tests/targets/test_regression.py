"""Linear regression and the neural network, against SciPy and scikit-learn."""

import jax
import numpy as np
import pytest
from scipy import stats
from sklearn import datasets
from sklearn.linear_model import LinearRegression, Ridge, RidgeCV
from sklearn.metrics import root_mean_squared_error

import wgfbench as wb
from wgfbench.core.arrays import bound, precision
from wgfbench.core.errors import InputError
from wgfbench.core.streams import stream
from wgfbench.targets import regression

FEATURES, Y = datasets.load_diabetes(return_X_y=True, scaled=False)


def saved(path, features, y):
    np.savetxt(path, np.column_stack([features, y]), delimiter=",")
    return {"data": str(path), "label": -1}


def test_linear_has_the_conjugate_evidence_and_marginals():
    target = wb.make_target("linear", prior_sd=2.0, noise_shape=3.0, noise_scale=5000.0)
    design = np.column_stack([FEATURES, np.ones(442)])
    spread = np.eye(442) + 4 * design @ design.T
    assert target.log_z() == pytest.approx(stats.multivariate_t(shape=spread * 5000 / 3, df=6).logpdf(Y), abs=1e-4)

    points = target.constrain(bound(target, "from_uniform")(stats.qmc.Sobol(12, rng=0).random(2**12)))
    shape, scale = 3 + 221, 5000 + Y @ np.linalg.solve(spread, Y) / 2
    widths = np.sqrt(scale / shape * np.diag(np.linalg.inv(design.T @ design + np.eye(11) / 4)))
    weights = stats.t(2 * shape, Ridge(1 / 4, fit_intercept=False).fit(design, Y).coef_, widths)
    levels = np.column_stack([weights.cdf(points[:, :-1]), stats.invgamma(shape, scale=scale).cdf(points[:, -1] ** 2)])
    assert stats.kstest(levels, "uniform").statistic.max() < 0.012
    assert target.names[-3:] == ("s6", "bias", "sigma")


def test_linear_says_when_the_prior_matters(tmp_path):
    assert wb.make_target("linear").notes() == []
    assert "prior makes" in wb.make_target("linear", **saved(tmp_path / "small.csv", FEATURES, Y / 1e4)).notes()[-1]
    # Such features need weights far beyond the prior, so all that least squares explains is taken for noise.
    explained = LinearRegression().fit(FEATURES, Y).score(FEATURES, Y)
    notes = wb.make_target("linear", **saved(tmp_path / "faint.csv", FEATURES / 1e9, Y)).notes()
    assert f"prior makes {explained:.0%}" in " ".join(notes)


@pytest.mark.parametrize("name", ["linear", "bnn"])
def test_held_out_scores_are_those_of_the_mixture_in_the_responses_units(name, monkeypatch):
    monkeypatch.setattr(regression, "BLOCK", 400)
    target, test = wb.make_target(name, test_share=0.1, split=3), stream("hold-out", 3).permutation(442) < 44
    x, weights = target.start.draw(np.random.default_rng(0), 3), np.array([0.5, 0.3, 0.2])
    if name == "linear":
        x[:, -1] += 5
        means, sd = FEATURES[test] @ x[:, :10].T + x[:, 10], np.exp(x[:, 11])
    else:
        z = (FEATURES[test] - FEATURES[~test].mean(axis=0)) / FEATURES[~test].std(axis=0)
        outputs = [np.maximum(z @ p[:500].reshape(10, 50) + p[500:550], 0) @ p[550:600] + p[600] for p in x]
        means, sd = Y[~test].mean() + Y[~test].std() * np.transpose(outputs), Y[~test].std() / np.exp(x[:, 601] / 2)
    scores = {metric: score(x, weights) for metric, score in target.held_out().items()}
    assert scores == pytest.approx(
        {
            "test_log_likelihood": np.log(stats.norm.pdf(Y[test, None], means, sd) @ weights).mean(),
            "test_rmse": root_mean_squared_error(Y[test], means @ weights),
        }
    )


def test_the_networks_minibatches_are_unbiased():
    target, keys = wb.make_target("bnn", hidden=2), jax.random.split(jax.random.key(0), 4000)
    x = target.start.draw(np.random.default_rng(0), 2)

    def errors(keys):
        return jax.vmap(lambda key: target.minibatch_drift(x, key, 20)[0])(keys) - target.drift(x, keys[0])

    with precision("float64"):
        found = np.asarray(jax.jit(errors)(keys))
    assert (np.abs(found.mean(axis=0)) <= 4 * found.std(axis=0) / 4000**0.5 + 1e-9).all()
    assert wb.make_sampler("sgld").share(target) == 100 / 398


def test_svgd_on_the_network_beats_ridge_regression_on_friedmans_table(tmp_path):
    features, y = datasets.make_friedman1(500, noise=1.0, random_state=0)
    target = wb.make_target("bnn", **saved(tmp_path / "friedman.csv", features, y))
    svgd = wb.make_sampler("svgd", optimizer="rmsprop", step_size=1e-3, batch_size=100)
    curve = wb.run(target, svgd, 20, 2000, n_checkpoints=1, metrics=["test_rmse"], precision="float32").curve
    test = stream("hold-out").permutation(500) < 50
    ridge = root_mean_squared_error(y[test], RidgeCV().fit(features[~test], y[~test]).predict(features[test]))
    assert curve.test_rmse.iloc[-1] < 0.7 * ridge


@pytest.mark.parametrize("name", ["linear", "bnn", "logistic"])
def test_splits_need_held_out_rows_and_differ(name):
    with pytest.raises(InputError, match="test_share is 0"):
        wb.make_target(name, test_share=0, split=1)
    first, again, second = (wb.make_target(name, test_share=0.1, split=split) for split in (0, 0, 1))
    x, weights = np.ones((1, first.dim)), np.ones(1)
    scores = [target.held_out()["test_log_likelihood"](x, weights) for target in (first, again, second)]
    assert scores[0] == scores[1] != scores[2]


def test_a_constant_response_is_refused(tmp_path):
    with pytest.raises(InputError, match="same in every fitted row"):
        wb.make_target("bnn", **saved(tmp_path / "flat.csv", FEATURES, 0 * Y))
