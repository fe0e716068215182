"""Final particles over the target's contours, and what they predict."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from wgfbench.analysis.rivals import own_rows, with_nearest
from wgfbench.analysis.rows import Row, Table
from wgfbench.core.files import DAMAGE, Arrays, read_arrays
from wgfbench.report.style import colour, literal

MAX_PANELS = 25
MAX_COLUMNS = 5
MAX_FORECAST_ROWS = 9
CONTOUR_MASSES = (0.99, 0.9, 0.6, 0.3)

Sketches = Sequence[tuple[Row, Arrays]]


def read_sketches(table: Table) -> Sketches:
    """For each row, the stored plot arrays of the first seed that has them."""
    found = []
    for row in with_nearest(table.rows, own_rows([table]).__contains__, MAX_PANELS):
        for path in (record.path for record in row.ok if record.path):
            with suppress(*DAMAGE):
                if arrays := read_arrays(path, "sketch/"):
                    found.append((row, {name.removeprefix("sketch/"): a for name, a in arrays.items()}))
                    break
    return found


def _grid(title: str, rows: int, columns: int, width: float, height: float) -> tuple[Figure, np.ndarray]:
    size = width * columns + 1.1, height * rows + 0.9
    figure = Figure(figsize=size)
    margins = {
        "left": 0.8 / size[0],
        "right": 1 - 0.3 / size[0],
        "top": 1 - 0.6 / size[1],
        "bottom": 0.5 / size[1],
    }
    figure.suptitle(literal(title), y=1 - 0.08 / size[1])
    return figure, figure.subplots(rows, columns, squeeze=False, gridspec_kw=margins | {"hspace": 0.4, "wspace": 0.3})


def particles_figure(table: Table, sketches: Sketches) -> Figure | None:
    if not sketches:
        return None
    columns = min(len(sketches), MAX_COLUMNS)
    figure, axes = _grid(f"{table.name}: final particles", -(-len(sketches) // columns), columns, 2.5, 2.5)
    backdrop = next((arrays for _, arrays in sketches if "density" in arrays), None)
    clouds = [arrays["points"] for _, arrays in sketches]
    window = window_round(clouds) if backdrop is None else backdrop["axes"][:, [0, -1]]
    for ax, (row, arrays) in zip(axes.flat, sketches, strict=False):
        points, weights, names = arrays["points"], arrays["weights"], arrays["names"]
        draw_cloud(ax, points, weights, colour(row), window)
        draw_target(ax, backdrop, window)
        outside = share_outside(points, weights, window)
        title = f"{row.name} ({outside:.0%} outside)" if outside >= 0.01 else row.name
        ax.set_title(literal(title), wrap=True)
        ax.locator_params(nbins=4)
    for ax in axes.flat[max(len(sketches) - columns, 0) :]:
        ax.set_xlabel(literal(str(names[0])))
    for ax in axes[:, 0]:
        ax.set_ylabel(literal(str(names[1])) if len(names) > 1 else "density")
    for ax in axes.flat[len(sketches) :]:
        ax.remove()
    return figure


def window_round(clouds: Sequence[np.ndarray]) -> np.ndarray:
    """The limits of each coordinate, (coordinates, 2)."""
    points = np.concatenate(clouds)
    points = points[np.isfinite(points).all(axis=1)]
    low, high = np.quantile(points, [0.01, 0.99], axis=0) if len(points) else np.zeros((2, points.shape[1]))
    pad = np.where(high > low, 0.15 * (high - low), 1)
    return np.column_stack([low - pad, high + pad])


def share_outside(points: np.ndarray, weights: np.ndarray, window: np.ndarray) -> float:
    return float(weights @ ~((points >= window[:, 0]) & (points <= window[:, 1])).all(axis=1))


def draw_target(ax: Axes, backdrop: Arrays | None, window: np.ndarray) -> None:
    """Its contours, or in one dimension its density."""
    if backdrop is not None and len(window) == 1:
        x, density = backdrop["axes"][0], backdrop["density"]
        ax.plot(x, density / np.trapezoid(density, x), color="#333333", lw=1)
    elif backdrop is not None:
        heights = np.sort(backdrop["density"].ravel())[::-1].astype(float)
        levels = np.unique(heights[np.searchsorted(np.cumsum(heights) / heights.sum(), CONTOUR_MASSES)])
        ax.contour(*backdrop["axes"], backdrop["density"].T, levels, colors="#999999", linewidths=0.6, zorder=0)
    ax.set(**dict(zip(("xlim", "ylim"), window, strict=False)))


def draw_cloud(
    ax: Axes, points: np.ndarray, weights: np.ndarray, shade: str, window: np.ndarray, size: float = 5
) -> Artist:
    """Points whose areas are their weights, or in one dimension a histogram."""
    if len(window) == 1:
        mass, edges = np.histogram(points[:, 0], 32, tuple(window[0]), weights=weights)
        return ax.stairs(mass / np.diff(edges), edges, fill=True, color=shade, alpha=0.7)
    sizes = size if np.ptp(weights) == 0 else size * np.minimum(weights * len(weights), 16)
    return ax.scatter(points[:, 0], points[:, 1], s=sizes, color=shade, alpha=0.7, linewidths=0)


def predictive_figure(table: Table, sketches: Sketches) -> Figure | None:
    """Rows of panels for each sampler: the band that it predicts, over the data and the truth."""
    sketches = [(row, arrays) for row, arrays in sketches if "forecast/0/x" in arrays]
    if not sketches:
        return None
    count = sum(name.endswith("/centre") for name in sketches[0][1])
    lines = -(-count // MAX_COLUMNS)
    columns, users = -(-count // lines), own_rows([table])
    sketches = with_nearest(sketches, lambda sketch: sketch[0] in users, max(1, MAX_FORECAST_ROWS // lines))
    truth = "; dashed: truth" if "forecast/0/truth" in sketches[0][1] else ""
    title = f"{table.name}: predictions (black: data{truth})"
    figure, axes = _grid(title, len(sketches) * lines, columns, max(2.9, 6.5 / columns), 2.1)
    for own, (row, arrays) in zip(axes.reshape(len(sketches), -1), sketches, strict=True):
        for index, ax in enumerate(own[:count]):
            prefix = f"forecast/{index}/"
            panel = {name.removeprefix(prefix): a for name, a in arrays.items() if name.startswith(prefix)}
            _forecast(ax, panel, colour(row))
            if row is sketches[-1][0] and index >= count - columns:
                ax.set_xlabel(literal(str(panel["x_label"])))
        for ax in own[count:]:
            ax.remove()
        own[0].set_title(literal(row.name), loc="left", fontweight="bold")
    return figure


def _forecast(ax: Axes, panel: Arrays, shade: str) -> None:
    ax.fill_between(panel["x"], panel["low"], panel["high"], color=shade, alpha=0.3, lw=0)
    ax.plot(panel["x"], panel["centre"], color=shade, lw=1.2)
    if "truth" in panel:
        ax.plot(panel["x"], panel["truth"], color="#333333", ls="--", lw=0.9)
    if "data_y" in panel:
        ax.plot(panel["data_x"], panel["data_y"], ".", color="black", ms=2)
    elif "data_x" in panel:
        ax.plot(panel["data_x"], np.zeros(len(panel["data_x"])), "|", color="black", ms=6, alpha=0.3, scalex=False)
    ax.set_ylabel(literal(str(panel["y_label"])))
    ax.locator_params(nbins=5)
