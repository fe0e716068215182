"""The numbers of a line plot: a panel for each problem, and a line in it for each method."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from wgfbench.analysis.frame import CURVE
from wgfbench.analysis.names import SPLIT, SWITCHES, in_order, method_labels, problem_labels_without
from wgfbench.analysis.quantities import Quantity, along, final
from wgfbench.analysis.rows import Row, Table, without_tuned_values
from wgfbench.analysis.selection import has, keys_of, label_for, setting
from wgfbench.core.digests import digest
from wgfbench.core.errors import InputError
from wgfbench.core.groups import grouped
from wgfbench.core.record import Record

type Point = tuple[Table, Row]


@dataclass(eq=False)
class Line:
    name: str
    rows: list[Row]
    x: list[Any]  # empty for a method that does not have the key, whose one value holds all along the axis
    value: np.ndarray
    low: np.ndarray
    high: np.ndarray
    is_partial: np.ndarray  # whether some of a point's seeds failed, or it has fewer than another point
    remark: str = ""

    @property
    def is_level(self) -> bool:
        return not self.x


class Panel(NamedTuple):
    name: str
    tables: list[Table]
    lines: list[Line]  # best first
    baseline: Line | None


def is_number(value: Any) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def curve_panel(table: Table, rows: Sequence[Row], metric: str, axis: str) -> Panel:
    """A metric against a cost. A method all of whose seeds failed has a line too, with nothing finite on it."""
    lines = []
    for row in rows:
        if found := along(table, row, metric, axis):
            costs, curve = found
            spent = costs > 0  # the axis is logarithmic
            value, low, high = curve.value[spent], curve.low[spent], curve.high[spent]
            hollow, remark = np.zeros(len(value), bool), _about_seeds(curve)
            if spent.any():
                lines.append(Line(row.method, [row], list(costs[spent]), value, low, high, hollow, remark))
        elif not row.ok and (end := final(table, row, metric)):
            lines.append(replace(_line(row.method, [row], [], [end]), remark=_about_seeds(end)))
    return Panel(table.name, [table], lines, _baseline([table], None, metric))


def _about_seeds(quantity: Quantity) -> str:
    if quantity.n_failed:
        return f"{quantity.n_failed} of {quantity.n_seeds} failed"
    return "1 seed" if quantity.n_seeds == 1 else ""


def key_panels(tables: Sequence[Table], key: str, quantity: str, labels: Mapping[str, str]) -> list[Panel]:
    """A quantity at the end of the runs against a key, for the problems on which some method has several values."""
    panels = []
    for name, (own, methods) in _arranged(tables, key, labels).items():
        lines = [line for method, points in methods.items() if (line := _key_line(method, points, key, quantity))]
        if lines:
            panels.append(Panel(name, own, lines, _baseline(own, key, quantity)))
    return panels


def swept_keys(tables: Sequence[Table]) -> list[str]:
    """The keys of which some method has several values, with all else the same."""
    rows = [row for table in tables for row in table.rows if not row.is_baseline]
    changed = {key for row in rows for key in row.first.changed}
    keys = [key for key in dict.fromkeys([*keys_of(tables), *SWITCHES]) if key in changed]
    varied = [key for key in keys if len({setting(row, key) for row in rows if has(row, key)}) > 1]
    return [key for key in varied if _arranged(tables, key, {})]


def numeric_swept_keys(tables: Sequence[Table]) -> list[str]:
    rows = [row for table in tables for row in table.rows]
    keys = [key for key in swept_keys(tables) if key not in (SPLIT, "n_checkpoints")]
    return [key for key in keys if len({v for r in rows if has(r, key) and is_number(v := setting(r, key))}) > 1]


def _arranged(
    tables: Sequence[Table], key: str, labels: Mapping[str, str]
) -> dict[str, tuple[list[Table], dict[str, list[Point]]]]:
    """For each panel, its tables, and each method's points, best method first."""
    points = [(table, row) for table in tables for row in table.rows if not (row.is_baseline or row.is_skipped)]
    if any(key in table.records[0].problem_settings for table in tables):
        if any(has(row, key) and is_number(setting(row, key)) for _, row in points):
            # A problem left at `dim: null` has no place among the dimensions.
            points = [(table, row) for table, row in points if not has(row, key) or setting(row, key) is not None]
        problems = problem_labels_without([record for table in tables for record in table.records], key)
        by_panel = grouped(points, lambda point: label_for(problems[point[1].first.problem], labels))
        methods = {row: row.method for _, row in points}
    else:
        by_panel = grouped(points, lambda point: point[0].name)
        merged = {row: _row_without(row.first, key) for _, row in points}
        names = method_labels(list(merged.values()))
        methods = {row: label_for(names[record.problem, record.row], labels) for row, record in merged.items()}
    found = {}
    for panel, own in by_panel.items():
        lines = grouped(own, lambda point: methods[point[1]])
        if any(len({setting(row, key) for _, row in line if has(row, key)}) > 1 for line in lines.values()):
            panel_tables = list({table.name: table for table, _ in own}.values())
            found[panel] = panel_tables, dict(sorted(lines.items(), key=lambda item: _standing(item[1])))
    return found


