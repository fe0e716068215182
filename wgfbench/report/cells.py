"""Tables as cells of plain text, which the terminal, Markdown, LaTeX and HTML each escape in their own way."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wgfbench.analysis.statistics import estimate

# What stands for these words where room is short.
SIGNS = {"unsolved": "–", "failed": "×"}


class Cell(NamedTuple):
    text: str = ""
    order: float | None = None  # what the page sorts by, if not the text
    bold: bool = False
    brief: str | None = None  # what is shown where room is short, if not the text


class Sheet(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[Cell]]
    notes: list[str]
    is_grid: bool = False  # of methods by problems, or by methods: many columns of short cells, which belong together


def sheet(title: str, lines: Sequence[dict[str, Cell]], notes: Iterable[str]) -> Sheet:
    """Every line has the same columns. Those that are empty throughout are left out."""
    header = [name for name in (lines[0] if lines else []) if any(line[name].text for line in lines)]
    return Sheet(title, header, [[line[name] for name in header] for line in lines], list(notes))


def embolden(lines: Sequence[dict[str, Cell]], column: str, sign: int = 1, ceiling: float = math.inf) -> None:
    """Mark a column's least cell (its greatest, with sign -1), if it has a rival and is under the ceiling."""
    losses = [(line, sign * order) for line in lines if (order := line[column].order) is not None]
    best = min((loss for _, loss in losses), default=math.inf)
    if len(losses) > 1 and best < ceiling:
        for line, loss in losses:
            line[column] = line[column]._replace(bold=bool(loss == best))


def number(value: float) -> str:
    text = f"{value:.0f}" if 999.5 <= abs(value) < 1e6 else f"{value:.3g}"
    return text.replace("e+0", "e").replace("e+", "e").replace("e-0", "e-")


def short_number(value: float) -> str:
    """As 1.2k, 123k and 12M."""
    for size, letter in ((1e6, "M"), (1e3, "k")):
        if 0.9995 <= abs(share := value / size) < 999.5:
            return f"{share:.0f}{letter}" if abs(share) >= 9.95 else f"{share:.2g}{letter}"
    return f"{value:.0e}".replace("e+", "e").replace("e0", "e") if abs(value) > 1e6 else number(value)


def plain(value: float | None, if_infinite: str = "failed") -> Cell:
    if value is None or math.isnan(value):
        return Cell()
    return Cell(if_infinite if math.isinf(value) else number(value), value)


def with_margin(mean: float, margin: float) -> Cell:
    """The mean, to the second digit of its margin."""
    if not margin > 1e-4 * abs(mean):
        return plain(mean)
    digits = max(0, 1 - math.floor(math.log10(margin)))
    if digits > 6 or abs(mean) >= 1e6:
        return Cell(f"{number(mean)} ± {number(float(f'{margin:.2g}'))}", mean)
    return Cell(f"{mean:.{digits}f} ± {margin:.{digits}f}", mean)


def mean_over_seeds(values: Sequence[float], n_ok: int) -> Cell:
    """With Student's interval, and with the number of seeds if some that ended well have no value."""
    if not values:
        return Cell()
    mean, margin = estimate(values)
    count = f" [{len(values)}]" if len(values) < n_ok else ""
    return Cell(with_margin(mean, margin).text + count, mean, brief=number(mean) + count)


def rank_cell(place: float, low: float, high: float) -> Cell:
    if math.isnan(place):
        return Cell()
    return Cell(f"{place:.0f}" if low == high else f"{place:.0f} ({low:.0f}-{high:.0f})", place)
