"""One look for all plots, and one colour for each sampler."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib
import seaborn

from wgfbench.report.rows import Row

BASELINE_COLOUR = "#777777"
# For samplers whose YAML names no colour. These and the built-ins' are from the colour-blind-safe
# schemes of Okabe and Ito and of Paul Tol.
SPARE_COLOURS = ("#000000", "#EE3377", "#663333", "#225555")
MARKERS = "os^Dv<>PX*"
DASHES = ("-", "--", ":", "-.")


def colour(row: Row) -> str:
    if row.is_baseline:
        return BASELINE_COLOUR
    return row.first["colour"] or SPARE_COLOURS[zlib.crc32(row.first["sampler"].encode()) % len(SPARE_COLOURS)]


def literal(text: str) -> str:
    """Text that Matplotlib will not read as mathematics."""
    return text.replace("$", r"\$")


@contextmanager
def theme() -> Iterator[None]:
    extra: Any = {"pdf.fonttype": 42, "axes.spines.top": False, "axes.spines.right": False, "axes.titlesize": 10}
    with seaborn.axes_style("ticks"), seaborn.plotting_context("paper"), matplotlib.rc_context(extra):
        yield
