"""Which stored records a report shows, and what it calls them."""

import json
import logging
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from wgfbench.bench.digests import digest
from wgfbench.bench.store import Facts, Store
from wgfbench.errors import InputError

T = TypeVar("T")
log = logging.getLogger("wgfbench")


def grouped(items: Iterable[T], key: Callable[[T], Any]) -> dict[Any, list[T]]:
    groups: dict[Hashable, list[T]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def read_records(folders: Sequence[str | Path], superseded: bool = False) -> list[Facts]:
    """The current records of these studies, each run once."""
    records: list[Facts] = []
    for folder in folders:
        store = Store(folder)
        found = [facts for path in store.paths() if (facts := store.facts(path))]
        if not found:
            raise InputError(f"{folder} holds no stored runs. Give a folder that a sweep wrote as its `out`.")
        records += [
            r | {"origin": r["version"][:8] if superseded else str(folder)}
            for r in (found if superseded else _current(store, found))
        ]
    # Folders that hold different versions of one problem or row are told apart, never pooled.
    _tell_apart(records, "problem", "problem_version", "problem_settings")
    _tell_apart(records, "row", "version", "settings")
    merged: dict[tuple, Facts] = {}
    for record in sorted(records, key=lambda r: status(r) != "error"):
        key = record["problem"], record["row"], record["seed"]
        merged[key] = record | {"scores": merged.get(key, record)["scores"] | record["scores"]}
    return list(merged.values())


def _current(store: Store, records: list[Facts]) -> list[Facts]:
    current = cache(store.current)

    def newest(records: list[Facts], identity: str, version: str) -> list[Facts]:
        latest = {r[identity]: r[version] for r in sorted(records, key=lambda r: r["created"])}
        return [r for r in records if r[version] == (current(r[identity]) or latest[r[identity]])]

    rows = newest(records, "row", "version")
    kept = newest(rows, "problem", "problem_version")
    if stale := {(r["sampler"], r["target"]) for r in rows} - {(r["sampler"], r["target"]) for r in kept}:
        pairs = ", ".join(f"{sampler} on {target}" for sampler, target in sorted(stale))
        log.warning("Left out, as the target's data or code has changed since they ran: %s.", pairs)
    metric_version = cache(lambda problem, name: current(digest(problem, name)))
    for record in kept:
        scores = record["scores"].items()
        record["scores"] = {
            n: s for n, s in scores if metric_version(record["problem"], n) in (None, s["meaning"])
        }
    return kept


def _tell_apart(records: list[Facts], identity: str, version: str, settings: str) -> None:
    for group in grouped(records, lambda r: (r["problem"], r[identity])).values():
        origins = {record[version]: record["origin"] for record in reversed(group)}
        if len(origins) > 1:
            for record in group:
                record[identity] += record[version]
                record[settings] = record[settings] | {"origin": origins[record[version]]}


def status(record: Facts) -> str:
    return "error" if record.get("scoring_error") else record["status"]


def reason(record: Facts) -> str:
    return record.get("scoring_error") or record["reason"]


def shown(value: Any) -> Any:
    return json.dumps(value, separators=(",", ":")) if isinstance(value, list) else value


def labels(records: Sequence[Facts]) -> tuple[dict[str, str], dict[tuple[str, str], str]]:
    """Names for problems and for (problem, row) pairs: each with the settings that tell it from its like."""
    problems = list({r["problem"]: r for r in records}.values())
    problem_names = {}
    for like in grouped(problems, lambda r: r["target"]).values():
        names = _named(like[0]["target"], [r["problem_settings"] for r in like], "target.")
        problem_names |= {r["problem"]: name for r, name in zip(like, names, strict=True)}
    rows = list({(r["problem"], r["row"]): r for r in records}.values())
    method_names = {}
    for like in grouped(rows, lambda r: (r["problem"], r["sampler"])).values():
        names = _named(like[0]["sampler"], [_telling(r) for r in like], "sampler.")
        method_names |= {(r["problem"], r["row"]): name for r, name in zip(like, names, strict=True)}
    return problem_names, method_names


def _telling(record: Facts) -> dict[str, Any]:
    return {k: "default" if v is None else v for k, v in record["settings"].items()}


def _named(name: str, settings: list[dict[str, Any]], prefix: str) -> list[str]:
    keys = dict.fromkeys(key for one in settings for key in one)
    varying = [key for key in keys if len({str(one.get(key)) for one in settings}) > 1]
    parts = [[f"{k.removeprefix(prefix)}={shown(one[k])}" for k in varying if k in one] for one in settings]
    return [f"{name} ({', '.join(part)})" if part else name for part in parts]
