import numpy as np
import pytest
from scipy import stats
from scipy.special import softmax

from wgfbench import flows
from wgfbench.flows import Grid, Normal

PRIOR = flows.Potential(lambda x: (x**2).sum(axis=1) / 2) + flows.Entropy()


@pytest.mark.parametrize("beta", [1, 1000, 60_000])
def test_a_stiff_penalty_on_the_mean_shifts_the_prior(beta):
    # β|mean − y|²/2 + KL(q‖N(0, I)) is least at N(βy/(1 + β), I).
    grid, y = Grid(-7, 8, [64, 72]), np.array([1.5, -0.5])
    loss = flows.FeatureInteraction(grid.points) + flows.Potential(-grid.points @ y)
    found = flows.minimise(beta * loss + PRIOR, grid)
    np.testing.assert_allclose(found.density.mean, beta * y / (1 + beta), atol=1e-7)
    np.testing.assert_allclose(found.density.cov, np.eye(2), atol=1e-6)


@pytest.mark.parametrize("beta", [1000, 60_000])
def test_a_stiff_general_interaction_meets_its_optimality_condition(beta):
    grid, rng = Grid(-6, 6, 800), np.random.default_rng(0)
    x, data = grid.axes[0], rng.normal(rng.choice([-2, 2], 300))
    u = x + np.sin(x) / 2
    pairs = np.exp(-(np.subtract.outer(u, u) ** 2) / 6) / np.sqrt(3)
    fit = np.exp(-(np.subtract.outer(u, data) ** 2) / 4).mean(axis=1) / np.sqrt(2)
    found = flows.minimise(beta * (flows.Interaction(pairs) + flows.Potential(-fit)) + PRIOR, grid)
    gap = np.abs(softmax(beta * (fit - pairs @ found.density.mass) - x**2 / 2) - found.density.mass).sum()
    assert gap < 1e-7
    assert found.residual == pytest.approx(gap, abs=1e-10)


def test_the_minimiser_is_where_the_flow_ends():
    grid, functional = Grid(-7, 7, 300), PRIOR + 5 * flows.RadialInteraction("imq") + flows.PorousMedium()
    flow, found = (
        flows.solve(functional, grid.density(Normal(1, 0.5).log_density), 30),
        flows.minimise(functional, grid),
    )
    assert np.abs(flow.densities[0].mass - found.density.mass).sum() < 1e-5
    assert found.energy == pytest.approx(flow.energies[0], abs=1e-9)


def test_kl_is_least_at_its_target():
    found = flows.minimise(2 * flows.KL(Normal(1, 0.5).log_density), Grid(-5, 6, 200))
    assert (found.energy, found.density.mean[0], found.density.cov[0, 0]) == pytest.approx((0, 1, 0.5), abs=1e-9)


def test_without_entropy_the_minimiser_has_compact_support():
    grid = Grid(-4, 4, 400)
    found = flows.minimise(flows.PorousMedium() + flows.Potential(lambda x: x[:, 0] ** 2 / 2), grid)
    # 2ρ + x²/2 is constant where ρ > 0.
    np.testing.assert_allclose(found.density.values, np.maximum(3 ** (2 / 3) - grid.axes[0] ** 2, 0) / 4, atol=1e-4)


def test_a_saddle_is_not_passed_off_as_a_minimum():
    grid = Grid(-3, 3, 200)
    wells = flows.Potential(lambda x: 2 * (x[:, 0] ** 2 - 1) ** 2) + flows.Entropy()
    with pytest.raises(flows.Unresolved, match="saddle"):
        flows.minimise(wells + flows.Interaction(lambda x, y: -3 * x * y.T), grid)


def test_a_grid_that_does_not_fit_is_refused_unless_unchecked():
    with pytest.raises(flows.TooNarrow):
        flows.minimise(PRIOR, Grid(-2, 2, 100))
    with pytest.raises(flows.TooCoarse):
        flows.minimise(PRIOR, Grid(-100, 100, 100))
    assert flows.minimise(PRIOR, Grid(-2, 2, 100), check=False).density.cov[0, 0] < 0.8


def test_sobol_draws_have_the_densitys_moments():
    law = Normal([1, -1], [[1, 0.6], [0.6, 0.8]])
    u = stats.qmc.Sobol(2, rng=0).random(2**14)
    draws = Grid([-5, -7], [7, 5], [200, 160]).density(law.log_density).from_uniform(u)
    np.testing.assert_allclose(draws.mean(axis=0), law.mean, atol=1e-3)
    np.testing.assert_allclose(np.cov(draws.T), law.cov, atol=3e-3)
