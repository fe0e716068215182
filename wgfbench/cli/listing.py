"""The `list` command."""

from argparse import Namespace

from wgfbench.api.catalogue import catalogue
from wgfbench.core.errors import InputError
from wgfbench.report.terminal import print_columns


def main(arguments: Namespace) -> int:
    if arguments.words:
        raise InputError(f"list takes no '{arguments.words[0]}'. To see a job's keys, give them with --cfg job.")
    for title, rows in catalogue(arguments.config_dir):
        print_columns(title, rows)
    return 0
