import gc
import math
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
import pytest

from tests.analysis.made_up import at_dim, row, solver, study_of, tables_of, variant
from wgfbench.analysis.names import own_labels
from wgfbench.api.results import Study
from wgfbench.core.errors import InputError
from wgfbench.report.across import overall_sheet, problem_sheets
from wgfbench.report.sheets import results_sheet
from wgfbench.store.records import Store


def rows():
    return [
        found
        for dim in (100, 2, 10)
        for found in (
            row("iid", [1] * 5, others={"w2": 0.1}, **at_dim(dim)),
            solver("ula", dim * 10.0, others={"w2": 0.2}, **at_dim(dim)),
            solver("mala", dim * 20.0, others={"w2": 0.3}, **at_dim(dim)),
            row("svgd", [dim + 1] * 5, others={"w2": 0.4}, **at_dim(dim)),
        )
    ]


@pytest.fixture(scope="module")
def study():
    return study_of(*rows())


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    store = Store(tmp_path_factory.mktemp("study"))
    for own in rows():
        for record in own:
            record.row = f"{record.sampler}{record.problem_settings['target.dim']}"
            record.problem = f"p{record.problem_settings['target.dim']}"
            store.write(record, {})
    return store.folder


def test_the_table_is_methods_by_problems_in_numeric_order(study):
    table = study.table()
    assert list(table) == ["p (dim=2)", "p (dim=10)", "p (dim=100)"] and list(table.index[:2]) == ["ula", "mala"]
    assert list(table.loc["svgd"]) == [3, 11, 101]
    assert list(study.runs["problem"].unique()) == list(table) == list(study.summary["problem"].unique())
    both = study.table(["cost_to_solve", "w2"], labels={"ula": "ULA", "w2": "W"}, **{"target.dim": 10})
    assert list(both) == [("p (dim=10)", "cost_to_solve"), ("p (dim=10)", "W")]
    assert list(both.loc["ULA"]) == pytest.approx([100, 0.2]) and list(both.loc["svgd"]) == [math.inf, 0.4]


def test_chosen_rows_rank_among_themselves_and_leave_the_study_as_it_was(study):
    chosen = study.select(sampler=["mala", "svgd"], target="p (dim=2)").summary
    assert list(chosen["method"]) == ["iid", "mala", "svgd"] and list(chosen["rank"][1:]) == [1, 2]
    assert list(study.summary["rank"][1:4]) == [1, 2, 3]


def test_leaving_out_a_row_does_not_hide_that_it_refutes_the_reference():
    whole = study_of(solver("a", 10), solver("b", 20), solver("finder", 30, refutation="a mode"))
    chosen = whole.select(sampler=["a", "b"])
    assert chosen.summary["rank"].isna().all() and "a cloud of finder shows" in repr(chosen)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"sampler": "svdg"}, "Did you mean 'svgd'"),
        ({"target.dims": 2}, "Did you mean 'target.dim'"),
        ({"target.dim": 3}, "Choose from: 2, 10, 100"),
        ({"target.dim": 2, "target": "p (dim=10)"}, "No row has all of"),
        ({"sampler": []}, "at least one value"),
        ({"columns": "w3"}, "Unknown column 'w3'"),
        ({"labels": {"ulla": "ULA"}}, "Did you mean 'ula'"),
        ({"labels": {"ula": "mala"}}, "both be labelled 'mala'"),
    ],
)
def test_a_wrong_choice_is_named(study, keys, message):
    with pytest.raises(InputError, match=message):
        study.table(**keys)


def test_a_temporary_folder_lasts_as_long_as_any_study_of_it():
    scratch = TemporaryDirectory()
    path, chosen = Path(scratch.name), Study.of(tables_of(solver("a", 10)), scratch).select(sampler="a")
    del scratch
    assert path.is_dir()
    with pytest.warns(ResourceWarning):
        del chosen
        gc.collect(0)
    assert not path.exists()


def test_the_command_chooses_rows_columns_and_labels_and_spares_the_full_report(cli, stored):
    words = "sampler=ula,svgd target.dim=[2,10] columns=[w2,cost_to_solve] labels.ula=ULA 'labels.p (dim=2)=d=2, flat'"
    result = cli(f"report {stored} {words}")
    assert result.status == 0 and "mala" not in result.out and not (stored / "summary.csv").exists()
    text = (stored / "selection" / "tables.md").read_text(encoding="utf-8")
    assert "| sampler | w2 | cost to solve |\n| :-- | --: | --: |\n| iid | 0.1 |  |\n| ULA | **0.2** | **20** |" in text
    assert "| sampler | d=2, flat | p (dim=10) |" in text and "## w2 by problem" in text
    assert set(pd.read_csv(stored / "selection" / "runs.csv")["method"]) == {"iid", "ULA", "svgd"}
    assert "--out" in cli(f"plot {stored}").err and "must end in" in cli(f"plot {stored} --out a.txt").err


