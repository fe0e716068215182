"""The `report` command, and the end of every sweep."""

import os
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from wgfbench.bench.store import Facts
from wgfbench.report.records import read_records, status
from wgfbench.report.terminal import print_results
from wgfbench.report.write import write_report


def main(arguments: Namespace) -> int:
    folders = [word for word in arguments.words if not word.startswith("out=")] or ["results/local"]
    out = arguments.out or next((w[4:] for w in arguments.words if w.startswith("out=")), None)
    records = read_records(folders)
    finish(records, folders, Path(out or folders[0]).expanduser(), arguments.all_plots)
    return 0


def finish(shown: list[Facts], folders: Sequence[str | Path], out: Path, all_plots: bool = False) -> int:
    """Print the records, write the report on the folders, and return 1 if a run ended in an error."""
    print_results(shown)
    write_report(folders, out, all_plots)
    place = Path(os.path.relpath(out)) if out.absolute().is_relative_to(Path.cwd()) else out
    print(f"Report: {place / 'report.html'}, with runs.csv, summary.csv, tables and figures beside it.")
    return int(any(status(record) == "error" for record in shown))
