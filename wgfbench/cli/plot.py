"""The `plot` command."""

from argparse import Namespace
from typing import Any

from wgfbench.cli.reporting import request, typed
from wgfbench.core.errors import InputError
from wgfbench.report.paper import picture_path, save

SIZES = ("width", "height", "font_size")


def main(arguments: Namespace) -> int:
    study, options = request(arguments.words, ("x", "y", "out", *SIZES))
    if not (out := arguments.out or options.get("out")):
        raise InputError("Name the file to write: python -m wgfbench plot DIR x=cost y=error --out error.pdf")
    path = picture_path(out)
    axes: dict[str, Any] = {key: text for key, text in options.items() if key in ("x", "y")}
    sizes = {key: typed(text) for key, text in options.items() if key in SIZES}
    save(study.plot(**axes, **sizes), path)
    print(f"Plot: {path}")
    return 0
