"""Some of a study's rows, under names of the user's choosing."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from wgfbench.analysis.names import SPLIT, SWITCHES, problem_labels, problem_labels_without, shown
from wgfbench.analysis.rows import Row, Table
from wgfbench.analysis.splits import repeats
from wgfbench.analysis.verdicts import judge
from wgfbench.core.errors import InputError, one_of


def listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def keys_of(tables: Sequence[Table]) -> list[str]:
    return list(dict.fromkeys(key for table in tables for row in table.rows for key in row.settings))


def setting(row: Row, key: str) -> Any:
    """A row's value of a key that it has, or of a switch, which a record has only when it is on."""
    return row.settings.get(key, False) if key in SWITCHES else row.settings[key]


def has(row: Row, key: str) -> bool:
    return key in row.settings or (key in SWITCHES and row.first.source == "sampler")


def selected(tables: Sequence[Table], choice: Mapping[str, Any]) -> list[Table]:
    """The rows with one of the values given for each key, ranked among themselves. They keep their names.

    `target` and `sampler` take names, bare or as tables give them. A row that lacks a key, as `mala` lacks a kernel,
    is not excluded by it, and the iid row stays with its problem.
    """
    wanted = {key: listed(values) for key, values in choice.items() if values is not None}
    if not wanted:
        return list(tables)
    for key, values in wanted.items():
        _require_known(tables, key, values)
    if "track" in wanted:
        tables = _named_among_themselves([table for table in tables if table.track in (None, *wanted["track"])])
    found = []
    for table in tables:
        rows = [row for row in table.rows if all(_matches(table, row, *item) for item in wanted.items())]
        if rows and (not all(row.is_baseline for row in rows) or wanted.get("sampler") == [rows[0].name]):
            rows = [replace(row, rank=None) for row in table.rows if row.is_baseline or row in rows]
            found.append(replace(table, rows=rows, records=[record for row in rows for record in row.records]))
    if not found:
        asked = " ".join(f"{key}={','.join(map(str, values))}" for key, values in wanted.items())
        raise InputError(f"No row has all of {asked}.")
    return judge(found)


def _named_among_themselves(tables: Sequence[Table]) -> list[Table]:
    """A track stands alone, so its problems need not be told from another's."""
    records = [record for table in tables for record in table.records]
    names, unsplit = problem_labels(records), problem_labels_without(records, SPLIT)
    return [replace(t, name=names[t.records[0].problem], repeat_of=unsplit[t.records[0].problem]) for t in tables]


def _values(table: Table, row: Row, key: str) -> list[Any]:
    if key == "target":
        return [row.first.target, table.repeat_of, table.name]
    if key == "sampler":
        return [row.first.sampler, row.method, row.name]
    return [setting(row, key)] if has(row, key) else []


def _matches(table: Table, row: Row, key: str, wanted: list[Any]) -> bool:
    own = _values(table, row, key)
    return not own or any(shown(value) in own for value in wanted)


def _require_known(tables: Sequence[Table], key: str, wanted: list[Any]) -> None:
    one_of("key", key, dict.fromkeys(["target", "sampler", *keys_of(tables), *SWITCHES]))
    known = dict.fromkeys(value for table in tables for row in table.rows for value in _values(table, row, key))
    if not wanted:
        raise InputError(f"{key} needs at least one value.")
    for value in map(shown, wanted):
        if value not in list(known):
            one_of(key, repr(value) if str(value) in map(str, known) else str(value), map(str, known))


def label_for(name: str, labels: Mapping[str, str]) -> str:
    """The label of a whole name such as `svgd (kernel=imq)`, or else of its first part."""
    stem, bracket, settings = name.partition(" (")
    return labels.get(name, labels.get(stem, stem) + bracket + settings)


def require_labels(tables: Sequence[Table], labels: Mapping[str, str], others: Iterable[str]) -> None:
    """`others` are the names besides those of problems and methods that may have a label, such as columns."""
    problems = [name for table in tables for name in (table.name, table.repeat_of)]
    methods = [name for table in tables for row in table.rows for name in (row.name, row.method)]
    require_labels_of([*problems, *methods, *others], labels)


def require_labels_of(names: Sequence[str], labels: Mapping[str, str]) -> None:
    known = dict.fromkeys(part for name in names for part in (name.partition(" (")[0], name))
    for name, label in labels.items():
        one_of("name to label", name, known)
        if not (isinstance(label, str) and label.strip()):
            raise InputError(f"The label of {name} must be some text, not {label!r}.")


def relabelled(tables: Sequence[Table], labels: Mapping[str, str]) -> list[Table]:
    """With problems and methods renamed."""
    rows = [row for table in tables for row in table.rows]
    kinds = [{row.name for row in rows}, {row.method for row in rows}, {t.name for t in tables}, set(repeats(tables))]
    for names in kinds:
        if shared := [label for label, n in Counter(label_for(name, labels) for name in names).items() if n > 1]:
            raise InputError(f"Two names would both be labelled '{shared[0]}'. Give each its own label.")
    return [
        replace(
            table,
            name=label_for(table.name, labels),
            repeat_of=label_for(table.repeat_of, labels),
            rows=[
                replace(row, name=label_for(row.name, labels), method=label_for(row.method, labels))
                for row in table.rows
            ],
        )
        for table in tables
    ]
