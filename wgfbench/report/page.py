"""Sheets as HTML: the report's page, and what a notebook shows."""

from collections.abc import Sequence
from typing import Any

from jinja2 import Environment, PackageLoader

from wgfbench.analysis.rows import Table
from wgfbench.report.across import across_sheets
from wgfbench.report.layout import Layout
from wgfbench.report.notes import failures
from wgfbench.report.protocol import legend
from wgfbench.report.sheets import results_sheet

# With more problems than this, a notebook shows the tables across them, and each problem's own at a click.
MAX_UNFOLDED = 2


def render(template: str, **parts: Any) -> str:
    environment = Environment(loader=PackageLoader("wgfbench.report", "."), autoescape=True)
    return environment.get_template(template).render(**parts)


def notebook_html(tables: Sequence[Table], layout: Layout) -> str:
    problems = [(results_sheet(table, layout), list(failures([table]))) for table in tables]
    across, unfolded = across_sheets(tables, layout), len(tables) <= MAX_UNFOLDED
    return render("notebook.html", across=across, problems=problems, unfolded=unfolded, legend=legend(tables))
