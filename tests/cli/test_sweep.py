import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import wgfbench as wb

pytestmark = pytest.mark.usefixtures("quick_compilation")

SMALL = "n_particles=32 n_steps=20 n_checkpoints=3 n_seeds=2"


def summary(out="results/local"):
    return pd.read_csv(f"{out}/summary.csv").set_index("method")


@pytest.mark.long_run
def test_the_main_job(cli_with_plots, stamps):
    result = cli_with_plots("-m sampler=svgd,ula")
    runs = pd.read_csv("results/local/runs.csv")
    assert result.status == 0 and result.err == ""
    assert (
        " ".join(runs.columns[:9]) == "target sampler seed step status seconds compile_seconds grad_evals kernel_evals"
    )
    assert runs.groupby("sampler").size().to_dict() == {"iid": 5, "svgd": 60, "ula": 60}
    finals = runs.query("step == 1000").groupby("sampler")
    assert finals["kernel_evals"].max().to_dict() == {"svgd": 256**2 * 1000, "ula": 0}
    np.testing.assert_allclose(summary().loc[["svgd", "ula"], "mmd"], finals["mmd"].mean())
    assert summary()["mmd"].max() < 2 * summary().loc["iid", "mmd"]
    ula = summary().loc["ula"]
    verdict = re.search(r"^ula +\d(?: \(\S+\))? +(\d+) +\S+ +(\S+) +[a-z_]+ ", result.out, re.MULTILINE).groups()
    assert list(map(float, verdict)) == pytest.approx([ula["cost_to_solve"], finals["error"].median()["ula"]], rel=0.01)
    assert f" {ula['mmd']:.3g} " in result.out and max(map(len, result.out.splitlines())) <= 100
    tables = Path("results/local/tables.md").read_text(encoding="utf-8")
    printed = re.search(r"^\| ula .*?([\d.]+) ± ([\d.]+)", tables, re.MULTILINE).groups()
    assert list(map(float, printed)) == pytest.approx([ula["mmd"], ula["mmd_high"] - ula["mmd"]], abs=5e-4)
    assert len(list(Path("results/local/figures").glob("mixture_*"))) == 4
    before = stamps()
    assert cli_with_plots("-m sampler=ula,svgd").out == result.out
    assert stamps() == before


def test_only_what_is_missing_is_done(cli, stamps, monkeypatch):
    cli(f"{SMALL} metrics=[w2]")
    before = stamps()
    cli(f"-m {SMALL} metrics=[w2] seed=1,2")
    assert before.items() < stamps().items() and len(stamps()) == 6
    monkeypatch.delattr("wgfbench.study.run.drive")
    assert cli(f"{SMALL} metrics=[mmd]").status == 0
    assert wb.load("results/local").query("seed < 2")[["w2", "mmd"]].notna().all(axis=None)


def test_a_key_applies_to_the_samplers_that_have_it_and_settings_are_never_pooled(cli):
    assert cli(f"-m {SMALL} sampler=svgd,ula sampler.bandwidth=1,2").status == 0
    assert summary()["n_seeds"].to_dict() == dict.fromkeys(
        ["iid", "ula", "svgd (bandwidth=1)", "svgd (bandwidth=2)"], 2
    )
    cli(f"{SMALL} sampler=mala n_steps=5")
    assert {"mala (n_steps=5)", "ula (n_steps=20)"} < set(summary().index)


def test_results_do_not_depend_on_job_order(cli):
    cli(f"-m {SMALL} sampler=mala,ula precision=float64,float32 out=a")
    cli(f"-m {SMALL} sampler=ula,mala precision=float32,float64 out=b")
    pd.testing.assert_series_equal(wb.load("a")["mmd"], wb.load("b")["mmd"], check_exact=True)


def test_divergence_is_a_result(cli):
    result = cli(f"-m {SMALL} target=gaussian sampler.step_size=0.1,50")
    assert result.status == 0 and "diverged: ula (step_size=50) on gaussian, seeds 0, 1" in result.out
    assert summary()["n_diverged"].tolist() == [0, 0, 2]


def test_a_failing_job_stops_no_other_and_is_retried(cli, folder):
    folder("mine/sampler/fragile.yaml", "_target_: fragile.Fragile")
    folder(
        "mine/fragile.py",
        """
        from wgfbench.samplers.ula import ULA

        class Fragile(ULA):
            def step(self, target, x, key):
                open("needed.txt").close()
                return super().step(target, x, key)
        """,
    )
    result = cli(f"-m {SMALL} -cd mine sampler=fragile,ula")
    assert result.status == 1 and "FileNotFoundError" in result.out and "fragile.py, line 6" in result.out
    assert summary()["n_ok"].to_dict() == {"iid": 2, "ula": 2, "fragile": 0}
    folder("needed.txt", "")
    assert cli(f"-m {SMALL} -cd mine sampler=fragile,ula").status == 0
    assert summary().loc["fragile", "mmd"] == summary().loc["ula", "mmd"]


