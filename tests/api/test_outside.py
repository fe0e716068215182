"""Samples made elsewhere, with their costs; and ArviZ's data."""

import numpy as np
import pytest

import wgfbench as wb
from wgfbench.api.runs import Run
from wgfbench.core.errors import InputError
from wgfbench.io.samples import as_samples

DRAWS = np.random.default_rng(0).normal(size=(4, 256, 2))
# It comes in from afar, and is exact from the third cloud on.
PATH = DRAWS + np.array([8, 2, 0, 0])[:, None, None]
NAMES = "mu", "theta[1,1]", "theta[1,2]", "theta[2,1]", "theta[2,2]"


def score(samples, **keys):
    return wb.score(samples, "gaussian", metrics=["error"], **keys)


def test_checkpoints_give_a_curve():
    run = score(PATH, checkpoints=[0, 1, 10, 100], grad_evals=[0, 5, 50, 500], density_evals=[2, 2, 2, 2])
    assert run.curve.step.tolist() == [0, 1, 10, 100] and run.curve.cost.tolist() == [1, 6, 51, 501]
    assert run.curve.error.tolist() == [score(cloud).curve.error.item() for cloud in PATH]
    np.testing.assert_array_equal(run.trajectory, PATH)


def test_costs_give_ranks(cli):
    np.save("path.npy", PATH)
    np.save("mirrored.npy", -PATH)
    costs = "grad_evals=[10,100,1e3,1e4] seconds=[1,2,3,4]"
    done = cli(f"score path.npy mirrored.npy target=gaussian metrics=[error] name=slow {costs}")
    assert done.status == 0 and "The seconds of slow are declared" in done.out
    for seed in range(3):
        score(DRAWS[seed], grad_evals=20, name="quick", seed=seed, out="results/local")
    rows = wb.Study("results/local").summary.set_index("method")
    assert rows.loc[["quick", "slow"], "rank"].tolist() == [1, 2] and rows.loc["quick", "n_ok"] == 3
    assert rows.cost_to_solve["quick"] == 20 and 100 < rows.cost_to_solve["slow"] <= 1000


@pytest.mark.parametrize("clouds", [PATH, list(PATH), DRAWS * [[[0.1]], [[1]], [[1]], [[1]]], DRAWS[0] + DRAWS / 3])
def test_time_is_not_pooled_as_chains(clouds):
    with pytest.raises(InputError, match="may be time"):
        score(clouds)


def test_chains_are_pooled_aloud_or_on_request(caplog):
    assert score(PATH[:, :64], chains=True).particles.shape == (256, 2) and not caplog.text
    assert score(DRAWS[:, :64]).particles.shape == (256, 2) and "taken to be chains" in caplog.text


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"grad_evals": [1, 2, 3]}, r"shape \(3, n, 2\)"),
        ({"grad_evals": [4, 3, 2, 1]}, "never falling"),
        ({"grad_evals": 5, "checkpoints": [1, 2, 3, 4]}, "grad_evals has 1"),
        ({"grad_evals": 0}, "cost nothing"),
        ({"seconds": [1, 2, 3, 4], "chains": True}, "either"),
    ],
)
def test_bad_costs(keys, message):
    with pytest.raises(InputError, match=message):
        score(PATH, **keys)


def test_a_weighted_run_goes_to_arviz_and_back(tmp_path):
    arviz = pytest.importorskip("arviz")
    points = np.arange(20.0).reshape(4, 5)
    data = Run("ok", "", points, np.array([0.5, 0, 0.25, 0.25]), None, [], points[None], NAMES).to_arviz()
    assert data.posterior.theta.sel(theta_dim_0=2, theta_dim_1=1).values.tolist() == [[3, 3, 13, 18]]
    assert float(arviz.summary(data, kind="stats").loc["mu", "mean"]) == pytest.approx(6.25, abs=0.06)
    data.to_netcdf(tmp_path / "run.nc")
    np.testing.assert_array_equal(as_samples(tmp_path / "run.nc", 5, NAMES).points, points[[0, 0, 2, 3]])


def test_arviz_data_is_read_by_name(tmp_path):
    arviz = pytest.importorskip("arviz")
    values = np.arange(30.0).reshape(2, 3, 5)
    posterior = {"theta": values[..., 1:].reshape(2, 3, 2, 2), "weight": values[..., 1], "mu": values[..., 0]}
    data = arviz.from_dict({"posterior": posterior})
    for form in (data, data.posterior.to_dataset().transpose("draw", ...), arviz.extract(data)):
        found = as_samples(form, 5, NAMES)
        np.testing.assert_array_equal(found.points, values.reshape(6, 5))
        assert found.weights is None and "left out: weight" in found.notes[0]
    with pytest.raises(InputError, match="6 numbers in each draw"):
        as_samples(data, 5)
    arviz.from_dict({"prior": posterior}).to_netcdf(tmp_path / "prior.nc")
    (tmp_path / "text.nc").write_text("1,2")
    for name, message in (("prior.nc", "no group `posterior`"), ("text.nc", "not NetCDF")):
        with pytest.raises(InputError, match=message):
            as_samples(tmp_path / name, 5)
