import jax.numpy as jnp
import numpy as np
import pytest

import wgfbench as wb
from wgfbench.metrics import w2
from wgfbench.runs.problem import Problem


def test_sobol_references_are_quieter_than_iid_ones():
    problem = Problem(wb.make_target("ring"), 256)
    even = problem.reference[256:512]
    assert w2(even, problem.reference[:256]) < np.mean([w2(even, problem.iid(seed)) for seed in range(5)]) / 3


def test_nuts_finds_a_known_posterior_and_is_cached(monkeypatch):
    cov = np.array([[4.0, 0.19], [0.19, 0.01]])
    target = wb.targets.LogDensity(lambda x: -(x - 3) @ np.linalg.inv(cov) @ (x - 3) / 2, dim=2)
    problem = Problem(target, 256)
    np.testing.assert_array_less(np.abs(problem.reference.mean(axis=0) - 3), 0.06 * np.sqrt(np.diag(cov)))
    np.testing.assert_allclose(np.cov(problem.reference.T), cov, rtol=0.08)
    assert problem.truth.certificate["r_hat"] < 1.01
    assert not np.isin(problem.iid(0)[:, 0], problem.reference[:, 0]).any()
    assert problem.curvature == pytest.approx(1 / np.linalg.eigvalsh(cov)[0], rel=0.01)
    monkeypatch.delattr("wgfbench.references.reference.nuts_draws")
    np.testing.assert_array_equal(Problem(target, 256).reference, problem.reference)


def test_chains_in_different_modes_are_not_scored_against():
    """There are too many modes for a search to have found them all."""
    target = wb.targets.LogDensity(lambda x: 50 * jnp.cos(3 * x[0]) - x[0] ** 2 / 2000, dim=1)
    run = wb.run(target, wb.make_sampler("ula"), n_steps=10, metrics=["mmd", "ksd"])
    assert "mmd" not in run.curve and run.curve["ksd"].notna().all()
    assert "R-hat" in wb.run(target, wb.make_sampler("iid")).reason


def test_given_draws_are_split_between_the_reference_and_the_iid_row():
    draws = np.random.default_rng(0).normal(size=(600, 1))
    problem = Problem(wb.targets.LogDensity(lambda x: -(x[0] ** 2) / 2, dim=1, reference=draws), 300)
    np.testing.assert_array_equal(np.sort(np.vstack([problem.reference, problem.iid(0)]), 0), np.sort(draws, 0))


@pytest.mark.parametrize(
    "name", ["mixture", "mixture_1d", "ring", "banana", "funnel", "ill_conditioned", "breast_cancer"]
)
def test_default_steps_do_not_diverge(name):
    target = wb.make_target(name)
    for sampler in map(wb.make_sampler, ("ula", "mala", "svgd")):
        assert [wb.run(target, sampler, seed=seed, metrics=[]).status for seed in range(2)] == ["ok", "ok"]


@pytest.mark.parametrize("form", ["one chain", "array of chains", "interleaved file"])
def test_given_mcmc_draws_leave_the_iid_row_independent_of_the_reference(form, tmp_path):
    """Each value is repeated, as by a chain that rejects, so a shared value is a neighbour on the other side."""
    given = chains = np.random.default_rng(0).normal(size=(4, 30, 1)).repeat(5, axis=1)
    if form == "one chain":
        given = chains.reshape(-1, 1)
    elif form == "interleaved file":
        given, rows = str(tmp_path / "draws.csv"), np.column_stack([np.tile(np.arange(4), 150), chains.T.ravel()])
        np.savetxt(given, rows, delimiter=",", header="chain,x", comments="")
    problem = Problem(wb.targets.LogDensity(lambda x: -(x[0] ** 2) / 2, dim=1, reference=given), 300)
    np.testing.assert_allclose(np.sort(problem.reference, 0), np.sort(chains[:2].reshape(-1, 1), 0))
    assert not np.isin(problem.iid(0), problem.reference).any()
    assert np.mean(np.diff(problem.reference[:, 0]) == 0) < 0.1  # any first n are a fair sample
