import io
import math
import re
import sys
from pathlib import Path

import pytest

from tests.analysis.made_up import row, solver, table_of, tables_of
from wgfbench.core.record import Score
from wgfbench.report.across import overall_sheet, problem_sheets
from wgfbench.report.curves import curves_figure
from wgfbench.report.notes import failures
from wgfbench.report.profiles import profiles_figure
from wgfbench.report.sheets import results_sheet
from wgfbench.report.terminal import print_columns, print_place, print_results

BUILT_IN = dict.fromkeys(["mmd", "w2", "sliced_w2", "ksd", "mean_error", "variance_ratio", "flow_w2"], 0.01234)
OLD = {"metric": "mmd", "protocol": 1}


def columns(sheet):
    return {name: {cells[0].text: cells[i] for cells in sheet.rows} for i, name in enumerate(sheet.header)}


def bold(sheet):
    found = {name: [row for row, cell in cells.items() if cell.bold] for name, cells in columns(sheet).items()}
    return {name: rows for name, rows in found.items() if rows}


def notes(*rows):
    return " ".join(results_sheet(table_of(*rows)).notes)


def test_bold_is_the_best_of_its_own_column():
    table = table_of(
        row("iid", [0.1] * 5, others={"mmd": 0.001, "variance_ratio": 1}),
        solver("cheat", 1, others={"mmd": 0.002, "variance_ratio": 1}, uses_draws=True),
        solver("quick", 50, others={"mmd": 0.3, "variance_ratio": 0.9}),
        row("fine", [0.5] * 5, others={"mmd": 0.2, "variance_ratio": 1.1}),
        row("blind", [9] * 5, others={"mmd": 0.1, "variance_ratio": 0.1}),
    )
    expected = {"cost to solve": ["quick"], "seconds to solve": ["quick"], "median error": ["fine"], "mmd": ["blind"]}
    assert bold(results_sheet(table)) == expected


def test_no_value_past_its_ceiling_is_the_best():
    far = [*row("a", [30] * 5, others={"mmd": 0.9}), *row("b", [90] * 5, others={"mmd": 0.7})]
    far[0].scores["mmd"].ceiling = 0.5
    assert bold(results_sheet(table_of(far))) == {"median error": ["a"]}
    assert "mmd over 0.50 counts as equal: a, b." in notes(far)


def test_the_verdict_leads_and_the_title_has_the_precision():
    rows = solver("a", 100, precision="float64"), row("b", [9] * 5, diverged=[2], precision="float64")
    sheet = results_sheet(table_of(*rows))
    assert sheet.title == "p: 10 particles, 5 seeds, float64"
    assert [[cell.text for cell in cells[:6]] for cells in sheet.rows] == [
        ["a", "1", "100", "0.1", "1", "energy"],
        ["b", "2", "unsolved", "-", "9", "energy"],
    ]
    assert columns(sheet)["seeds"]["b"].text == "4/5, 1 diverged"
    assert results_sheet(table_of(solver("a", 100), solver("b", 100))).rows[1][1].text == "1 (1-2)"


def test_timings_from_different_machines_are_marked_and_have_no_best():
    sheet = results_sheet(table_of(solver("a", 10), solver("b", 90, hardware="another")))
    assert "seconds†" in sheet.header and "seconds† to solve" not in bold(sheet)


def test_notes_say_what_ranks_or_why_nothing_does():
    old = row("old", [0.1] * 5, **OLD)
    assert "protocol 1 and have no error, so final mmd ranks" in notes(old)
    assert "as they have no error: old." in notes(old, solver("new", 10))
    assert "ranks predictions (test_mse), not sampling" in notes(row("a", [1] * 5, metric="test_mse"))
    assert "error, which is not among the metrics asked for" in notes(row("a", [1], metric="w2", ranking="error"))
    assert "a cloud of b shows that the reference is wrong. A mode" in notes(solver("b", 10, refutation="a mode"))
    assert "one seed cannot be told from noise: a." in notes(solver("a", 10, n_seeds=1))
    assert "unknown cost" in notes(row("a", [1] * 5, costs=[math.nan] * 4, source="outside"))
    assert "under half a rival's budget: b." in notes(solver("a", 20_000), row("b", [9] * 5))
    assert "budget" not in notes(solver("a", 9000), row("b", [9] * 5))
    assert notes(solver("a", 10), solver("b", 90)) == "a is first, beyond noise."


def test_notes_say_which_rows_are_outdated_or_declare_their_cost():
    own, stale = row("own", [0.1] * 2, **OLD), row("stale", [0.2] * 2, outdated=True, **OLD)
    for record in own:
        record.curve.density_evals = [math.nan] * 4
    assert "declared, not measured: own." in notes(own, stale)
    assert "earlier version of its sampler or target: stale." in notes(own, stale)
    assert "stale§" in columns(results_sheet(table_of(own, stale)))["sampler"]


