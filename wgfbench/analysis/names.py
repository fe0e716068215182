"""What problems and methods are called: a name, with the settings that tell it from its like."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from wgfbench.core.digests import digest
from wgfbench.core.groups import grouped
from wgfbench.core.record import Record, Settings

# Keys that change what any sampler does. A record has one only when it is on, and its name then always says so.
SWITCHES = ("anneal", "precondition")
SPLIT = "target.split"


def shown(value: Any) -> Any:
    """A setting as a table shows it."""
    if isinstance(value, float):
        return int(value) if value.is_integer() and abs(value) < 1e15 else float(f"{value:.15g}")
    return json.dumps(value, separators=(",", ":")) if isinstance(value, list) else value


def in_order(name: str) -> list[str | float]:
    """A key that sorts the numbers in names by their value: dim=2, dim=10, dim=100."""
    parts = re.split(r"((?<==)-?\d+(?:\.\d+)?(?:e[-+]?\d+)?)", name)
    return [float(part) if index % 2 else part for index, part in enumerate(parts)]


def labels(records: Sequence[Record]) -> tuple[dict[str, str], dict[tuple[str, str], str]]:
    """Names for problems, and for (problem, row) pairs."""
    rows = {pair: name for like, keys in _alike(records) for pair, name in _row_names(like, keys).items()}
    return problem_labels(records), rows


def problem_labels(records: Sequence[Record]) -> dict[str, str]:
    problems: dict[str, str] = {}
    for like in grouped({r.problem: r for r in records}.values(), lambda r: r.target).values():
        keys = _varying(like, lambda r: r.problem_settings)
        problems |= _unique({r.problem: _named(r.target, r.problem_settings, keys) for r in like})
    return problems


def problem_labels_without(records: Sequence[Record], key: str) -> dict[str, str]:
    """Names for problems that leave one key out, so that problems which differ only in it share a name."""
    # The newest record of a problem has the most keys.
    newest = {record.problem: record for record in sorted(records, key=lambda record: record.created)}
    merged = {problem: _problem_without(record, key) for problem, record in newest.items()}
    names = problem_labels(list(merged.values()))
    return {problem: names[record.problem] for problem, record in merged.items()}


def _problem_without(record: Record, key: str) -> Record:
    if key not in record.problem_settings:
        return record
    settings = {name: value for name, value in record.problem_settings.items() if name != key}
    return replace(record, problem=digest(record.target, settings), problem_settings=settings)


def method_labels(records: Sequence[Record]) -> dict[tuple[str, str], str]:
    """Names for (problem, row) pairs that hold across problems: a key that tells rows apart on one is in all."""
    names: dict[tuple[str, str], str] = {}
    for groups in grouped(_alike(records), lambda group: group[0][0].sampler).values():
        keys = list(dict.fromkeys(key for _, own in groups for key in own))
        for like, _ in groups:
            names |= _row_names(like, keys)
    return names


def _alike(records: Sequence[Record]) -> Iterator[tuple[list[Record], list[str]]]:
    """For each problem and sampler, a record of each row, and the keys that their names need."""
    rows = {(r.problem, r.row): r for r in records}
    for table in grouped(rows.values(), lambda r: r.problem).values():
        # A budget or a precision that differs between samplers is shown on all of them.
        shared = _varying([r for r in table if r.source == "sampler"], lambda r: r.settings)
        shared = [key for key in shared if not key.startswith(("sampler.", "tuned", "origin", *SWITCHES))]
        for like in grouped(table, lambda r: r.sampler).values():
            yield like, list(dict.fromkeys([*_varying(like, lambda r: r.settings), *shared, *SWITCHES]))


def _row_names(like: list[Record], keys: list[str]) -> dict[tuple[str, str], str]:
    return _unique({(r.problem, r.row): _named(r.sampler, r.settings, keys) for r in like})


def own_labels(record: Record) -> tuple[str, str]:
    """The problem and the method of a run that stands alone, with every setting of theirs that is not the default."""
    target_keys = [key for key in record.changed if key.startswith("target.")]
    sampler_keys = [key for key in record.changed if key.startswith(("sampler.", *SWITCHES))]
    return _named(record.target, record.problem_settings, target_keys), _named(
        record.sampler, record.settings, sampler_keys
    )


def _varying(records: Sequence[Record], settings: Callable[[Record], Settings]) -> list[str]:
    """The keys whose values differ. A record from before a key existed has its default."""

    def varies(key: str) -> bool:
        having = [record for record in records if key in settings(record)]
        differ = len({repr(settings(record)[key]) for record in having}) > 1
        return differ or (len(having) < len(records) and any(key in record.changed for record in having))

    return list(filter(varies, dict.fromkeys(key for record in records for key in settings(record))))


def _named(name: str, settings: Settings, keys: list[str]) -> str:
    values = {key.removeprefix("target.").removeprefix("sampler."): settings[key] for key in keys if key in settings}
    parts = [f"{key}={'default' if value is None else shown(value)}" for key, value in values.items()]
    return f"{name} ({', '.join(parts)})" if parts else name


def _unique[K](names: dict[K, str]) -> dict[K, str]:
    """Results of two versions of a default can have the same settings, and must not share a name."""
    seen: Counter[str] = Counter()
    unique = {}
    for key, name in sorted(names.items(), key=lambda item: str(item[0])):
        seen[name] += 1
        unique[key] = name if seen[name] == 1 else f"{name} #{seen[name]}"
    return unique
