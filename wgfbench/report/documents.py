"""Sheets as Markdown and LaTeX, and frames as CSV. A user's text stays text in each."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import batched, product

import pandas as pd

from wgfbench.report.cells import SIGNS, Cell, Sheet
from wgfbench.report.layout import in_print

_LATEX = {c: "\\" + c for c in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",  # after \\, a bracket or a star would be read as its argument
    "*": "{*}",
    "±": r"$\pm$",
    "×": r"$\times$",
    "−": "$-$",
    "†": r"\dag{}",
    "‡": r"\ddag{}",
    "§": r"\S{}",
    "¶": r"\P{}",
    "²": "$^2$",
    **{chr(ord("₀") + digit): f"$_{digit}$" for digit in range(10)},
    "…": r"\dots{}",
    "–": r"\textendash{}",
    "’": "'",
}
ROWS_PER_PAGE = 32
DENSE_ROWS_PER_PAGE = 45
GRID_COLUMNS = 24
CHARACTERS_PER_PAPER_LINE = 80
# About what a landscape page holds across. Columns past that go into another tabular, as type that shrinks is unread.
CHARACTERS_PER_LINE = 150


def csv_text(frame: pd.DataFrame) -> str:
    """A spreadsheet would run a cell that starts like a formula; an apostrophe makes it text."""

    def defused(value: object) -> object:
        return f"'{value}" if isinstance(value, str) and value.startswith(tuple("=+-@\t\r")) else value

    # By position, as a user's problem can have the name of another column.
    safe = frame.copy()
    for index, (_, column) in enumerate(frame.items()):
        if column.dtype.kind == "O" and any(defused(value) is not value for value in column.unique()):
            safe.isetitem(index, column.map(defused))
    return safe.rename(columns=defused).to_csv(index=False, lineterminator="\n")


def markdown_text(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&$~#])", r"\\\1", text)


def markdown(sheets: Sequence[Sheet], protocol: str) -> str:
    def line(cells: Sequence[str]) -> str:
        return f"| {' | '.join(cells)} |"

    parts = []
    for sheet in sheets:
        rows = [
            line([f"**{markdown_text(c.text)}**" if c.bold else markdown_text(c.text) for c in row])
            for row in sheet.rows
        ]
        head = [
            line([markdown_text(name) for name in sheet.header]),
            line([":--", *["--:"] * (len(sheet.header) - 1)]),
        ]
        parts += [
            f"## {markdown_text(sheet.title)}",
            "\n".join(head + rows) if rows else "",
            *map(markdown_text, sheet.notes),
        ]
    return "\n\n".join([*filter(None, parts), "## Protocol", markdown_text(protocol)]) + "\n"


def latex_text(text: str) -> str:
    def letter(character: str) -> str:
        if character in _LATEX:
            return _LATEX[character]
        if character.isascii() or ("À" <= character <= "ž" and unicodedata.normalize("NFD", character)[0].isascii()):
            return character
        greek = re.fullmatch(r"GREEK SMALL LETTER (?!OMICRON)(\w+)", unicodedata.name(character, ""))
        if greek and "α" <= character <= "ω":
            return f"$\\{greek[1].lower().replace('lamda', 'lambda')}$"
        return {"ß": r"\ss{}", "ø": r"\o{}", "æ": r"\ae{}", "ł": r"\l{}"}.get(character, f"U+{ord(character):04X}")

    # In T1 fonts these pairs would join into a dash or a quotation mark.
    return re.sub(r"([-,'`!?])(?=\1|`)", r"\1{}", "".join(map(letter, text)))


def _column_groups(sheet: Sheet) -> list[list[int]]:
    """Indices of columns that fit across a page together. Each group starts with the names."""
    if sheet.is_grid:
        return [[0, *group] for group in batched(range(1, len(sheet.header)), GRID_COLUMNS, strict=False)]
    groups, widths = [[0]], _widths(sheet)
    for index in range(1, len(widths)):
        if len(groups[-1]) > 1 and sum(widths[i] for i in (*groups[-1], index)) > CHARACTERS_PER_LINE:
            groups.append([0])
        groups[-1].append(index)
    return groups


def _widths(sheet: Sheet) -> list[int]:
    return [2 + max(len(name), *(len(row[i].text) for row in sheet.rows)) for i, name in enumerate(sheet.header)]


def _tabulars(sheet: Sheet) -> Iterator[str]:
    """A grid that is too wide for a paper's page gets upright headings, short cells and small type."""
    is_dense = sheet.is_grid and sum(_widths(sheet)) > CHARACTERS_PER_PAPER_LINE

    def cell_text(cell: Cell) -> str:
        text = latex_text(cell.brief or cell.text if is_dense else cell.text)
        return rf"\textbf{{{text}}}" if cell.bold else text

    names, *others = (latex_text(in_print(name)) for name in sheet.header)
    header = [names, *(rf"\rotatebox{{90}}{{{name}}}" if is_dense else name for name in others)]
    small = r"\scriptsize\setlength{\tabcolsep}{2.5pt}" if is_dense else ""
    pages = list(batched(sheet.rows, DENSE_ROWS_PER_PAGE if is_dense else ROWS_PER_PAGE, strict=False))
    for columns, rows in product(_column_groups(sheet), pages):
        yield rf"\fit{{{small}\begin{{tabular}}{{l{'r' * (len(columns) - 1)}}}"
        yield r"\toprule"
        yield " & ".join(header[index] for index in columns) + r" \\"
        yield r"\midrule"
        yield from (" & ".join(cell_text(row[index]) for index in columns) + r" \\" for row in rows)
        yield r"\bottomrule"
        yield r"\end{tabular}}"
    used = {cell.brief for row in sheet.rows for cell in row}
    if is_dense and (signs := [f"{sign} {word}." for word, sign in SIGNS.items() if sign in used]):
        yield _latex_note(" ".join(signs))


def _latex_note(note: str) -> str:
    return rf"{{\small {latex_text(note)}\par}}"


def latex(sheets: Sequence[Sheet], protocol: str) -> str:
    """A whole document. Each `tabular` needs only booktabs and graphicx, and can be lifted into a paper."""
    lines = [
        r"\documentclass{article}",
        r"\usepackage[T1]{fontenc}",
        r"\IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}",
        r"\usepackage[margin=15mm,landscape]{geometry}",
        r"\usepackage{booktabs,graphicx}",
        r"\setlength{\parindent}{0pt}",
        r"\newcommand{\fit}[1]{\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{#1}\par\smallskip}",
        r"\begin{document}",
    ]
    for sheet in sheets:
        title = in_print(sheet.title) if sheet.is_grid else sheet.title
        lines += ["", rf"\subsection*{{{latex_text(title)}}}", *(_tabulars(sheet) if sheet.rows else [])]
        lines += [_latex_note(in_print(note)) for note in sheet.notes]
    return "\n".join([*lines, "", r"\subsection*{Protocol}", latex_text(protocol), r"\end{document}", ""])
