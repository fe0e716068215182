"""A study that store format 1 wrote, at commit e1bdd6f: built-in, tuned, diverged, skipped, outside and user's rows."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import wgfbench as wb

pytestmark = pytest.mark.usefixtures("quick_compilation")

SMALL = "target=gaussian n_particles=16 n_steps=8 n_checkpoints=2 n_seeds=2 out=study"
ORDER = ["problem", "sampler", "seed", "sampler.step_size", "step"]


@pytest.fixture
def study(folder):
    shutil.unpack_archive(Path(__file__).with_name("format_1_study.tar.xz"), "study")
    return pd.read_csv("study/runs.csv").sort_values(ORDER, ignore_index=True)


def files():
    return {path: path.read_bytes() for path in Path("study/store/runs").iterdir() if path.is_file()}


def test_it_opens_whole_with_the_same_values_and_gains_error(cli, study):
    before = files()
    assert cli("report study").status == 0
    opened = pd.read_csv("study/runs.csv").sort_values(ORDER, ignore_index=True)
    assert {"diverged", "skipped", "ok"} == set(study.status) and {"own", "draws"} < set(study.sampler)
    pd.testing.assert_frame_equal(opened[list(study)], study, check_exact=True)
    assert (opened.error.notna() == opened.mmd.notna()).all() and files() == before
    summary = pd.read_csv("study/summary.csv").query("sampler == 'own'")
    assert summary.ranked_by.tolist() == ["error"] and summary.pooled_error.notna().all()


def test_its_error_is_that_of_the_same_run_today_which_then_takes_its_place(cli, study):
    def untuned(frame):
        return frame.query("sampler == 'ula' and step_source == 'default'")

    then = wb.load("study")
    assert cli(f"{SMALL} metrics=[error]").status == 0
    now = wb.load("study")
    np.testing.assert_allclose(untuned(now).error, untuned(then).error, rtol=1e-4)
    assert set(now.method) == set(then.method) and set(now.problem) == set(then.problem)
    assert len(wb.load("study", superseded=True)) > len(study)


def test_its_tuned_values_are_used(cli, study):
    assert cli(f"{SMALL} tuned=true metrics=[mmd]").err == ""
    now, then = (frame.query("step_source == 'tuned'") for frame in (wb.load("study"), study))
    np.testing.assert_allclose(now.mmd, then.mmd, rtol=1e-4)
