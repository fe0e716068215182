"""The `check` command."""

from argparse import Namespace

from wgfbench.api import studies
from wgfbench.api.grids import command_grid
from wgfbench.report.terminal import print_columns


def main(arguments: Namespace) -> int:
    failed = False
    for name, findings in studies.check(command_grid(arguments.config_dir, arguments.words)):
        print_columns(name, [(f"{finding.status:7} {finding.check}", finding.detail) for finding in findings])
        failed |= any(finding.status == "FAILED" for finding in findings)
    return int(failed)