def _row_without(record: Record, key: str) -> Record:
    """Rows that differ only in this key, or in what tuning found for them, become one."""
    settings = {name: value for name, value in without_tuned_values(record).settings.items() if name != key}
    changed = {name: value for name, value in settings.items() if name in record.changed}
    return replace(record, row=digest(record.sampler, changed), settings=settings)


def _standing(points: list[Point]) -> float:
    """The mean over problems of a method's best place."""
    places = grouped(points, lambda point: point[0].name).values()
    return float(np.mean([min(table.rows.index(row) for table, row in own) for own in places]))


def _key_line(name: str, points: list[Point], key: str | None, quantity: str) -> Line | None:
    measured = [(row, found) for table, row in points if (found := final(table, row, quantity))]
    if not measured:
        return None
    keyed = grouped(measured, lambda pair: setting(pair[0], key) if key and has(pair[0], key) else None)
    for value, same in keyed.items():
        if len(same) > 1:
            raise InputError(
                f"{same[0][0].name} and {same[1][0].name} are both at {key}={value}. Choose one with sampler=…"
            )
    values = sorted(keyed, key=value_order)
    rows, quantities = [keyed[value][0][0] for value in values], [keyed[value][0][1] for value in values]
    # What was measured on one problem holds for no other.
    is_level = values == [None] and key not in rows[0].first.problem_settings
    line = _line(name, rows, [] if is_level else values, quantities)
    if line.is_level:
        return replace(line, remark=_about_seeds(quantities[0]))
    alone = ["1 seed"] if all(found.n_seeds == 1 for found in quantities) else []
    return replace(line, remark=", ".join([*alone, *_drift(rows, key)]))


def value_order(value: Any) -> tuple:
    return (0, value) if is_number(value) else (1, in_order(str(value)))


def _line(name: str, rows: list[Row], x: list[Any], quantities: list[Quantity]) -> Line:
    value, low, high, n_seeds, n_failed = np.array(quantities, float).T
    return Line(name, rows, x, value, low, high, (n_failed > 0) | (n_seeds < n_seeds.max()))


def _drift(rows: list[Row], key: str | None) -> list[str]:
    """A method may have other settings on each problem, such as a budget. A line must then say so."""
    settings = [without_tuned_values(row.first).settings for row in rows]
    changed = dict.fromkeys(name for row in rows for name in row.first.changed if name != key)
    drifting = [name for name in changed if len({repr(own.get(name)) for own in settings}) > 1]
    return [f"{name.removeprefix('sampler.')} varies" for name in drifting]


def _baseline(tables: Sequence[Table], key: str | None, quantity: str) -> Line | None:
    points = [(table, row) for table in tables for row in table.rows if row.is_baseline]
    if quantity in CURVE or not points:
        return None
    key = key if key in tables[0].records[0].problem_settings else None
    # A table has several iid rows only if its runs come from several versions.
    return _key_line("iid", list({table.name: (table, row) for table, row in points}.values()), key, quantity)
