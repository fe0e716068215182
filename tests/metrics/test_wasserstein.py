import numpy as np
import ot
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist

from wgfbench.metrics import ksd, mmd, sliced_w2, w2
from wgfbench.metrics.sliced import directions


def pot(x, y, weights=None):
    a = ot.unif(len(x)) if weights is None else weights / weights.sum()
    return np.sqrt(ot.emd2(a, ot.unif(len(y)), cdist(x, y, "sqeuclidean"), numItermax=10**9))


@given(st.integers(1, 60), st.integers(1, 60), st.integers(1, 5), st.booleans(), st.booleans(), st.integers(0, 99))
def test_w2_equals_pot_and_bounds_sliced_w2(n, m, d, square, weighted, seed):
    rng = np.random.default_rng(seed)
    x, y = rng.standard_t(2, (n, d)) + 1, rng.normal(size=(n if square else m, d)).round(1)
    weights = rng.exponential(size=n) if weighted else None
    assert w2(x, y, weights) == pytest.approx(pot(x, y, weights), rel=1e-9)
    assert sliced_w2(x, y, weights) <= w2(x, y, weights) * (1 + 1e-9)


@pytest.mark.parametrize("kind", ["plain", "clusters", "point mass", "outlier"])
def test_w2_equals_pot_on_hard_clouds(kind):
    x, y = np.random.default_rng(0).normal(size=(2, 500, 2))
    x = {"plain": x, "clusters": x / 50 + 9 * np.sign(x), "point mass": 0 * x, "outlier": np.vstack([x[1:], [1e5, 0]])}[
        kind
    ]
    assert w2(x, y) == pytest.approx(pot(x, y), rel=1e-9)


def test_w2_is_not_cut_short_by_an_iteration_cap():
    rng = np.random.default_rng(0)
    x, y = rng.normal(size=(3000, 10)), rng.normal(size=(2999, 10))
    with pytest.warns(UserWarning, match="numItermax"):
        capped = np.sqrt(ot.emd2([], [], cdist(x, y, "sqeuclidean")))
    found = w2(x, y)
    assert found == pytest.approx(pot(x, y), rel=1e-9)
    assert found != pytest.approx(capped, rel=1e-6)


@pytest.mark.parametrize("metric", [w2, sliced_w2, mmd])
@pytest.mark.parametrize("m", [200, 150])
def test_offsets_and_scales_change_nothing(metric, m):
    rng = np.random.default_rng(1)
    x, y = rng.normal(size=(200, 3)) + 0.3, rng.normal(size=(m, 3))
    assert metric(np.float32(x + 1e4), np.float32(y + 1e4)) == pytest.approx(metric(x, y), rel=1e-3)
    for scale in (1e-7, 1e7):
        assert metric(x * scale, y * scale) == pytest.approx(metric(x, y) * (1 if metric is mmd else scale), rel=1e-6)


@pytest.mark.parametrize("metric", [w2, sliced_w2, mmd, ksd])
@pytest.mark.parametrize("bad", [np.nan, np.inf])
def test_broken_particles_get_no_score(metric, bad):
    x, y = np.random.default_rng(0).normal(size=(2, 20, 2))
    x[3, 1] = bad
    for pair in ((x, y), (y, x)):
        with pytest.raises(ValueError, match="finite"):
            metric(*pair)


@pytest.mark.parametrize(("n", "m"), [(50, 200), (70, 31)])
def test_sliced_w2_equals_pot_on_the_same_directions(n, m):
    rng = np.random.default_rng(2)
    x, y = rng.normal(size=(n, 5)) * 2, rng.normal(size=(m, 5))
    expected = np.sqrt(5) * ot.sliced_wasserstein_distance(x, y, projections=directions(5).T)
    assert sliced_w2(x, y) == pytest.approx(expected, rel=1e-9)


def test_w2_rewards_collapse_and_the_other_metrics_do_not():
    x, y = np.random.default_rng(3).normal(size=(2, 500, 50))
    assert w2(x / 2, y) < w2(0 * x, y) < w2(x, y)
    assert sliced_w2(x / 2, y) == pytest.approx(np.sqrt(50) / 2, rel=0.03)
    assert sliced_w2(0 * x, y) == pytest.approx(np.sqrt(50), rel=0.03)
    assert 3 * mmd(x, y) < mmd(x / 2, y) < mmd(0 * x, y)
