"""The main command: run a grid, and print its tables."""

from argparse import Namespace
from collections.abc import Iterable

import yaml

from wgfbench.api import studies
from wgfbench.api.grids import command_grid, job_configs
from wgfbench.core.errors import InputError
from wgfbench.report.terminal import print_place, print_results


def main(arguments: Namespace) -> int:
    grid = command_grid(arguments.config_dir, arguments.words, arguments.multirun)
    if arguments.cfg:
        print(yaml.safe_dump_all(job_configs(grid), sort_keys=False, default_flow_style=None), end="")
        return 0
    figures = list(dict.fromkeys(point.names["experiment"] for point in grid.points if "figure" in point.config))
    if figures and "figure" not in grid.master:
        raise InputError(f"For several figures, run: python -m wgfbench figures {' '.join(figures)} --rerun")
    if figures:
        from wgfbench.cli.figures import draw
        from wgfbench.figures.experiment import Experiment

        words = [word for word in arguments.words if not word.lstrip("+").startswith("experiment=")]
        experiment = Experiment(grid.registry, figures[0], words)
        if not experiment.is_study:
            return draw([experiment], grid.points[0].out / "paper_figures", rerun=True)
    return show(studies.sweep(grid))


def show(outcomes: Iterable[studies.Outcome]) -> int:
    failed = False
    for outcome in outcomes:
        print_results(outcome.tables)
        print_place(outcome.folder)
        failed |= bool(outcome.errors)
    return int(failed)
