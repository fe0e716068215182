"""The `score` command."""

import json
from argparse import Namespace
from pathlib import Path
from typing import Any

from wgfbench.api import studies
from wgfbench.api.grids import command_grid
from wgfbench.cli.sweep import show
from wgfbench.core.errors import InputError


def main(arguments: Namespace) -> int:
    files = [word for word in arguments.words if "=" not in word or Path(word).is_file()]
    pairs = [word.split("=", 1) for word in arguments.words if word not in files]
    # These describe the files and not a job, and a name is free text, so they do not go through Hydra.
    own = {key: value for key, value in pairs if key in ("name", *studies.CLAIMS)}
    grid = command_grid(arguments.config_dir, [f"{key}={value}" for key, value in pairs if key not in own])
    name = own.pop("name").strip("'\"") if "name" in own else None
    return show([studies.score_files(grid, files, name, {key: _value(key, text) for key, text in own.items()})])


def _value(key: str, text: str) -> Any:
    try:
        return json.loads(text.lower())
    except ValueError:
        form = "true or false" if key == "chains" else "a number, or a list such as [0.5,10,1e4]"
        raise InputError(f"{key} must be {form}, not '{text}'.") from None
