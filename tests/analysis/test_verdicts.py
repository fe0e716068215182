import math

import numpy as np
import pytest
from scipy import stats

from tests.analysis.made_up import ranks_of, row, run, solver, table_of
from wgfbench.analysis.bootstrap import interval, ranks
from wgfbench.analysis.frame import runs_frame
from wgfbench.analysis.pairs import pairs
from wgfbench.analysis.profiles import mean_ranks
from wgfbench.analysis.statistics import estimate, holm, p_value
from wgfbench.analysis.summary import summary_frame

NOISE = np.random.default_rng(0).normal(0, 0.003, (4, 8))
OLD = {"metric": "mmd", "protocol": 1}


def test_statistics_equal_scipy():
    gaps = NOISE[0] + 0.002
    test, found = stats.ttest_1samp(gaps, 0), estimate(gaps)
    assert p_value(gaps) == pytest.approx(test.pvalue)
    assert (found.low, found.high) == pytest.approx(tuple(test.confidence_interval()))
    np.testing.assert_allclose(holm([0.04, 0.01, 0.03, 0.6]), [0.09, 0.04, 0.09, 0.6])


def test_pairing_by_seed_finds_a_small_steady_gap():
    shared = 5 + 30 * NOISE[0]
    (pair,) = pairs(table_of(row("a", shared + NOISE[1]), row("b", shared + 0.02)))
    test = stats.ttest_rel(shared + NOISE[1], shared + 0.02)
    found = [pair[key] for key in ("difference_low", "difference_high", "p_holm", "first_wins")]
    assert found == pytest.approx([*test.confidence_interval(), test.pvalue, 1])


def test_solved_rows_rank_by_cost_and_the_others_follow_by_error():
    unknown = [math.nan] * 4
    table = table_of(
        row("iid", [1] * 5),
        row("far", [30] * 5),
        row("near", [2.1] * 5),
        row("slow but finer", [0.3] * 5),
        solver("quick", 50),
        row("outside", [0.1] * 5, costs=unknown, source="outside"),
        row("rougher outside", [1.5] * 5, costs=unknown, source="outside"),
        row("broken", [1] * 5, diverged=range(5)),
        solver("cheat", 1, uses_draws=True),
        solver("once", 2, n_seeds=1),
    )
    order = ["quick", "slow but finer", "outside", "rougher outside", "near", "far", "broken"]
    expected = {name: (place,) * 3 for place, name in enumerate(order, 1)} | {"cheat": None, "once": None}
    assert list(ranks_of(table).items()) == list(expected.items())
    summary = summary_frame([table]).set_index("method")
    assert list(summary.index[summary["winner"]]) == ["quick"] and not summary["tied"].any()
    assert summary["solved"]["outside"] and math.isnan(summary["cost_to_solve"]["outside"])


def test_ranks_equal_scipy_and_a_later_loss_splits_ties():
    first, second = np.random.default_rng(2).integers(3, size=(2, 1001, 6)).astype(float)
    low, high = (stats.rankdata(10 * first + second, method, axis=1) for method in ("min", "max"))
    ends = np.sort(low[1:], axis=0)[25], np.sort(high[1:], axis=0)[-26]
    assert ranks(np.where(first == 2, np.inf, first), second) == list(zip(low[0], *ends, strict=True))


def test_an_exact_tie_shares_its_place():
    table = table_of(solver("a", 100), solver("b", 100), solver("c", 900))
    assert ranks_of(table) == {"a": (1, 1, 2), "b": (1, 1, 2), "c": (3, 3, 3)}
    assert table.winner is None
    assert list(mean_ranks([table])["mean_rank"]) == [1.5, 1.5, 3]


@pytest.mark.parametrize("n_seeds", [2, 3, 5, 10])
def test_intervals_cover_the_truth_and_equal_methods_rarely_get_a_winner(n_seeds):
    rng = np.random.default_rng(1)

    def drawn(name, cost):
        return solver(name, cost * np.exp(0.3 * rng.normal(size=n_seeds)), n_seeds)

    equal = [table_of(drawn(f"a{trial}", 1000), drawn(f"b{trial}", 1000)) for trial in range(150)]
    assert np.mean([table.winner is not None for table in equal]) < 0.07
    ends = np.array([interval(row.outcome.cost) for table in equal for row in table.rows])
    assert 0.89 < np.mean((ends[:, 0] <= 1000) & (ends[:, 1] >= 1000)) < 0.99

    ladders = [table_of(*(drawn(f"{place} {t}", 1.3**place) for place in range(1, 5))) for t in range(40)]
    assert np.mean([row.rank.low <= int(row.name[0]) <= row.rank.high for t in ladders for row in t.rows]) > 0.93
    if n_seeds >= 5:
        assert np.mean([row.rank.high - row.rank.low for table in ladders for row in table.rows]) < 2


