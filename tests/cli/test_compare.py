"""Bringing a method: docs/compare.md, `check`, `tune` and `score`."""

import re
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import pandas as pd
import pytest
import yaml

import wgfbench as wb
from wgfbench.samplers import Cost
from wgfbench.study.checks.samplers import check_sampler
from wgfbench.study.checks.targets import check_target

pytestmark = pytest.mark.usefixtures("quick_compilation")

PAGE = (Path(__file__).parents[2] / "docs" / "compare.md").read_text(encoding="utf-8")
SMALL = "n_particles=32 n_steps=30 n_checkpoints=2 n_seeds=2"


def test_the_page_from_an_empty_folder(afresh, folder, stamps):
    files = dict(re.findall(r"`(mine/\S+)`:\n\n```\w+\n(.*?)```", PAGE, re.DOTALL))
    commands = re.search(r"```bash\n(.*?)```", PAGE, re.DOTALL)[1].replace("python -m wgfbench ", "").splitlines()
    assert len("".join(files.values()).splitlines()) + len(commands) < 30
    for name, text in files.items():
        folder(name, text)
    for command in [commands[0], *(f"{line} {SMALL} n_trials=4" for line in commands[1:])]:
        result = afresh(command)
        assert result.status == 0 and result.err == "", result
    summary = pd.read_csv("results/local/summary.csv").query("sampler != 'iid'")
    assert summary["step_source"].tolist() == ["tuned"] * 6 and set(summary["tuning_trials"]) == {4}
    assert "tamed was tuned in 4 trials" in Path("results/local/tables.tex").read_text(encoding="utf-8")

    before = stamps()
    folder("mine/tamed.py", files["mine/tamed.py"].replace("(1 + h", "(2 + h"))
    result = afresh(f"{commands[2]} {SMALL}")
    assert "tamed has not been tuned" in result.err and "Not tuned: tamed" in result.out
    assert before.items() < stamps().items() and len(stamps()) == len(before) + 4


def test_tuning_finds_a_better_step_and_is_used_only_where_it_was_found(cli):
    line = f"{SMALL} n_particles=128 target=ill_conditioned target.dim=2"
    assert cli(f"tune {line} n_trials=8").status == 0
    (found,) = (yaml.safe_load(path.read_text()) for path in Path("results/local/tuned").rglob("*.yaml"))
    assert len(found["trials"]) == 8 and found["cost"]["grad_evals"] <= 8 * 2 * 128 * 30
    assert cli(f"-m {line} tuned=true,false").err == ""
    summary = pd.read_csv("results/local/summary.csv").set_index("step_source")
    assert summary.loc["tuned", "sampler.step_size"] == found["values"]["step_size"]
    assert summary.loc["tuned", "error"] < summary.loc["default", "error"]
    assert summary.loc["tuned", "error"] != pytest.approx(found["trials"][0]["error"], rel=1e-4)
    assert "has not been tuned" in cli(f"{line} n_steps=31 tuned=true").err


def test_a_metric_of_the_users_that_fails_keeps_the_particles(cli, folder, monkeypatch):
    folder("mine/metric/shift.yaml", "_target_: shift.Shift")
    folder(
        "mine/shift.py",
        """
        import wgfbench as wb

        class Shift(wb.metrics.Metric):
            def score(self, cloud, reference):
                return float(open("value.txt").read())
        """,
    )
    result = cli(f"-cd mine {SMALL}")
    assert result.status == 1 and "FileNotFoundError" in result.out
    runs = wb.load("results/local")
    assert set(runs["status"]) == {"ok"} and runs["mmd"].notna().all() and "shift" not in runs
    folder("value.txt", "4")
    monkeypatch.delattr("wgfbench.study.run.drive")
    assert cli(f"-cd mine {SMALL}").status == 0
    assert set(wb.load("results/local")["shift"]) == {4}


def test_score(cli):
    x = np.random.default_rng(0).normal(size=(100, 2))
    pd.DataFrame(x / 2).to_csv("narrow.csv")
    result = cli("score narrow.csv target=gaussian", "name=my_method & <b>50%")
    assert result.status == 0 and "my_method & <b>50%" in result.out
    frame = wb.load("results/local")
    assert set(frame["n_particles"]) == {100} and (frame["sampler"] == "iid").sum() == 5
    row = frame.query("sampler != 'iid'").iloc[0]
    assert row["variance_ratio"] == pytest.approx(x.var(axis=0).mean() / 4, rel=1e-3) and np.isnan(row["seconds"])
    result = cli("score narrow.csv target=gaussian target.dim=3")
    assert result.status == 2 and "(100, 2)" in result.err and "(n, 3)" in result.err


class Slipped(wb.samplers.Sampler):
    slip: str = ""

    def step(self, target, x, key):
        h, (drift_key, noise_key) = self.step_size, jax.random.split(key)
        noise_key = {"constant key": jax.random.key(0), "shared key": drift_key}.get(self.slip, noise_key)
        z = jax.random.normal(noise_key, x.shape)
        if self.slip == "key used twice":
            z = z + 1e-3 * jax.random.uniform(noise_key, x.shape)
        drift = target.drift(x, drift_key)
        moved = x + h * drift + jnp.sqrt({"half noise": 1, "double noise": 4}.get(self.slip, 2) * h) * z
        return (x if self.slip == "frozen" else moved), Cost(len(x))


@pytest.mark.parametrize(
    ("slip", "check", "words"),
    [
        ("constant key", "keys", "two steps"),
        ("shared key", "keys", "one step"),
        ("key used twice", "keys", "one step"),
        ("half noise", "known answer", "noise scale"),
        ("double noise", "known answer", "noise scale"),
        ("frozen", "moves", "frozen"),
    ],
)
def test_check_explains_a_slip(slip, check, words):
    found = next(finding for finding in check_sampler(Slipped(slip=slip)) if finding.check == check)
    assert found.status == "FAILED" and words in found.detail


@pytest.mark.parametrize("key", ["anneal", "precondition"])
def test_check_refuses_a_key_that_it_would_ignore(cli, key):
    result = cli(f"check sampler=ula {key}=true")
    assert result.status == 2 and key in result.err


def test_check_catches_a_score_that_is_not_the_densitys(cli, folder):
    folder("mine/target/wrong.yaml", "_target_: wrong.Wrong\ndim: 2\nreference: none")
    folder(
        "mine/wrong.py",
        """
        import wgfbench as wb

        class Wrong(wb.targets.Target):
            def log_density(self, x):
                return -(x**2).sum(axis=1)

            def drift(self, x, key):
                return -x
        """,
    )
    result = cli("check -cd mine target=wrong")
    assert result.status == 1 and re.search("FAILED +drift .*about 0.5 times", result.out)


def test_check_catches_reference_draws_of_another_density():
    draws = 1.2 * np.random.default_rng(0).normal(size=(8000, 1))
    target = wb.targets.LogDensity(lambda x: -(x[0] ** 2) / 2, 1, reference=draws)
    assert [f.check for f in check_target(target) if f.status != "ok"] == ["reference"]
