import math

import numpy as np
import pytest

from tests.analysis.made_up import row, solver, study_of, tables_of
from wgfbench.analysis.profiles import by_problem, overall, profiles
from wgfbench.analysis.splits import splits_frame
from wgfbench.core.record import Tuning

# With 10 particles, the axis runs from a cost of 1 to 100,000: five decades.
STUDY = [
    solver("a", 10, target="p"),
    solver("a", 1000, target="q"),
    solver("b", 100, target="p"),
    row("b", [7] * 5, target="q"),
]


def scores(*rows):
    return overall(tables_of(*rows)).set_index("method")["score"].to_dict()


def test_the_score_is_the_area_under_the_profile():
    assert scores(*STUDY) == pytest.approx({"a": (4 / 5 + 2 / 5) / 2, "b": 3 / 5 / 2})
    assert scores(solver("early", 0.01), solver("late", 1e7)) == {"early": 1, "late": 0}
    corners = profiles(tables_of(*STUDY)).set_index(["axis", "method"]).sort_index()
    np.testing.assert_allclose(corners.loc["cost_per_particle", "a"], [[0, 0], [1, 0.5], [100, 1]])
    np.testing.assert_allclose(corners.loc["seconds", "b"], [[0, 0], [0.1, 0.5]])


def test_a_score_does_not_depend_on_the_rivals():
    more = scores(*STUDY, solver("quick", 0.1, target="p"), solver("slow", 1e9, target="q"))
    assert {name: more[name] for name in "ab"} == scores(*STUDY)


def test_a_pair_that_was_skipped_or_never_run_is_unsolved():
    skipped = row("c", [1] * 5, target="q", status="skipped", curve=None, scores={})
    found = overall(tables_of(*STUDY, solver("c", 1), skipped, solver("d", 1))).set_index("method")
    assert found.loc[["c", "d"], ["score", "solved", "ran", "problems"]].to_numpy().tolist() == [[0.5, 1, 1, 2]] * 2


def test_methods_that_solve_nothing_are_ordered_by_their_errors():
    finals = {"a": (3, math.inf), "b": (10, 10), "c": (3, 30), "d": (2.5, 400)}
    rows = [
        row(name, [final] * 5, target=target, diverged=range(5) if math.isinf(final) else ())
        for name, own in finals.items()
        for target, final in zip("pq", own, strict=True)
    ]
    found = overall(tables_of(*rows))
    assert list(found["method"]) == ["c", "b", "d", "a"]
    assert list(found["rank"]) == list(found["rank_low"]) == list(found["rank_high"]) == [1, 2, 3, 4]


def test_only_tables_ranked_by_error_and_only_rivals_count():
    others = [
        row("b", [0.1] * 5, target="old", metric="mmd", protocol=1),
        row("b", [0.1] * 5, target="no reference", metric="test_mse"),
        solver("b", 1, target="refuted", refutation="a mode is missing"),
        solver("cheat", 1, uses_draws=True),
        row("iid", [1] * 5),
    ]
    assert scores(*STUDY, *others) == scores(*STUDY)
    assert overall(tables_of(others[0])).empty


def test_an_unknown_cost_gives_no_score_and_one_seed_no_rank():
    outside = row("outside", [1] * 5, costs=[math.nan] * 4, source="outside")
    found = overall(tables_of(*STUDY, outside, solver("once", 1, n_seeds=1))).set_index("method")
    assert list(found.index) == ["a", "b", "once", "outside"]
    assert found["rank"].isna().tolist() == [False, False, True, True]
    assert found["score"].isna().tolist() == [False, False, False, True]


def test_the_interval_of_the_score_covers_the_truth():
    rng, costs, covered = np.random.default_rng(0), {"p": 10, "q": 100, "r": 1000}, []
    for trial in range(120):
        rows = [solver(f"m{trial}", c * np.exp(0.5 * rng.normal(size=10)), 10, target=t) for t, c in costs.items()]
        (found,) = overall(tables_of(*rows)).itertuples()
        covered.append(found.score_low <= 3 / 5 <= found.score_high)
        assert found.score_high - found.score_low < 0.1
    assert np.mean(covered) > 0.9


def test_splits_are_averaged_and_count_as_one_problem():
    splits = [
        solver("a", cost, n_seeds, target="data", settings={"target.split": split}, others={"test_mse": mse})
        for split, (cost, n_seeds, mse) in enumerate([(10, 5, 1.0), (100, 2, 2.0), (1000, 2, 6.0)])
    ]
    tables = tables_of(*splits, solver("a", 1))
    (found,) = overall(tables).itertuples()
    assert (found.score, found.solved, found.problems) == pytest.approx(((3 / 5 + 1) / 2, 2, 2))
    (mean,) = splits_frame(tables).itertuples()
    assert (mean.problem, mean.n_splits) == ("data", 3)
    assert (mean.test_mse, mean.test_mse_se) == pytest.approx((3, math.sqrt(7 / 3)))
    assert by_problem(tables, "cost_to_solve").loc["a"].to_dict() == pytest.approx({"data": 100, "p": 1})


def test_the_table_of_methods_by_problems_holds_scores():
    assert by_problem(tables_of(*STUDY)).to_dict("index") == {"a": {"p": 1, "q": 1}, "b": {"p": 1, "q": 7}}


def test_a_tuned_method_is_one_method_whatever_values_each_problem_gave_it():
    rows = []
    for target, step in [("p", 0.1), ("q", 0.7)]:
        default, tuned = solver("a", 1000, target=target), solver("a", 10, target=target, row="tuned")
        for record in default:
            record.settings = {"tuned": False, "sampler.step_size": None}
        for record in tuned:
            record.settings, record.changed = {"tuned": True, "sampler.step_size": step}, ["tuned", "sampler.step_size"]
            record.tuning = Tuning(4, 2, 1.0, 1.0, "error", ["step_size"], [])
        rows += [default, tuned]
    assert scores(*rows) == pytest.approx({"a (tuned=True)": 4 / 5, "a (tuned=False)": 2 / 5})


def test_a_variant_on_one_problem_does_not_split_the_method_that_ran_on_all():
    usual, variant = solver("a", 10) + solver("a", 10, target="q"), solver("a", 1000, row="variant")
    for records, step in [(usual, 0.1), (variant, 0.5)]:
        for record in records:
            record.settings = {"sampler.step_size": step}
    assert scores(usual, variant) == pytest.approx({"a (step_size=0.1)": 4 / 5, "a (step_size=0.5)": 1 / 5})


def test_each_track_has_its_own_overall_score():
    def on(track, target):
        return {"target": target, "settings": {"track": track}, "changed": ["track"]}

    study = study_of(
        solver("a", 10, **on("tuned", "p")),
        solver("a", 10, **on("out_of_the_box", "p")),
        row("a", [9] * 5, **on("out_of_the_box", "q")),
    )
    found = study.overall.set_index("track")
    assert found.problems.to_dict() == {"tuned": 1, "out_of_the_box": 2}
    assert found.score["tuned"] == pytest.approx(2 * found.score["out_of_the_box"])
