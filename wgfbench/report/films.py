"""Clouds on their way to the target: a strip of snapshots, or a GIF."""

import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from wgfbench.core.files import Arrays, replacing
from wgfbench.report.cells import short_number
from wgfbench.report.clouds import draw_cloud, draw_target, share_outside, window_round
from wgfbench.report.paper import FONT_SIZE, PaperFigure, inches, paper_theme
from wgfbench.report.style import literal, theme

# A window may grow by this many of its widths on each side, to take in where the particles start.
MAX_GROWTH = 0.75
MAX_SNAPSHOTS, MAX_FRAMES = 8, 300
GIF_COLUMNS, GIF_PANEL_INCHES, GIF_DPI, GIF_COLOURS = 4, 2.3, 100, 48
FRAME_MILLISECONDS, LAST_FRAME_MILLISECONDS = 120, 1800


class Film(NamedTuple):
    """One run. Each array has an entry for each checkpoint."""

    name: str
    colour: str
    clouds: Sequence[np.ndarray]  # the first two of the model's coordinates
    weights: Sequence[np.ndarray]
    spent: dict[str, np.ndarray]  # step, cost and seconds
    diverged: bool


class Scene(NamedTuple):
    films: Sequence[Film]
    backdrop: Arrays | None
    clock: str  # what the films keep level: step, cost or seconds

    def moments(self, most: int) -> np.ndarray:
        times = [film.spent[self.clock] for film in self.films]
        if self.clock == "step":  # a run that diverges ends between checkpoints
            planned = [own[:-1] if film.diverged else own for own, film in zip(times, self.films, strict=True)]
            every = np.unique([*np.concatenate(planned), max(own[-1] for own in times)])
        else:  # runs overshoot a checkpoint of cost or seconds, each by its own amount
            length = max(map(len, times))
            every = np.unique(np.max([np.pad(own, (length - len(own), 0)) for own in times], axis=0))
        return every[np.unique(np.linspace(len(every) - 1, 0, most).round().astype(int))]

    def window(self) -> np.ndarray:
        """Round the target, or without its density round where the runs end, and as far towards the start as fits."""
        ends = [film.clouds[-1 if not film.diverged else 0] for film in self.films]
        core = window_round(ends) if self.backdrop is None else self.backdrop["axes"][:, [0, -1]]
        start, room = window_round([film.clouds[0] for film in self.films]), MAX_GROWTH * np.diff(core)[:, 0]
        low = np.clip(start[:, 0], core[:, 0] - room, core[:, 0])
        return np.column_stack([low, np.clip(start[:, 1], core[:, 1], core[:, 1] + room)])


def strip_figure(scene: Scene, width: str | float = "page", font_size: float = FONT_SIZE) -> PaperFigure:
    """A row for each run, and a column for each moment."""
    moments, window, across = scene.moments(MAX_SNAPSHOTS), scene.window(), inches(width)
    with paper_theme(font_size):
        em = font_size / 72
        letters = max(int(across / len(moments) / em / 0.62), 8)
        names = [textwrap.fill(film.name, letters) for film in scene.films]
        left, top, edge = (1.25 * max(name.count("\n") + 1 for name in names) + 0.5) * em, 1.8 * em, 0.02
        height = (across - left - edge) / len(moments) * len(names) + top + edge
        figure = PaperFigure(figsize=(across, height))
        margins = {"left": left / across, "right": 1 - edge / across, "top": 1 - top / height, "bottom": edge / height}
        gaps = {"wspace": 0.05, "hspace": 0.05}
        axes = figure.subplots(len(names), len(moments), squeeze=False, gridspec_kw=margins | gaps)
        size = np.clip(2.2 * across / len(moments), 1, 5)
        for own, film, name in zip(axes, scene.films, names, strict=True):
            own[0].set_ylabel(literal(name))
            for ax, moment in zip(own, moments, strict=True):
                _stage(ax, scene, window)
                _show(ax, scene, film, moment, window, size)
        for ax, moment in zip(axes[0], moments, strict=True):
            ax.set_title(f"step {moment:,.0f}" if scene.clock == "step" else f"{scene.clock} {short_number(moment)}")
    return figure


