from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from matplotlib.image import imread
from scipy.stats import linregress, t

from wgfbench.analysis.statistics import exponent
from wgfbench.figures.experiment import Experiment
from wgfbench.figures.parts import as_points, gathered
from wgfbench.store.footprint import Footprint
from wgfbench.store.published import SNAPSHOTS, read_snapshot
from wgfbench.study.registry import Registry

COMMITTED = Path(__file__).parents[2] / "paper_figures"


def test_all_are_redrawn_from_stored_results_with_the_committed_verdicts(cli, monkeypatch):
    monkeypatch.setattr("wgfbench.figures.running.drive", None)
    assert cli("figures --out drawn").status == 0
    figures = Registry().figures()
    assert [block["number"] for block in figures.values()] == list(range(1, 20))
    for name in figures:
        assert Path(f"drawn/{name}.pdf").read_bytes().startswith(b"%PDF")
        image = imread(f"drawn/{name}.png")
        assert image.shape[1] == 1400
        assert 0.02 < (image[..., :3] < 0.9).any(axis=2).mean() < 0.9
    claims = pd.read_csv("drawn/claims.csv")
    assert list(claims) == ["figure", "claim", "measured", "holds"]
    assert list(claims.figure.unique()) == list(figures)
    for page in ("claims.csv", "README.md"):
        assert Path("drawn", page).read_bytes() == (COMMITTED / page).read_bytes()
    assert not Path("results").exists()


@pytest.mark.parametrize(("name", "tolerance"), [("mmd_witness", 1e-9), ("couplings", 1e-6), ("langevin_paths", 2e-3)])
def test_a_cheap_figure_is_recomputed_to_its_stored_numbers(cli, name, tolerance):
    """The last runs in float32, where another processor may move a few of 10,000 particles across a bin's edge."""
    assert cli(f"figures {name} --rerun").status == 0
    fresh, stored = gathered(*Experiment(Registry(), name, []).planned()[1:])[1], read_snapshot(name)[1]
    assert fresh.keys() == stored.keys()
    for key, array in stored.items():
        np.testing.assert_allclose(fresh[key], array, rtol=tolerance, atol=tolerance, err_msg=key)


@pytest.mark.parametrize(
    ("name", "key", "factor"),
    [
        ("langevin_paths", "w2", 3),
        ("couplings", "geodesic", 1.01),
        ("three_ways", "gaps", 10),
        ("convexity", "bound", 0.9),
        ("discretisation", "sd_error", 0.5),
        ("mmd_witness", "gap", 1.01),
        ("svgd_rate", "halfway", 1.1),
        ("liu_wang", "shares", 0.5),
        ("variance_collapse", "variance_ratio", 1.05),
        ("three_posteriors", "w2", 3),
        ("lotka_volterra", "coverage", 0.8),
        ("erk_inhibitor", "plain_covered", 0),
        ("g_and_k_outliers", "sd", 0.1),
        ("g_and_k_outliers", "run_means", 1.05),
    ],
)
def test_verdicts_follow_the_data(name, key, factor):
    experiment = Experiment(Registry(), name, [])
    parts, (facts, arrays) = experiment.planned()[1], read_snapshot(name)
    spoilt = {k: array * factor if k.endswith(f"/{key}") else array for k, array in arrays.items()}
    before, after = (
        sum(c.holds for c in experiment.paper.claims(as_points(parts, facts, a))) for a in (arrays, spoilt)
    )
    assert after < before


def test_results_of_other_settings_or_a_newer_format_are_refused(cli, monkeypatch):
    parts = Experiment(Registry(), "mmd_witness", ["figure.bandwidth=2"]).planned()[1]
    with pytest.raises(ValueError, match="other settings"):
        as_points(parts, *read_snapshot("mmd_witness"))
    monkeypatch.setattr("wgfbench.store.published.FORMAT", 0)
    assert "newer than this wgfbench" in cli("figures mmd_witness").err


def test_no_figures_identity_depends_on_the_process(monkeypatch):
    """Or `--rerun` could not resume, and `publish` would find nothing."""

    def identities():
        papers = [Experiment(registry, name, []).paper for name in registry.figures()]
        return [Footprint([paper], ("draw", "claims")).values for paper in papers]

    registry = Registry()
    before = identities()
    monkeypatch.setattr("wgfbench.store.footprint._PROCESS", "another")
    assert identities() == before


def test_committed_results_are_small():
    files = [path for path in SNAPSHOTS.parent.rglob("*") if "local" not in path.relative_to(SNAPSHOTS.parent).parts]
    assert sum(path.stat().st_size for path in [*files, *COMMITTED.iterdir()]) < 20e6


def test_an_exponent_and_its_interval_are_those_of_a_regression():
    n = 2.0 ** np.arange(3, 9)
    y = (n * np.log(n)) ** -0.5
    fit = linregress(np.log(n), np.log(y))
    assert exponent(n, y) == pytest.approx((fit.slope, t.ppf(0.975, 4) * fit.stderr))
