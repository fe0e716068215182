import jax.numpy as jnp
import numpy as np
import pytest
from scipy import stats

import wgfbench as wb
from wgfbench.references.evaluation import evaluator
from wgfbench.references.frame import fit_frame
from wgfbench.references.modes import survey
from wgfbench.references.reference import build_reference

pytestmark = pytest.mark.usefixtures("quick_compilation")


def test_a_frame_is_exact_for_a_gaussian_from_points_far_from_it():
    rng = np.random.default_rng(0)
    root = np.linalg.qr(rng.normal(size=(5, 5)))[0] * np.geomspace(1e-2, 1e2, 5)
    z = 50 + 7 * rng.normal(size=(14, 5))
    frame = fit_frame(z @ root.T, -z @ np.linalg.inv(root), np.ones(5))
    axes = frame.coordinates(frame.centre + root.T)
    np.testing.assert_allclose(axes @ axes.T, np.eye(5), atol=1e-3)
    np.testing.assert_allclose(frame.log_volume, np.linalg.slogdet(root)[1], atol=1e-3)


def test_a_regression_on_calendar_years_is_certified_despite_an_optimum_that_traps_chains():
    """Under flat priors on the weights and on log σ, the weights are Student's t and σ² is inverse gamma."""
    design = np.column_stack([np.ones(31), np.arange(1990, 2021)])
    y = np.random.default_rng(0).normal(design @ [-600, 0.3], 0.1)
    assert np.linalg.cond(design.T @ design) > 1e11

    def density(x):
        regression = -jnp.sum((y - design @ x[:2]) ** 2) / 2 * jnp.exp(-2 * x[2]) - 31 * x[2]
        return jnp.logaddexp(regression, -x @ x / 2)  # a trap at the start, with e⁻⁴⁵ or less of the mass

    reference = build_reference(wb.targets.LogDensity(density, dim=3), "years", 256)
    assert reference.certificate["modes"] == 1
    fit, (squares,), *_ = np.linalg.lstsq(design, y)
    whitened = (reference.x[:, :2] - fit) @ np.linalg.qr(design).R.T / np.sqrt(squares / 29)
    for column in whitened.T:
        assert stats.kstest(column, stats.t(29).cdf).statistic < 0.03
    assert stats.kstest(squares * np.exp(-2 * reference.x[:, 2]), stats.chi2(29).cdf).statistic < 0.03


class TwoModes(wb.targets.Target):
    """N(0, I) and another Gaussian. Its numbers are arrays, so that the tests share their compiled programs."""

    share: np.ndarray
    centre: np.ndarray
    sd: np.ndarray

    def __init__(self, *numbers):
        super().__init__(2)
        self.share, self.centre, self.sd = (np.array(part, float) for part in numbers)

    def log_density(self, x):
        other = jnp.log(self.share / self.sd.prod()) - jnp.sum(((x - self.centre) / self.sd) ** 2, axis=1) / 2
        return jnp.logaddexp(jnp.log1p(-self.share) - jnp.sum(x**2, axis=1) / 2, other)


def test_a_far_mode_is_found_and_gets_its_weight():
    reference = build_reference(TwoModes(0.3, [15, 15], [2, 0.7]), "far mode", 256)
    assert reference.certificate["modes"] == 2
    for x in (reference.x, reference.fresh(np.random.default_rng(0), 4096)):
        far = x[:, 1] > 7
        np.testing.assert_allclose(far.mean(), 0.3, atol=0.025)
        np.testing.assert_allclose([x[far].std(axis=0), x[~far].std(axis=0)], [[2, 0.7], [1, 1]], rtol=0.08)


def test_a_light_mode_nearby_is_not_taken_for_part_of_the_heavy_one():
    reference = build_reference(TwoModes(0.04, [9, 0], [1, 1]), "light mode", 256)
    np.testing.assert_allclose(np.mean(reference.x[:, 0] > 4.5), 0.04, atol=0.012)


def test_a_narrow_far_mode_is_found_and_weighed():
    target = TwoModes(0.3, [15, 15], [0.1, 0.1])
    found = survey(evaluator(target), target.start)
    wide, narrow = (mode[0] for mode in found.modes)
    assert found.complete
    np.testing.assert_allclose(narrow.frame.centre, 15, atol=0.1)
    np.testing.assert_allclose(narrow.log_mass - wide.log_mass, np.log(0.3 / 0.7), atol=0.5)