def write_gif(scene: Scene, path: Path) -> None:
    """With one palette and no dithering, a frame holds little more than what has moved."""
    frames = list(_frames(scene))
    sample = Image.fromarray(np.vstack([frames[0], frames[len(frames) // 2], frames[-1]]))
    palette = sample.quantize(GIF_COLOURS, Image.Quantize.FASTOCTREE)
    shades = np.reshape(palette.getpalette() or [], (-1, 3))
    shades[shades.sum(axis=1).argmax()] = 255  # the background would be an average with what is nearly white
    palette.putpalette(shades.ravel().tolist())
    first, *rest = (Image.fromarray(frame).quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [*[FRAME_MILLISECONDS] * len(rest), LAST_FRAME_MILLISECONDS]
    with replacing(path) as file:
        first.save(file, "GIF", save_all=True, append_images=rest, duration=durations if rest else 0, loop=0)


def _frames(scene: Scene) -> Iterator[np.ndarray]:
    n_rows = -(-len(scene.films) // GIF_COLUMNS)
    n_columns, window = -(-len(scene.films) // n_rows), scene.window()
    names = [textwrap.fill(film.name, 28) for film in scene.films]
    title, caption = 0.12 + 0.17 * max(name.count("\n") + 1 for name in names), 0.28
    height = (GIF_PANEL_INCHES + title + caption) * n_rows
    with theme():
        figure = Figure(figsize=(GIF_PANEL_INCHES * n_columns, height), dpi=GIF_DPI)
        canvas, side = FigureCanvasAgg(figure), 0.02 / n_columns
        margins = {"left": side, "right": 1 - side, "top": 1 - title / height, "bottom": caption / height}
        gaps = {"wspace": 0.04, "hspace": (title + caption) / GIF_PANEL_INCHES}
        axes = figure.subplots(n_rows, n_columns, squeeze=False, gridspec_kw=margins | gaps).ravel()
        for ax in axes[len(names) :]:
            ax.remove()
        for ax, name in zip(axes, names, strict=False):
            _stage(ax, scene, window)
            ax.set_title(literal(name))
        for moment in scene.moments(MAX_FRAMES):
            moving: list[Artist] = []
            for ax, film in zip(axes, scene.films, strict=False):
                moving += _show(ax, scene, film, moment, window, size=7)
                ax.set_xlabel(_spent(film, _checkpoint(scene, film, moment)), size=8.5)
            canvas.draw()
            yield np.array(canvas.buffer_rgba())[..., :3]
            for artist in moving:
                artist.remove()


def _stage(ax: Axes, scene: Scene, window: np.ndarray) -> None:
    draw_target(ax, scene.backdrop, window)
    if len(window) == 1:  # a histogram's height must not change from frame to frame
        ax.set_ylim(0, 1.8 * ax.get_ylim()[1] if scene.backdrop else 5 / np.ptp(window))
    ax.set(xticks=[], yticks=[])
    ax.spines[:].set(visible=True, color="#BBBBBB", linewidth=0.5)


def _checkpoint(scene: Scene, film: Film, moment: float) -> int:
    """The last one by then; -1 if there is none yet."""
    return int(np.searchsorted(film.spent[scene.clock], moment, side="right")) - 1


def _show(ax: Axes, scene: Scene, film: Film, moment: float, window: np.ndarray, size: float) -> list[Artist]:
    index = _checkpoint(scene, film, moment)
    if index < 0:
        return []
    if film.diverged and index == len(film.clouds) - 1:
        return [ax.text(0.5, 0.5, "diverged", transform=ax.transAxes, ha="center", va="center", backgroundcolor="w")]
    points, weights = film.clouds[index], film.weights[index]
    outside = share_outside(points, weights, window)
    remarks = [f"{outside:.0%} outside"] if outside >= 0.02 else []
    if scene.clock == "step" and film.spent["step"][index] != moment:
        remarks.append(f"step {film.spent['step'][index]:,.0f}")
    remark = ax.text(0.03, 0.03, ", ".join(remarks), transform=ax.transAxes, size="small")
    return [draw_cloud(ax, points, weights, film.colour, window, size), remark]


def _spent(film: Film, index: int) -> str:
    if index < 0:
        return ""
    step, cost = film.spent["step"][index], film.spent["cost"][index]
    return f"step {step:,.0f}" if np.isnan(cost) else f"step {step:,.0f}, cost {cost:,.0f}"
