"""The one reader of text tables."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from wgfbench.data import checked_file
from wgfbench.errors import InputError

HEAD_LINES = 200
NUMBER = re.compile(r"[+\-−]?((\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?|nan?|inf)", re.IGNORECASE)
INDEX_NAME = re.compile(r"index|id|row|rownames?|x|\.\.\.1|level_0", re.IGNORECASE)


@dataclass
class Table:
    path: Path
    names: list[str] | None  # None if the file has no header
    cells: pd.DataFrame  # columns by position, rows by their line in the file
    notes: list[str]

    def find(self, name: str) -> int | None:
        """The position of a column: by its exact name, else in any letter case."""
        names = self.names or []
        found = [i for i, n in enumerate(names) if n == name] or [
            i for i, n in enumerate(names) if n.casefold() == name.casefold()
        ]
        if len(found) > 1:
            raise InputError(f"{self.path} has {len(found)} columns called '{name}'. Rename all but one.")
        return found[0] if found else None

    def filled(self, column: int) -> pd.Series:
        """A column that has no empty cell."""
        cells = self.cells.iloc[:, column]
        if cells.isna().any():
            raise InputError(f"{self._place(cells.isna(), column)} is empty. Fill the cell or delete the row.")
        return cells

    def numbers(self, columns: list[int]) -> np.ndarray:
        """Columns of finite numbers, shape (rows, len(columns))."""
        array = np.empty((len(self.cells), len(columns)))
        for position, column in enumerate(columns):
            cells = self.filled(column)
            array[:, position] = values = as_numbers(cells)
            bad = ~np.isfinite(values)
            if bad.any():
                raise InputError(
                    f"{self._place(bad, column)} holds '{cells[bad].iloc[0]}', which is not a finite number. "
                    "Correct it, or delete the row or the column."
                )
        return array

    def _place(self, rows: pd.Series, column: int) -> str:
        name = f"'{self.names[column]}'" if self.names else column + 1
        return f"{self.path}, line {rows.idxmax()}, column {name}"


def as_numbers(cells: pd.Series) -> pd.Series:
    """NaN where a cell is not a number. Commas are decimal marks: `read_table` has ruled out the rest."""
    if cells.dtype.kind in "biuf":
        return cells.astype(float)
    text = cells.astype(str).str.strip().str.replace("−", "-").str.replace(",", ".")
    return text.where(text.str.fullmatch(NUMBER) & (text.str.lower() != "na"), "nan").astype(float)


def read_table(path: str | Path) -> Table:
    """Read a delimited file, passing over titles, comments, blank rows and a saved index column."""
    path = checked_file(path)
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as 'CSV UTF-8'.") from None
    lines = {
        number: line
        for number, line in enumerate(text.split("\n"), 1)
        # A comment has a space after its #, where a spreadsheet's #N/A has none.
        if line.strip(' \t,;|"\x1a\xa0') and not re.match(r"\s*#+( |$)", line)
    }
    numbers, kept = list(lines), list(lines.values())
    try:
        delimiter, head = _split(kept[:HEAD_LINES])
        names, first, width = _header(path, head)
        _refuse_grouped_digits(path, delimiter, head[first:], numbers[first:])
        cells = pd.read_csv(
            io.StringIO("\n".join(kept[first:])),
            sep=r"\s+" if delimiter == " " else delimiter,
            names=range(max(line.count(delimiter) for line in kept[first:]) + 1 + width),
            skipinitialspace=True,
            keep_default_na=False,
            na_values=[""],
            low_memory=False,
        )
    except (csv.Error, pd.errors.ParserError) as error:
        raise InputError(f"{path} cannot be read as a table: {str(error).strip()}") from None
    if len(cells) != len(kept) - first:
        raise InputError(f"{path} has a line break inside a quoted cell. Remove it.")
    cells.index = pd.Index(numbers[first:])
    overfull = cells.iloc[:, width:].notna().any(axis=1)
    if overfull.any():
        raise InputError(f"{path}, line {overfull.idxmax()} has more than the {width} cells of other rows.")
    return _without_index(Table(path, names, cells.iloc[:, :width], []))


def _split(lines: list[str]) -> tuple[str, list[list[str]]]:
    """The first separator that splits most lines. A comma comes late, as it may be a decimal mark."""
    for delimiter in ";\t|, ,":
        rows = [next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in lines]
        if 2 * sum(len(row) > 1 for row in rows) > len(rows):
            break
    rows = [[cell.strip() for cell in row] for row in rows]
    return delimiter, [row[: max((i + 1 for i, cell in enumerate(row) if cell), default=0)] for row in rows]


def _header(path: Path, rows: list[list[str]]) -> tuple[list[str] | None, int, int]:
    """The column names, the position of the first row of data, and the number of columns."""
    counts = [sum(bool(NUMBER.fullmatch(cell)) for cell in row) for row in rows]
    if not any(counts):
        raise InputError(f"{path} has no rows of numbers. It should be a table, such as a CSV file.")
    width = Counter(len(row) for row, count in zip(rows, counts, strict=True) if count).most_common(1)[0][0]
    # A title may hold a number, such as a year, but fills at most half of a row.
    first = next(
        i
        for i, (row, count) in enumerate(zip(rows, counts, strict=True))
        if count and (count == len(row) or 2 * sum(map(bool, row)) > width or len(row) == width)
    )
    if _is_numbered_header(rows[first], rows[first + 1 :]):
        first += 1
    above = rows[first - 1] if first else []
    if first > 1 and width > 2 and all(rows[first - 2]) and len(rows[first - 2]) == width and 2 * len(above) > width:
        raise InputError(f"{path} seems to have two header rows. Delete one, such as a row of units.")
    if (len(above), width) == (1, 2) and all(re.fullmatch(r"-?\d+,\d+", ",".join(r)) for r in rows[first:]):
        raise InputError(f"{path} is either two columns or one with decimal commas. Use decimal points.")
    if len(above) == width - 1 and width > 2 and not all(NUMBER.fullmatch(r[0]) and "." in r[0] for r in rows[first:]):
        labels = [row[0] for row in rows[first:]]
        if len(set(labels)) == len(labels):  # R's write.table gives its row names no heading
            return ["", *above], first, width
    if 2 * sum(map(bool, above)) <= width and len(above) < width:
        return None, first, width
    return above + [""] * (width - len(above)), first, max(width, len(above))


def _is_numbered_header(row: list[str], rest: list[list[str]]) -> bool:
    """Whether a row with numbers in it is a header: pandas's "0,1,2", or "2019,2020,label"."""
    numbers = [cell for cell in row if NUMBER.fullmatch(cell)]
    if not rest or not all(cell.isdigit() for cell in numbers):
        return False
    if any(cell and cell not in numbers and NUMBER.fullmatch(below) for cell, below in zip(row, rest[0], strict=False)):
        return True
    counts_up = numbers == [str(i) for i in range(len(numbers))]
    return counts_up and (len(numbers) < len(row) or not any(cell.isdigit() for cell in rest[0]))


