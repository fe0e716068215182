import re
import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pandas as pd
import pytest

from wgfbench.store.footprint import Footprint

pytestmark = pytest.mark.usefixtures("quick_compilation")

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def mine(folder):
    """The manual's own figure."""
    page = (DOCS / "figures.md").read_text(encoding="utf-8")
    return {
        Path(name).suffix: folder(name, text)
        for name, text in re.findall(r"`(mine/\S+)`:\s+```\w+\n(.*?)```", page, re.S)
    }


def parts():
    return {path.name: path.stat().st_mtime_ns for path in Path("results/local/store/figures").glob("*.npz")}


def test_a_users_figure_resumes_and_is_measured_again_only_when_its_measurement_changes(mine, shell, afresh):
    command = "figures spread --rerun --config-dir mine"
    assert shell(command).status == 0
    assert pd.read_csv("paper_figures/claims.csv").holds.tolist() == [True]
    first = parts()
    lost, damaged, kept = first
    Path("results/local/store/figures", lost).unlink()
    Path("results/local/store/figures", damaged).write_bytes(b"half a file")
    mine[".py"].write_text(mine[".py"].read_text().replace("> 0).all()", "< 0).all()"))
    result = afresh(command)
    assert len(parts()) == 3 and damaged in parts()
    assert [name for name in first if parts().get(name) == first[name]] == [kept]
    assert (result.status, "FAILS" in result.out) == (0, True)
    assert "0 of 1 claims hold" in Path("paper_figures/README.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new", "voids"),
    [("2 * x", "3 * x", True), ("SCALE = 1", "SCALE = 4", True), ("'red'", "'blue'", False), ("-x", "+x", False)],
)
def test_only_edits_that_a_measurement_can_reach_void_it(folder, monkeypatch, old, new, voids):
    source = """\
        SCALE = 1
        COLOUR = 'red'
        def draws(x): return 2 * x * SCALE
        def flipped(x): return -x, COLOUR
        class Own:
            def measure(self, job): return draws(job)
            def draw(self, figure, points): return flipped(points)
        """
    digests = set()
    for name, text in (("before", source), ("after", source.replace(old, new))):
        spec = spec_from_file_location("own", folder(f"{name}.py", text))
        monkeypatch.setitem(sys.modules, "own", module_from_spec(spec))
        spec.loader.exec_module(sys.modules["own"])
        footprint = Footprint([sys.modules["own"].Own()], ("draw", "claims"))
        digests.add((footprint.values, footprint.code))
    assert len(digests) == 1 + voids


def test_a_figure_is_an_experiment_whose_keys_can_be_changed(cli):
    assert cli("experiment=mmd_witness figure.bandwidth=4 out=study").status == 0
    assert cli("figures mmd_witness").status == 0
    changed, published = (pd.read_csv(f"{f}paper_figures/claims.csv").iloc[0] for f in ("study/", ""))
    assert changed.holds
    assert changed.measured.startswith("With figure.bandwidth=4: ")
    assert published.measured not in changed.measured
    assert "--rerun figure.bandwidth=4" in Path("study/paper_figures/README.md").read_text(encoding="utf-8")


def test_drawing_one_figure_keeps_the_others_on_the_page(cli):
    for name in ("mmd_witness", "couplings"):
        assert cli(f"figures {name}").status == 0
    assert list(pd.read_csv("paper_figures/claims.csv").figure.unique()) == ["couplings", "mmd_witness"]


@pytest.mark.parametrize("name", ["README.md", "claims.csv"])
def test_a_file_of_the_users_is_never_replaced(cli, folder, name):
    page = folder(name, "My paper")
    result = cli("figures couplings --out .")
    assert (result.status, page.read_text()) == (2, "My paper")
    assert "would be replaced" in result.err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("figures coupling", "Did you mean 'couplings'"),
        ("figures couplings n_particles=5", "needs --rerun"),
        ("figures mmd_witness --rerun figure.bandwith=2", "Unknown key"),
        ("figures couplings --rerun target=mixture", "cannot be drawn"),
        ("figures spread --config-dir mine", "Add --rerun"),
        ("figures svgd_rate --rerun target.cov=4", "formulas for N(0, I)"),
        ("figures couplings --rerun n_seeds=2", "shows one run"),
        ("figures langevin_paths --rerun sampler=sla n_particles=10", "step is its flow time"),
        ("figures couplings --out mine/spread.py", "is a file"),
        ("-m experiment=couplings,mmd_witness", "figures couplings mmd_witness --rerun"),
        ("--rerun", "belongs to `figures`"),
        ("publish couplings", "not fully computed"),
        ("publish leaderboard target=ring", "only key here is out"),
    ],
)
def test_bad_input_names_its_cause(cli, mine, line, cause):
    result = cli(line)
    assert result.status == 2
    assert cause in result.err