def test_w2_is_set_apart_where_it_rewards_collapse(cli):
    assert "(w2)" not in cli("target=gaussian n_steps=1 seed=0").out
    assert "(w2) rewards collapse" in cli("target=gaussian target.dim=10 n_steps=1 seed=0").out


def test_report_merges_folders(cli):
    cli(f"{SMALL} out=a")
    cli(f"{SMALL} sampler=mala out=b")
    assert cli("report a b --out both").status == 0
    assert summary("both")["n_seeds"].to_dict() == {"iid": 2, "ula": 2, "mala": 2}


def test_an_experiment_is_a_stored_sweep(cli, folder):
    folder(
        "mine/experiment/pair.yaml",
        "# @package _global_\nn_seeds: 1\nhydra: {sweeper: {params: {sampler: 'ula,mala'}}}",
    )
    assert cli("-cd mine experiment=pair n_steps=2").status == 0
    assert summary()["n_seeds"].to_dict() == {"iid": 1, "ula": 1, "mala": 1}


def test_list_and_help(cli, capsys, monkeypatch):
    listing = cli("list").out
    assert all(word in listing for word in ("breast_cancer", "svgd", "sliced_w2", "all samplers"))
    monkeypatch.setattr("wgfbench.study.fits._by_building", lambda registry: [("anew", "built")])
    assert cli("list").out == listing
    monkeypatch.setattr("wgfbench.study.fits.file_digest", lambda path: "edited")
    assert "anew" in cli("list").out
    with pytest.raises(SystemExit):
        cli("--help")
    assert "n_particles=256" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("-m sampler=ula,svdg", "Did you mean 'svgd'"),
        ("n_particle=5", "Did you mean 'n_particles'"),
        ("-m sampler=ula,mala sampler.bandwidth=2", "Unknown key 'sampler.bandwidth'"),
        ("+sampler.colour_of_magic=2", "do not fit"),
        ("-m sampler.step_size=0.1,-1", "step_size must be a positive number"),
        ("n_particles=0", "n_particles must be"),
        ("n_particles=1e7 target=gaussian target.dim=10000", "GB of memory"),
        ("target=gaussian target.cov=[[1,2],[2,1]]", "not positive definite"),
        ("target=gaussian target.dim=3 target.mean=[1,2]", "list of 3"),
        ("target=logistic target.data=missing.csv", "no file missing.csv"),
        ("target=logistic target.data=three.csv", "3 classes"),
        ("metrics=[mdd]", "Did you mean 'mmd'"),
        ("precision=float16", "float32, float64"),
        ("sampler=svgd,ula", "Add -m"),
        ("out=a(1)b", "quote it"),
        ("lst", "neither a command"),
        ("report nowhere", "no stored runs"),
        ("-cd clash sampler=ula", "name of another sampler"),
        ("-cd nowhere", "is missing"),
    ],
)
def test_bad_input_gets_a_short_message_before_any_sampling(cli, folder, line, message):
    folder("three.csv", "a,label\n1,0\n2,1\n3,2\n")
    folder("clash/sampler/ula.yaml", "_target_: wgfbench.samplers.mala.MALA")
    result = cli(line)
    assert result.status == 2 and message in result.err and len(result.err.splitlines()) <= 2
    assert not Path("results").exists()


def test_an_exploding_cloud_does_not_beat_one_that_has_yet_to_arrive(cli):
    result = cli(
        "-m target=gaussian target.start.mean=3 sampler.step_size=0.005,2.05 n_steps=50 n_seeds=3 metrics=[mmd]"
    )
    assert summary()["mmd"]["ula (step_size=2.05)"] < summary()["mmd"]["ula (step_size=0.005)"]
    assert not summary()["winner"].any() and "Far from the target" in result.out


def test_a_mean_over_fewer_seeds_is_marked(cli):
    cli(f"{SMALL} n_seeds=3 metrics=[w2]")
    cli(f"{SMALL} metrics=[mmd]")
    assert summary().loc["ula", ["n_ok", "w2_seeds", "mmd_seeds"]].tolist() == [3, 3, 2]
    assert cli("report results/local").out.count("[2]") == 2


def test_two_samplers_cannot_share_a_name(cli, folder):
    for name, target in (("one", "ula.ULA"), ("two", "mala.MALA")):
        folder(f"mine/sampler/{name}.yaml", f"_target_: wgfbench.samplers.{target}\nname: same")
    assert "Two different samplers" in cli("-m -cd mine sampler=one,two").err


def test_globs_and_ranges(cli):
    assert cli(f"-m {SMALL} 'sampler=glob(*la,exclude=[sla,fuse_ula])' 'seed=range(1,3)' metrics=[w2]").status == 0
    assert summary()["n_seeds"].to_dict() == {"iid": 2, "ula": 2, "mala": 2}
