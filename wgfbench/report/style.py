"""One look for all plots, in which lines stay apart in grey print."""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_hex, to_rgb
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator

from wgfbench.analysis.names import in_order
from wgfbench.analysis.rows import Row
from wgfbench.core.groups import grouped
from wgfbench.report.cells import number

type Style = dict[str, Any]

BASELINE_COLOUR = "#777777"
# For a sampler whose YAML names no colour, as a user's seldom does.
OWN_COLOUR = "#000000"
# For a line whose colour is too like another's. These and the built-ins' are from the colour-blind-safe schemes of
# Okabe and Ito and of Paul Tol.
SPARE_COLOURS = ("#EE3377", "#0072B2", "#009E73", "#E69F00", "#332288", "#D55E00", "#56B4E9", "#882255", "#999933")
# Distances in RGB, and the luma past which a thin line fades on paper.
TOO_ALIKE, TOO_PALE = 0.25, 0.62
# The settings of one sampler go from dark to light: along the first of these, or if several have some, along one each.
RAMP = ("viridis", 0.0, 0.78)
RAMPS = tuple((name, 1.0, 0.42) for name in ("Blues", "Oranges", "Greens", "Purples", "RdPu", "Greys"))
MARKERS = "os^DvXP*<>ph"
DASHES = ("-", (0, (4, 1.5)), (0, (1, 1.2)), (0, (5, 1.2, 1, 1.2)), (0, (2, 2)), (0, (8, 2)), (0, (3, 1, 1, 1, 1, 1)))
# The ticks in each decade, for an axis that spans more than this factor. Labels side by side need more room.
TICKS = {"x": ((100, (1,)), (10, (1, 3)), (4, (1, 2, 5))), "y": ((200, (1,)), (5, (1, 2, 5)))}
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
THEME: Any = {
    "pdf.fonttype": 42,
    "ps.fonttype": 42,
    "font.size": 9.6,
    "axes.titlesize": 10,
    "axes.axisbelow": True,
    "axes.linewidth": 1.0,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "grid.color": ".8",
    "lines.linewidth": 1.2,
    "lines.markersize": 4.8,
    "lines.solid_capstyle": "round",
    "patch.edgecolor": "white",
    "patch.force_edgecolor": True,
    "patch.linewidth": 0.8,
    **dict.fromkeys(["axes.edgecolor", "axes.labelcolor", "text.color", "xtick.color", "ytick.color"], ".15"),
    **dict.fromkeys(["legend.fontsize", "xtick.labelsize", "ytick.labelsize"], 8.8),
    **dict.fromkeys(["xtick.major.size", "ytick.major.size"], 4.8),
    **dict.fromkeys(["xtick.major.width", "ytick.major.width"], 1.0),
    **dict.fromkeys(["xtick.minor.size", "ytick.minor.size"], 3.2),
    **dict.fromkeys(["xtick.minor.width", "ytick.minor.width"], 0.8),
}


def colour(row: Row) -> str:
    return BASELINE_COLOUR if row.is_baseline else printable(row.first.colour)


def printable(shade: str | None) -> str:
    """A sampler's colour, darkened if it is pale."""
    rgb = np.array(to_rgb(shade or OWN_COLOUR))
    luma = rgb @ (0.299, 0.587, 0.114)
    return to_hex(tuple(rgb * TOO_PALE / max(luma, TOO_PALE)))


def line_styles(rows: Mapping[str, Row], own: set[Row]) -> dict[str, Style]:
    """For each line's name, in a legend's order: its own colour, marker and dashes. The user's come first."""
    names = sorted(rows, key=lambda name: (rows[name] not in own, in_order(name)))
    families = grouped(names, lambda name: rows[name].first.sampler).values()
    varied = [family for family in families if len(family) > 1]
    colours: dict[str, str] = {}
    for index, family in enumerate(varied):
        ramp, dark, light = RAMP if len(varied) == 1 else RAMPS[index % len(RAMPS)]
        shades = matplotlib.colormaps[ramp](np.linspace(dark, light, len(family)))
        colours |= dict(zip(family, map(to_hex, shades), strict=True))
    # Spare colours come last, so that none takes the place of a built-in's own.
    for name in names:
        if name not in colours and _distance(colour(rows[name]), colours) > TOO_ALIKE:
            colours[name] = colour(rows[name])
    for name in names:
        if name not in colours:
            colours[name] = max(map(printable, SPARE_COLOURS), key=lambda shade: _distance(shade, colours))
    return {
        name: {"color": colours[name], "marker": MARKERS[index % len(MARKERS)], "ls": DASHES[index % len(DASHES)]}
        for index, name in enumerate(names)
    }


def _distance(shade: str, taken: Mapping[str, str]) -> float:
    return min((math.dist(to_rgb(shade), to_rgb(other)) for other in taken.values()), default=math.inf)


def literal(text: str) -> str:
    """Text that Matplotlib will not read as mathematics."""
    return text.replace("$", r"\$")


def log_axis(ax: Axes, name: str) -> None:
    """Plain labels and no minor ticks: Matplotlib's own take most of the time that a figure costs."""
    getattr(ax, f"set_{name}scale")("log")
    axis, (low, high) = getattr(ax, f"{name}axis"), getattr(ax, f"get_{name}lim")()
    subs = next((subs for span, subs in TICKS[name] if high / low > span), (1, 1.5, 2, 3, 4, 5, 7))
    axis.set_major_locator(LogLocator(subs=subs, numticks=7))
    axis.set_minor_locator(NullLocator())
    in_powers = subs == (1,) and (high >= 1e4 or low <= 1e-4)
    axis.set_major_formatter(FuncFormatter(lambda value, _: _power(value) if in_powers else tick_label(value)))


def _power(value: float) -> str:
    return "10" + f"{math.log10(value):.0f}".translate(SUPERSCRIPTS)


def tick_label(value: float) -> str:
    return f"{value / 1000:g}k" if 1e4 <= value < 1e6 else number(value)


@contextmanager
def theme() -> Iterator[None]:
    with matplotlib.rc_context(THEME):
        yield