def test_a_metric_that_gave_nothing_says_why_and_fails_alone():
    records = solver("a", 10, n_seeds=2)
    records[1].reason = "3% of its ODE solves failed"
    for record in records:
        record.scores |= {"ksd": Score({}, reason="no Hessian"), "mine": Score({}, reason="KeyError", failed=True)}
    table = table_of(records)
    assert results_sheet(table).notes == ["No values of ksd: no Hessian.", "a, seed 1: 3% of its ODE solves failed."]
    assert list(failures([table])) == ["error: the metric mine on p, for a: KeyError"]
    assert table.rows[0].rank.place == 1


def wide_study():
    names = ["tempered_smc", "svgd (step_size=0.05, bandwidth_scale=2, kernel=imq, optimizer=adagrad)", "λé±"]
    facts = {"others": BUILT_IN | {"my_metric": 1.5}, "step_size": 0.000582, "step_source": "default"}
    rows = [solver(name, 123_456, target="long", notes=["word " * 60], **facts) for name in names]
    return tables_of(
        *rows,
        solver("ula", 123_456, **facts),
        row("mala", [1234] * 5, diverged=[0], hardware="another", uses_draws=True, **facts),
    )


def test_the_terminal_fits_100_columns_with_what_users_came_for(capsys):
    print_results(wide_study())
    lines = capsys.readouterr().out.splitlines()
    assert max(map(len, lines)) <= 100
    long, plain, overall = [line.split() for line in lines if line.startswith("sampler")]
    assert long[:4] == plain[:4] == ["sampler", "rank", "to", "solve"]
    assert {"error", "mmd", "w2", "seconds"} <= set(long)
    assert {"error", "mmd", "w2", "seconds†", "seeds", "my_metric"} <= set(plain) and "flow_w2" not in plain
    assert overall[:3] == ["sampler", "rank", "score"]


def test_a_few_metrics_asked_for_by_name_are_all_shown(capsys):
    others = dict.fromkeys(["mmd", "w2", "ksd", "variance_ratio", "mean_error"], 0.01234)
    print_results(tables_of(solver("tempered_smc", 123_456, others=others, step_size=0.1, step_source="default")))
    header = re.search("^sampler.*", capsys.readouterr().out, re.MULTILINE)[0]
    assert set(others) <= set(header.split())


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_terminal_that_is_not_utf8_stays_readable(encoding, monkeypatch):
    stream = io.TextIOWrapper(io.BytesIO(), encoding, write_through=True)
    monkeypatch.setattr(sys, "stdout", stream)
    print_results(wide_study())
    print_columns("λ", [("Sobol’", "2× ± λ")])
    print_place(Path("λ"))
    text = stream.buffer.getvalue().decode(encoding)
    assert "seconds+" in text and "mala++" in text and r"2x +/- \u03bb" in text and r"Report: \u03bb" in text
    assert max(map(len, text.splitlines())) <= 100 and "-" * 60 in text and "|" not in text


def test_the_tables_across_problems_hold_scores():
    tables = tables_of(solver("a", 10), solver("b", 100), row("a", [7] * 5, target="q"), solver("b", 1000, target="q"))
    assert [[cell.text for cell in cells[:3]] for cells in overall_sheet(tables).rows] == [
        ["b", "1", "0.500"],
        ["a", "2", "0.400"],
    ]
    errors, costs = problem_sheets(tables)
    assert [[cell.text for cell in cells] for cells in costs.rows] == [["b", "100", "1000"], ["a", "10", "unsolved"]]
    assert bold(costs) == {"p": ["a"], "q": ["b"]} and columns(errors)["q"]["a"].text == "7"
    best = profiles_figure(tables).axes[0].lines[0]
    assert best.get_xydata().ravel() == pytest.approx([0.1, 0, 10, 0.5, 100, 1, 10_000, 1])


def test_curves_lead_with_the_median_error_against_cost():
    ax = curves_figure(table_of(row("a", [1, 3, 50], others=BUILT_IN))).axes[0]
    bar, curve = ax.lines
    assert (ax.get_xlabel()[:4], ax.get_ylabel(), list(bar.get_ydata())) == ("cost", "median error", [2, 2])
    assert curve.get_xydata().tolist() == [[10, 20], [100, 20], [1000, 20], [10_000, 3]]


def test_a_partial_gap_is_not_called_a_lack_of_all_values():
    some, none = solver("a", 10, n_seeds=2), solver("b", 10, n_seeds=2)
    for record, values in zip([*some, *none], [[1, 1], [None, None], [None, None], [None, None]], strict=True):
        record.scores["ksd"] = Score({}, values, reason="no drift" if None in values else "")
    assert results_sheet(table_of(some, none)).notes[-2:] == [
        "Some values of ksd are missing for a: no drift.",
        "No values of ksd for b: no drift.",
    ]
