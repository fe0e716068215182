"""The `tune` command."""

from argparse import Namespace

from wgfbench.api import studies
from wgfbench.api.grids import command_grid
from wgfbench.report.terminal import print_columns


def main(arguments: Namespace) -> int:
    tuner, outcomes = studies.tune(command_grid(arguments.config_dir, arguments.words))
    title = f"Tuned, with n_trials={tuner.n_trials} and n_tuning_seeds={tuner.n_seeds}"
    print_columns(title, [(outcome.name, outcome.in_words()) for outcome in outcomes])
    print(f"The values are in {tuner.folder / 'tuned'}. Run with the same keys and tuned=true to use them.")
    return int(any(outcome.error for outcome in outcomes))