def test_two_seeds_on_either_side_of_the_bar_make_no_winner():
    assert table_of(row("a", [1.8, 1.95]), row("b", [2.05, 2.2])).winner is None
    assert table_of(row("a", [1.0, 1.1]), row("b", [20, 22])).winner.name == "a"


def test_an_interval_does_not_depend_on_the_rivals():
    own = solver("m", [100, 130, 170, 200, 260, 300], n_seeds=6)
    alone, among = table_of(own).rows[0], table_of(solver("a", 9000), own).rows[0]
    np.testing.assert_array_equal(alone.outcome.cost, among.outcome.cost)


def test_a_failed_seed_loses_its_duel_and_widens_the_rank():
    table = table_of(row("lucky", 3 + NOISE[0, :5], diverged=[1, 2]), row("plain", 5 + NOISE[1, :5]))
    assert ranks_of(table) == {"lucky": (1, 1, 2), "plain": (2, 1, 2)}
    assert (next(pairs(table))["first_wins"], next(pairs(table))["seeds"]) == (3 / 5, 3)


def test_a_table_in_which_everything_failed_has_no_ranks():
    assert ranks_of(table_of(row("a", [1, 1], diverged=[0, 1]))) == {"a": None}


def test_rows_of_protocol_1_without_error_rank_only_among_themselves():
    old = row("old", 0.01 + NOISE[0], **OLD)
    alone = table_of(old, row("lost", [1, 1], diverged=[0, 1], **OLD))
    assert (alone.ranking, ranks_of(alone)) == ("mmd", {"old": (1, 1, 1), "lost": (2, 2, 2)})
    mixed = table_of(old, row("new", [50] * 5, others={"mmd": 0.9}), row("rescored", [9] * 5, protocol=1))
    assert ranks_of(mixed) == {"rescored": (1, 1, 1), "new": (2, 2, 2), "old": None}
    assert [pair["first"] for pair in pairs(mixed)] == ["rescored"]


def test_clouds_past_the_ceiling_count_as_equal():
    rows = [row(name, final + NOISE[0], **OLD) for name, final in [("a", 0.7), ("b", 0.9), ("c", 0.2)]]
    rows[0][0].scores["mmd"].ceiling = 0.5
    assert ranks_of(table_of(*rows)) == {"c": (1, 1, 1), "a": (2, 2, 3), "b": (2, 2, 3)}


def test_a_held_out_score_may_be_better_when_higher_and_solves_nothing():
    records = [*row("a", -0.9 + NOISE[0], metric="fit"), *row("b", -0.4 + NOISE[1], metric="fit")]
    for record in records:
        record.scores["fit"].higher_is_better = True
    table = table_of(records)
    assert ranks_of(table) == {"b": (1, 1, 1), "a": (2, 2, 2)}
    assert next(pairs(table))["difference"] == pytest.approx(0.5, abs=0.01)
    summary = summary_frame([table])
    assert summary["solved"].isna().all() and summary["final_median"][0] == pytest.approx(-0.4, abs=0.01)


def test_a_refuted_reference_or_a_missing_error_ranks_nothing():
    refuted = solver("a", 100) + solver("b", 900)
    refuted[-1].refutation = "a mode is missing"
    unasked = row("a", [0.1] * 5, metric="mmd", ranking="error")
    for records in (refuted, unasked):
        summary = summary_frame([table_of(records)])
        assert summary[["ranked_by", "rank", "solved", "cost_to_solve"]].isna().all(axis=None)


def test_the_cost_to_twice_the_iid_mmd_needs_every_seed():
    rows = [row("iid", [0.05] * 2, **OLD), row("a", [0.09] * 2, arrives=1, **OLD), row("b", [0.09, 0.11], **OLD)]
    found = summary_frame([table_of(*rows)]).set_index("method")["grad_evals_to_2x_iid"]
    assert found.fillna(0).to_dict() == {"iid": 0, "a": 100, "b": 0}


def test_the_runs_table_keeps_its_first_columns_and_shows_the_precision_that_ran():
    record = run("a", [4, 1], costs=[10, 40], precision="float64")
    record.settings = {"precision": "auto"}
    frame = runs_frame([record, run("b", [], status="skipped", curve=None, scores={})])
    released = "target sampler seed step status seconds compile_seconds grad_evals kernel_evals"
    assert list(frame)[:13] == [*released.split(), "density_evals", "cost", "error_part", "error"]
    assert frame.loc[1, ["cost", "error_part", "precision"]].tolist() == [40, "energy", "float64"]
    assert frame["step"].tolist() == [0, 1, 0]
