import math
from itertools import combinations, pairwise

import numpy as np
import pytest
from matplotlib.colors import to_rgb
from matplotlib.legend import Legend

from tests.analysis.made_up import at_dim, row, solver, study_of, table_of, tables_of, variant
from wgfbench.analysis.lines import key_panels, numeric_swept_keys
from wgfbench.analysis.quantities import along, final
from wgfbench.core.errors import InputError
from wgfbench.core.record import Score, Tuning
from wgfbench.report.curves import curves_figure
from wgfbench.report.style import line_styles


def legend(figure):
    return [text.get_text() for text in figure.findobj(Legend)[0].get_texts()]


def scaling():
    return [
        found
        for dim in (100, 2, 10)
        for found in (row("iid", [1] * 5, **at_dim(dim)), row("ula", dim * np.arange(1.0, 6), **at_dim(dim)))
    ]


def test_a_point_is_the_median_within_the_range_of_five_seeds():
    figure = study_of(*scaling()).plot("target.dim")
    (ax,) = figure.axes
    assert [[2, 6], [10, 30], [100, 300]] in [line.get_xydata().tolist() for line in ax.lines]
    assert [bar.tolist() for bar in ax.collections[1].get_segments()][1] == [[10, 10], [10, 50]]
    assert (ax.get_xlabel(), ax.get_ylabel(), ax.get_xscale()) == ("dimension", "median error", "log")
    assert legend(figure) == ["ula", "iid", "solved"]
    assert figure.get_figwidth() == 3.25 and ax.xaxis.label.get_size() == 8 and ax.get_yticklabels()[-1].get_size() == 7
    assert figure._repr_png_().startswith(b"\x89PNG")


def scored(name, values, lost=(), higher=False, how="diverged"):
    records = row("a", [1] * len(values), diverged=lost if how == "diverged" else ())
    for record, value in zip(records, values, strict=True):
        kept = record.seed not in lost
        missing = {"diverged": [None] * 4, "no value": [value, value, value, None], "metric failed": None}[how]
        record.scores[name] = Score({}, [value] * 4 if kept else missing, higher_is_better=higher)
    table = table_of(records)
    return final(table, table.rows[0], name), along(table, table.rows[0], name, "cost")[1].value[-1]


@pytest.mark.parametrize("how", ["diverged", "no value", "metric failed"])
@pytest.mark.parametrize(("name", "higher"), [("error", False), ("w2", False), ("test_accuracy", True)])
def test_losing_seeds_never_makes_a_point_better(name, higher, how):
    sign = -1 if higher else 1
    for lost in [(0,), (4,), (0, 1), (3, 4), (0, 1, 2), (2, 3, 4)]:
        point, curve_end = scored(name, [1, 2, 3, 4, 5], lost, higher, how)
        expected = sorted(math.inf if seed in lost else sign * (seed + 1) for seed in range(5))[2]
        assert sign * point.value == sign * curve_end == expected >= sign * 3 and point.n_failed == len(lost)
        assert (point.low if higher else point.high) == sign * math.inf


def test_a_quantity_with_no_worst_value_or_of_the_survivors_fails_with_any_seed():
    assert scored("variance_ratio", [0.1, 0.5, 0.5, 1, 1], lost=[0])[0].value == math.inf
    table = table_of(row("a", [1] * 5, diverged=[0], effective_draws=100.0))
    assert final(table, table.rows[0], "effective_draws_per_gradient").value == -math.inf


def test_failed_points_stand_past_all_others_and_incomplete_ones_are_hollow():
    rows = {0.1: row("a", [5] * 5), 0.2: row("a", [4] * 3), 0.4: row("a", [3] * 5, diverged=[0, 1, 2])}
    figure = study_of(*(variant(own, **{"sampler.h": h}) for h, own in rows.items())).plot("sampler.h")
    (ax,) = figure.axes
    (hollow,) = [line.get_xydata() for line in ax.lines if line.get_markerfacecolor() == "white"]
    assert hollow[0].tolist() == [0.2, 4] and hollow[1, 0] == 0.4 and 5 < hollow[1, 1] < ax.get_ylim()[1]
    assert ax.get_yticklabels()[-1].get_text() == "failed" and "seeds failed or missing" in legend(figure)


def test_a_line_joins_the_rows_that_differ_only_in_the_key():
    rows = [
        variant(row("svgd", [h * scale] * 2), **{"sampler.h": h, "sampler.scale": scale})
        for h in (10, 2)
        for scale in (1, 3)
    ]
    tables = tables_of(*rows, row("mala", [1] * 2))
    (panel,) = key_panels(tables, "sampler.h", "error", {"svgd": "SVGD"})
    assert {line.name: (line.x, list(line.value)) for line in panel.lines} == {
        "mala": ([], [1]),
        "SVGD (scale=1)": ([2, 10], [2, 10]),
        "SVGD (scale=3)": ([2, 10], [6, 30]),
    }
    assert numeric_swept_keys(tables) == ["sampler.h", "sampler.scale"]


