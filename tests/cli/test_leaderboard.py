from pathlib import Path

import pandas as pd
import pytest

import wgfbench as wb
from wgfbench.core import machine
from wgfbench.core.tracks import EXPERIMENTS
from wgfbench.store.published import published_records
from wgfbench.study.grid import Grid
from wgfbench.study.plan import plan
from wgfbench.study.registry import Registry

PUBLISHED = Path(__file__).parents[2] / "results" / "leaderboard"


def published(track, target=None):
    return [
        record
        for record in published_records("leaderboard")
        if record.problem_settings["track"] == track and target in (None, record.target) and not record.outdated
    ]


@pytest.fixture(scope="module")
def runs():
    return wb.load("leaderboard")


@pytest.mark.parametrize("track", EXPERIMENTS)
def test_each_published_track_is_its_experiment_with_the_shipped_tuning(folder, track):
    """Rows that are missing or outdated are listed by `publish`, and fail nothing here."""
    (jobs,) = plan(Grid(Registry(), [f"experiment={EXPERIMENTS[track]}", "target=banana,funnel"])).values()
    records = published(track, "banana") + published(track, "funnel")
    assert records and {(r.row, r.seed) for r in records} <= {(job.row_id, s) for job in jobs for s in job.seeds}
    assert {job.sampler.name for job in jobs} == set(Registry().names("sampler"))
    assert not any(record.status == "error" or record.side_by_side for record in published(track))
    assert any(record.tuning for record in records) == (track == "tuned")


def test_both_tracks_load_and_no_published_score_is_of_warm_up_draws(runs):
    assert set(runs.track) == set(EXPERIMENTS)
    chains = runs.query("sampler == 'nuts' and target == 'breast_cancer'")
    records = [record for record in published("out_of_the_box", "breast_cancer") if record.sampler == "nuts"]
    assert 0 < chains.error.notna().sum() == sum(r.curve.warming_up.count(False) for r in records) < len(chains)


def test_the_committed_tables_are_those_of_the_published_runs():
    committed = pd.read_csv(PUBLISHED / "overall.csv")
    columns = ["track", "method", "rank", "rank_low", "rank_high", "score", "solved", "problems"]
    pd.testing.assert_frame_equal(wb.Study("leaderboard").overall[columns], committed[columns], check_dtype=False)


@pytest.mark.parametrize("track", EXPERIMENTS)
def test_a_published_row_is_reproduced(cli, runs, track):
    line = f"experiment={EXPERIMENTS[track]} target=ill_conditioned sampler=sgld n_seeds=2 metrics=[mmd] beside=null"
    assert cli(line).status == 0
    here, there = (
        frame[frame.track == track].query("target == 'ill_conditioned' and sampler in ['sgld', 'iid'] and seed < 2")
        for frame in (wb.load("results/local"), runs)
    )
    assert here.grad_evals.tolist() == there.grad_evals.tolist()
    assert here.mmd.to_numpy() == pytest.approx(there.mmd.to_numpy(), rel=1e-3)


@pytest.mark.parametrize(("track", "same_hardware"), [("tuned", True), ("out_of_the_box", False)])
def test_a_method_is_ranked_beside_a_track_without_running_it(cli, folder, monkeypatch, stamps, track, same_hardware):
    hardware = published(track)[0].hardware if same_hardware else "A laptop, 8 cores"
    monkeypatch.setattr(machine, "hardware", lambda: hardware)
    folder("mine/sampler/own.yaml", "_target_: wgfbench.samplers.ula.ULA\nstep_size: 0.05\n")
    result = cli(f"-cd mine experiment={EXPERIMENTS[track]} target=mixture sampler=own n_seeds=3 metrics=[error,mmd]")
    assert result.status == 0
    assert len(stamps()) == 6
    assert "Run here: iid, own." in result.out
    assert ("other hardware" in result.out) != same_hardware
    summary = pd.read_csv("results/local/summary.csv").set_index("sampler")
    assert set(summary.index) == {"own", *(record.sampler for record in published(track, "mixture"))}
    assert set(summary.track) == {track}
    both = summary.loc[["own", "coin_svgd"]]
    assert both[["grad_evals", "mmd", "rank"]].notna().all(axis=None)
    assert both.published.fillna("").tolist() == ["", "leaderboard"]
    assert both.seconds.notna().tolist() == [True, same_hardware]


