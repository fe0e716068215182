"""Figures at the size at which a paper prints them, so that their type needs no scaling."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from wgfbench.core.errors import InputError, one_of, positive
from wgfbench.core.files import replacing
from wgfbench.report.style import theme

# In inches: a column of a two-column paper, the text of a one-column paper, and both columns together.
WIDTHS = {"column": 3.25, "text": 5.5, "page": 6.75}
FONT_SIZE = 8
FORMATS = (".pdf", ".png", ".svg")


class PaperFigure(Figure):
    """It embeds TrueType fonts, as publishers ask, and shows itself in a notebook that has not loaded pyplot."""

    def savefig(self, fname: Any, **options: Any) -> None:
        options.setdefault("dpi", 300)
        # A file of many pages embeds its fonts when it is closed, by the settings that hold then.
        with matplotlib.rc_context({} if isinstance(fname, PdfPages) else {"pdf.fonttype": 42, "ps.fonttype": 42}):
            super().savefig(fname, **options)

    def _repr_png_(self) -> bytes:
        file = io.BytesIO()
        self.savefig(file, format="png", dpi=150)
        return file.getvalue()


def picture_path(out: str | Path, formats: tuple[str, ...] = FORMATS) -> Path:
    path = Path(out).expanduser()
    if path.suffix.lower() not in formats:
        raise InputError(f"The name of the file, {out}, must end in {' or '.join(formats)}.")
    return path


def save(figure: Figure, path: Path) -> None:
    with replacing(path) as file:
        figure.savefig(file, format=path.suffix[1:].lower())


def inches(width: str | float) -> float:
    found = WIDTHS[one_of("width", width, WIDTHS)] if isinstance(width, str) else positive("width", width)
    if not 1.5 <= found <= 30:
        raise InputError(f"width is in inches, from 1.5 to 30, or one of {', '.join(WIDTHS)}; not {width}.")
    return found


@contextmanager
def paper_theme(font_size: float) -> Iterator[None]:
    """Labels have this size in points, and ticks and legends one less."""
    if not 4 <= positive("font_size", font_size) <= 30:
        raise InputError(f"font_size is in points, from 4 to 30, not {font_size}.")
    sizes: Any = {
        **dict.fromkeys(["font.size", "axes.labelsize", "axes.titlesize", "figure.labelsize"], font_size),
        **dict.fromkeys(
            ["xtick.labelsize", "ytick.labelsize", "legend.fontsize", "legend.title_fontsize"], font_size - 1
        ),
        **dict.fromkeys(["axes.linewidth", "xtick.major.width", "ytick.major.width"], 0.6),
        **dict.fromkeys(["xtick.major.size", "ytick.major.size", "xtick.major.pad", "ytick.major.pad"], 2.5),
        "lines.linewidth": 1.1,
        "lines.markersize": 3.6,
        "axes.labelpad": 2.5,
        "axes.titlepad": 4,
    }
    with theme(), matplotlib.rc_context(sizes):
        yield