def _refuse_grouped_digits(path: Path, delimiter: str, rows: list[list[str]], lines: list[int]) -> None:
    """Stop at 1,234 or 1.234 where nothing else in the file shows the mark to be a decimal one."""
    cells = [(line, c) for line, row in zip(lines, rows, strict=False) for c in row if NUMBER.fullmatch(c)]
    marked = {mark: [(line, cell) for line, cell in cells if mark in cell] for mark in ",."}
    suspect = {",": delimiter != ";" or bool(marked["."]), ".": delimiter == ";" or bool(marked[","])}
    for mark, found in marked.items():
        grouped = [(line, cell) for line, cell in found if re.fullmatch(r"[+\-−]?[1-9]\d{0,2}[.,]\d{3}", cell)]
        if suspect[mark] and grouped and len(grouped) == len(found):
            line, cell = grouped[0]
            raise InputError(
                f"{path}, line {line}: '{mark}' in {cell} may be a decimal mark or a thousands separator. "
                "Save the file with commas between cells, decimal points and no thousands separators."
            )


def _without_index(table: Table) -> Table:
    """Drop unnamed empty columns, and a first column that only labels the rows."""
    names, cells = table.names, table.cells
    keep = [i for i in range(cells.shape[1]) if (names and names[i]) or cells.iloc[:, i].notna().any()]
    while names and len(keep) > 1 and cells.iloc[:, keep[0]].is_unique:
        name, column = names[keep[0]], cells.iloc[:, keep[0]]
        counts_rows = column.dtype.kind == "i" and (name.lower() != "x" or (column.diff()[1:] == 1).all())
        unnamed = (not name or name.startswith("Unnamed: ")) and column.dtype.kind != "f"
        if not (unnamed or (INDEX_NAME.fullmatch(name) and counts_rows and name != "x")):
            break
        table.notes.append(f"{table.path.name}: the first column only labels the rows, and was left out.")
        keep.pop(0)
    return Table(table.path, names and [names[i] for i in keep], cells.iloc[:, keep], table.notes)
