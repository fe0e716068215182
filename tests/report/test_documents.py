import html
import io
import os
import re
import shutil
import subprocess
from contextlib import redirect_stdout

import numpy as np
import pandas as pd
import pytest

import wgfbench as wb
from tests.analysis.made_up import row, solver, tables_of
from wgfbench.api.results import Study
from wgfbench.cli.main import main
from wgfbench.report.across import problem_sheets
from wgfbench.report.documents import latex
from wgfbench.report.sheets import results_sheet

NAMES = ["my_method & <b>50%", "=1+1", r"[$\x^|*] λé"]


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    out = tmp_path_factory.mktemp("report")
    for index, name in enumerate(NAMES):
        sampler = wb.make_sampler("ula", step_size=0.1**index)
        for seed in range(2):
            wb.run(wb.make_target("gaussian"), sampler, 32, 20, seed, name=name, out=out, metrics=["error", "mmd"])
    with redirect_stdout(io.StringIO()) as printed:
        assert main(["report", str(out)]) == 0
    assert all(name in printed.getvalue() for name in NAMES)
    return out


def test_names_stay_text_in_every_output(report):
    for table in ("runs", "summary", "pairs", "ranks", "overall", "profiles", "scores"):
        cells = set(pd.read_csv(report / f"{table}.csv").to_numpy().ravel())
        assert {"'=1+1", NAMES[0]} <= cells and "=1+1" not in cells
    assert set(NAMES) <= set(wb.load(report)["sampler"])
    page = (report / "report.html").read_text(encoding="utf-8")
    assert "<b>" not in page and html.escape(NAMES[0]) in page
    assert not re.search(r'(src|href)="(?!data:|#)', page) and page.count("<img") == 2
    assert r"my\_method \& \<b\>50%" in (report / "tables.md").read_text(encoding="utf-8")
    assert r"my\_method \& \textless{}b\textgreater{}50\%" in (report / "tables.tex").read_text(encoding="utf-8")
    assert r"\usepackage[T1]{fontenc}" in (report / "tables.tex").read_text(encoding="utf-8")
    shown = Study(report)._repr_html_()
    assert "<b>" not in shown and html.escape(NAMES[0]) in shown and "mathjax_ignore" in shown
    assert (report / "figures" / "gaussian_curves.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_the_latex_compiles(report):
    done = subprocess.run(["pdflatex", "-halt-on-error", "tables.tex"], cwd=report, capture_output=True, timeout=60)
    assert done.returncode == 0, done.stdout[-2000:]


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_30_methods_by_18_problems_fit_the_page_of_a_paper(tmp_path):
    rng = np.random.default_rng(0)
    rows = [
        solver(f"accelerated_svgd{i}", 10 ** rng.uniform(1, 6.5), 1, target=f"stochastic_volatility{j}")
        for i in range(30)
        for j in range(18)
    ]
    rows[0] = row("accelerated_svgd0", [9], target="stochastic_volatility0", others={"sliced_w2": 1})
    tables = tables_of(*rows)
    text = latex([*problem_sheets(tables), results_sheet(tables[0])], "")
    assert r"sliced W$_2$" in text and "w2" not in text and r"\textendash{} unsolved." in text
    measure = r"\renewcommand{\fit}[1]{\sbox0{#1}\typeout{SIZE \the\wd0 \the\ht0 \the\dp0}}\begin{document}"
    (tmp_path / "t.tex").write_text(text.replace(r"\begin{document}", measure), encoding="utf-8")
    done = subprocess.run(["pdflatex", "-halt-on-error", "t.tex"], cwd=tmp_path, capture_output=True, timeout=60)
    sizes = np.array(re.findall(rb"SIZE ([\d.]+)pt([\d.]+)pt([\d.]+)pt", done.stdout), float) / 72.27
    assert len(sizes) == 3  # a tabular for each sheet
    assert (sizes[:2, 0] < 6.75).all() and (sizes[:2, 1:].sum(axis=1) < 6).all()


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")
def test_the_page_sorts_in_a_browser(report):
    click = """<script>
        const heading = [...document.querySelectorAll("th")].find(th => th.textContent == "mmd");
        heading.click(); heading.click();
    </script>"""
    page = report / "clicked.html"
    page.write_text((report / "report.html").read_text(encoding="utf-8") + click, encoding="utf-8")
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking"
    flags += " disable-component-update disable-sync dump-dom"
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags += " no-sandbox"
    command = [
        "chromium",
        *(f"--{flag}" for flag in flags.split()),
        f"--user-data-dir={report / 'profile'}",
        page.as_uri(),
    ]
    body = subprocess.run(command, capture_output=True, text=True, timeout=90).stdout.split("</tbody>")[0]
    shown = [html.unescape(name) for name in re.findall(r"<tr><td[^>]*>(.*?)</td>", body)]
    summary = pd.read_csv(report / "summary.csv")
    assert shown == [name.lstrip("'") for name in summary["method"][np.argsort(-summary["mmd"])]]