def test_retime_runs_the_named_rivals_here_as_they_were_published(cli, runs, monkeypatch):
    monkeypatch.setattr(machine, "hardware", lambda: "A laptop, 8 cores")
    assert cli("experiment=leaderboard target=banana sampler=ula n_seeds=2 metrics=[mmd] retime=[mala]").status == 0
    summary = pd.read_csv("results/local/summary.csv").set_index("sampler")
    assert summary.seconds.notna()[["ula", "mala", "sla"]].tolist() == [True, True, False]
    then = runs.query("target == 'banana' and sampler == 'mala' and track == 'tuned'")
    assert summary.loc["mala", ["n_seeds", "sampler.step_size"]].tolist() == [10, then["sampler.step_size"].iloc[0]]


def test_retime_as_a_grid_keeps_every_name(folder):
    words = ["experiment=leaderboard", "target=banana", "sampler=ula", "retime=nuts,mala"]
    (jobs,) = plan(Grid(Registry(), words)).values()
    assert {job.sampler.name for job in jobs} == {"iid", "ula", "nuts", "mala"}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("retime=true", "needs beside=leaderboard"),
        ("beside=leaderboard retime=[nut]", "Did you mean 'nuts'"),
        ("track=out_of_the_box tuned=true", "has no tuned rows"),
        ("tune track=out_of_the_box", "has no tuned rows"),
        ("track=tune", "Did you mean 'tuned'"),
    ],
)
def test_bad_input_names_its_cause(cli, line, cause):
    result = cli(line)
    assert result.status == 2 and cause in result.err


def test_published_rows_are_not_shown_on_another_problem(cli):
    result = cli("experiment=leaderboard target=mixture sampler=ula n_particles=20 n_seeds=1 metrics=[mmd]")
    assert "no rows for mixture" in result.err
    assert set(wb.load("results/local").sampler) == {"iid", "ula"}


def test_fewer_seeds_and_other_folders_leave_published_and_own_rows_as_they_are(cli):
    common = "experiment=leaderboard target=banana n_seeds=2 metrics=[mmd]"
    for line in ("sampler=ula out=a", "sampler=mala out=b", "sampler=sla beside=null out=b"):
        assert cli(f"{common} {line}").status == 0
    chosen = "target == 'banana' and track == 'tuned'"
    committed = pd.read_csv(PUBLISHED / "summary.csv").query(chosen).set_index("sampler")
    for sources in ("a b", "b a", "a b leaderboard"):
        study = wb.Study(*sources.split()).select(target="banana", track="tuned")
        summary = study.summary.set_index("sampler")
        assert set(summary.problem) == {"banana"}
        assert summary.n_seeds[["ula", "mala", "sla", "coin_svgd", "iid"]].tolist() == [2, 2, 2, 10, 10]
        assert summary.published.isna()[["ula", "mala", "sla", "coin_svgd"]].tolist() == [True, True, True, False]
        assert summary.mmd["iid"] == pytest.approx(committed.mmd["iid"])
        assert summary.grad_evals_to_2x_iid["coin_svgd"] == committed.grad_evals_to_2x_iid["coin_svgd"]
    assert "coin_svgd" in set(wb.load("b").sampler)
    assert "holds no stored runs" in cli("report elsewhere/leaderboard").err


def test_an_experiment_can_inherit_the_leaderboards_settings(cli, folder):
    folder("mine/experiment/short.yaml", "# @package _global_\ndefaults: [leaderboard, _self_]\nn_seeds: 2\n")
    assert cli("-cd mine experiment=short target=banana sampler=ula metrics=[mmd]").status == 0
    assert wb.load("results/local").groupby("sampler").seed.nunique()[["ula", "mala"]].tolist() == [2, 10]


def test_a_sampler_tuned_afresh_replaces_its_published_row(cli, runs):
    common = "experiment=leaderboard target=banana sampler=ula"
    assert cli(f"tune {common} n_trials=2").status == 0
    assert cli(f"{common} n_seeds=2 metrics=[mmd]").status == 0
    chosen = "target == 'banana' and sampler == 'ula' and track == 'tuned'"
    here, there = (frame.query(chosen) for frame in (wb.load("results/local"), runs))
    assert set(here.seed) == {0, 1} and here.published.isna().all()
    assert set(here["sampler.step_size"]).isdisjoint(there["sampler.step_size"])
