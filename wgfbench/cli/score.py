"""The `score` command."""

from argparse import Namespace
from pathlib import Path

from wgfbench.api import studies
from wgfbench.api.grids import command_grid
from wgfbench.cli.sweep import show


def main(arguments: Namespace) -> int:
    files = [word for word in arguments.words if "=" not in word or Path(word).is_file()]
    # A name is free text, so it does not go through Hydra's grammar.
    names = [word.removeprefix("name=").strip("'\"") for word in arguments.words if word.startswith("name=")]
    words = [word for word in arguments.words if word not in files and not word.startswith("name=")]
    return show([studies.score_files(command_grid(arguments.config_dir, words), files, names[-1] if names else None)])
