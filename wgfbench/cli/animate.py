"""The `animate` command."""

from argparse import Namespace

from wgfbench.api import pictures
from wgfbench.api.grids import command_grid
from wgfbench.cli.reporting import key_and_value, labels_among, typed
from wgfbench.core.errors import InputError
from wgfbench.report.films import strip_figure, write_gif
from wgfbench.report.paper import FORMATS, picture_path, save

SIZES = ("width=", "font_size=")


def main(arguments: Namespace) -> int:
    if not arguments.out:
        raise InputError("Name the file: python -m wgfbench animate target=banana sampler=ula,svgd --out clouds.gif")
    path = picture_path(arguments.out, (".gif", *FORMATS))
    labels, words = labels_among(arguments.words)
    if path.suffix.lower() == ".gif":
        write_gif(pictures.scene_of(command_grid(arguments.config_dir, words), labels, pictures.FRAMES), path)
    else:
        sizes = {key: typed(text) for key, text in (key_and_value(word) for word in words if word.startswith(SIZES))}
        grid = command_grid(arguments.config_dir, [word for word in words if not word.startswith(SIZES)])
        save(strip_figure(pictures.scene_of(grid, labels, pictures.SNAPSHOTS), **sizes), path)
    print(f"Clouds: {path}")
    return 0