def test_a_sweeps_report_takes_its_folder_only_if_it_has_all_the_runs(cli, stored, tmp_path):
    folder = stored.copy(tmp_path / "copy")
    tables = Study(folder).tables
    assert Study.of(tables[:1], folder).report() == folder / "selection" / "report.html"
    assert Study.of(tables, folder).report() == folder / "report.html"


def test_stored_runs_are_plotted_without_jax_and_with_truetype(stored, tmp_path):
    words = ["plot", str(stored), "x=target.dim", "y=w2", "width=4", "--out", str(tmp_path / "a.pdf")]
    code = f"from wgfbench.cli.main import main; import sys; sys.exit(main({words}) or 'jax' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], timeout=120).returncode == 0
    pdf = (tmp_path / "a.pdf").read_bytes()
    assert b"/MediaBox [ 0 0 288 " in pdf and b"/FontFile2" in pdf and b"/Type3" not in pdf


@pytest.mark.parametrize("switch", ["anneal", "precondition"])
def test_a_switch_is_in_a_name_wherever_it_is_on(switch):
    on = [variant(solver("ula", 10, target=target), **{switch: True}) for target in "pq"]
    study = study_of(*on, solver("mala", 20))
    assert list(study.table().index) == list(study.summary["method"][:2]) == [f"ula ({switch}=True)", "mala"]
    assert own_labels(on[0][0]) == ("p", f"ula ({switch}=True)")
    assert list(study.table(**{switch: False}).index) == ["mala"]


def test_rows_that_ran_outside_jax_are_marked_in_every_table():
    tables = tables_of(*(solver(name, 10, target=p, on_host=name == "b") for name in "ab" for p in "pq"))
    for sheet in (results_sheet(tables[0]), overall_sheet(tables), *problem_sheets(tables)):
        assert {cells[0].text for cells in sheet.rows} == {"a", "b¶"} and "¶ ran outside JAX" in sheet.notes[-1]


def test_a_mean_over_the_seeds_that_survived_is_not_the_best_and_cannot_hide_them(tmp_path, cli):
    lucky = row("lucky", [1] * 5, diverged=[0, 1], others={"w2": 0.1})
    study = study_of(lucky, row("a", [1] * 5, others={"w2": 0.2}), row("b", [1] * 5, others={"w2": 0.3}))
    text = study.report(tmp_path, columns=["w2"]).with_name("tables.md").read_text(encoding="utf-8")
    assert "| lucky | 0.1 | 3/5, 2 diverged |" in text and "| a | **0.2** | 5/5 |" in text


def test_the_terminal_keeps_every_held_out_score_over_splits():
    others = dict.fromkeys(["ksd", "coverage", "predictive_mmd", "mean_error", "test_rmse"], 0.001234)
    splits = [
        row(
            "stochastic_svgd",
            [k + 0.1] * 2,
            metric="test_log_likelihood",
            others={name: value * (k + 1) for name, value in others.items()},
            settings={"target.split": k},
        )
        for k in range(3)
    ]
    assert "test_rmse" in repr(study_of(*splits)).split("3 splits")[1]


def test_its_text_is_plain_where_jupyter_forces_colour(study, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-color")
    assert "ula" in repr(study) and "\x1b" not in repr(study)


def test_declared_seconds_are_never_the_best():
    (table,) = tables_of(solver("ula", 100.0), solver("stan", 10.0, source="outside"))
    sheet = results_sheet(table)
    assert [cells[sheet.header.index("cost to solve")].bold for cells in sheet.rows] == [True, False]
    assert not any(cells[sheet.header.index("seconds to solve")].bold for cells in sheet.rows)


@pytest.mark.parametrize("inputs", ["row_inputs", "problem_inputs"])
def test_rows_from_before_an_edit_are_marked(inputs, tmp_path, caplog):
    store = Store(tmp_path)
    for dim, code in ((10, "first"), (2, "edited")):
        for record in solver("mine", 100.0, 2, problem=f"p{dim}", row=f"r{dim}", created=-dim, **at_dim(dim)):
            setattr(record, inputs, {"code": code})
            store.write(record, {})
    assert Study(tmp_path).summary.set_index("target.dim").outdated.to_dict() == {2: False, 10: True}
    assert "ran before an edit" in caplog.text