def test_a_line_says_if_a_setting_changes_along_it_unless_tuning_chose_that():
    tuning = Tuning(2, 2, 1.0, 1.0, "error", ["h"], [])
    rows = [
        variant(row("ula", [1] * 2, tuning=tuning, **at_dim(dim)), **{"n_steps": dim, "sampler.h": dim})
        for dim in (2, 3)
    ]
    for record in rows[0] + rows[1]:
        record.changed = [*record.changed, "target.dim"]
    tables = tables_of(*rows)
    assert key_panels(tables, "target.dim", "error", {})[0].lines[0].remark == "n_steps varies"
    assert numeric_swept_keys(tables) == ["target.dim"]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"x": "target.dimm"}, "Did you mean 'target.dim'"),
        ({"x": "n_particles"}, "No method has two values of n_particles"),
        ({"x": "target.dim", "target.dim": 2}, "No method has two values of target.dim"),
        ({"y": "eror"}, "Did you mean 'error'"),
        ({"y": "cost_to_solve"}, "y must be a metric"),
        ({"width": "wide"}, "column, text, page"),
        ({"font_size": 0.3}, "font_size is in points"),
    ],
)
def test_a_plot_that_cannot_be_drawn_says_why(keys, message):
    with pytest.raises(InputError, match=message):
        study_of(*scaling()).plot(**keys)


def test_the_users_method_stands_with_the_best_and_its_nearest_rivals(caplog):
    rivals = [variant(solver("ula", 10 * 2**k, n_seeds=2), **{"sampler.k": k}) for k in range(14)]
    with pytest.raises(InputError, match=r"14 lines.*Choose with sampler="):
        study_of(*rivals).plot()
    study = study_of(*rivals, solver("mine", 10 * 2**10.5, n_seeds=2))
    assert legend(study.plot())[:-1] == ["mine", *(f"ula (k={k})" for k in (0, 8, 9, 10, 11, 12, 13))]
    assert "Left out: ula (k=1)" in caplog.text
    assert legend(curves_figure(study.tables[0]))[:-1] == ["mine", *(f"ula (k={k})" for k in (0, 9, 10, 11))]


def test_lines_differ_in_grey_print():
    ablation = table_of(*(variant(solver("mine", 10, n_seeds=1), h=h) for h in (100, 2, 10, 30, 1, 0.5)))
    styles = line_styles({own.name: own for own in ablation.rows}, set())
    assert list(styles) == [f"mine (h={h})" for h in (0.5, 1, 2, 10, 30, 100)]
    lumas = [np.dot(to_rgb(style["color"]), (0.299, 0.587, 0.114)) for style in styles.values()]
    assert all(darker + 0.05 < lighter < 0.7 for darker, lighter in pairwise(lumas))
    alike = table_of(*(solver(name, 10, n_seeds=1, colour="#DDCC77") for name in "abcde"))
    for first, second in combinations(line_styles({own.name: own for own in alike.rows}, set()).values(), 2):
        assert first["marker"] != second["marker"] and first["ls"] != second["ls"]
        assert math.dist(to_rgb(first["color"]), to_rgb(second["color"])) > 0.2


def test_a_report_draws_a_numeric_key_by_itself(tmp_path, monkeypatch):
    monkeypatch.setattr("wgfbench.report.plots.MAX_PLOTTED", 1)
    monkeypatch.setattr("wgfbench.report.plots._profiles", lambda tables: {})
    page = study_of(*scaling()).report(tmp_path).read_text(encoding="utf-8")
    assert 'alt="error_against_target_dim"' in page and (tmp_path / "figures/error_against_target_dim.pdf").exists()


def test_a_problem_of_default_dimension_is_no_line_across_all_dimensions(caplog):
    unset = {"settings": {"target.dim": None}}
    figure = study_of(*scaling(), row("ula", [1] * 5, **unset), row("mine", [1] * 5, **unset)).plot("target.dim")
    assert legend(figure) == ["ula", "iid", "solved"] and figure.axes[0].get_xscale() == "log"
    assert "p (dim=default)" in caplog.text


def test_a_plot_tells_of_costs_that_are_declared_or_unknown(caplog):
    unknown = row("bare", [1] * 5, source="outside", costs=[math.nan] * 4)
    figure = study_of(row("ula", [1] * 5), row("stan", [1] * 5, source="outside"), unknown).plot("seconds")
    assert {"ula", "stan, as declared"} <= set(legend(figure)) and "against seconds: bare" in caplog.text


def test_a_second_method_of_ones_own_leaves_a_built_in_its_hue():
    table = table_of(row("a", [1] * 5), row("b", [1] * 5), row("ula", [1] * 5, colour="#0072B2"))
    rows = {found.name: found for found in table.rows}
    shades = [to_rgb(style["color"]) for style in line_styles(rows, {rows["a"], rows["b"]}).values()]
    assert shades[2] == to_rgb("#0072B2") and min(math.dist(*pair) for pair in combinations(shades, 2)) > 0.6
