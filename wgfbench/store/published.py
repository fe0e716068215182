"""Published results: snapshots without particles, which ship with the package."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from wgfbench.core.digests import digest, shipped
from wgfbench.core.errors import InputError
from wgfbench.core.files import DAMAGE, Arrays, read_arrays, read_facts, write_archive
from wgfbench.core.record import Record
from wgfbench.store.identity import agree
from wgfbench.store.records import FORMAT, as_record

SNAPSHOTS = shipped("results") / "snapshots"
LEADERBOARD = "leaderboard"
STUDIES = (LEADERBOARD,)


def snapshot_path(name: str) -> Path:
    return SNAPSHOTS / f"{name}.npz"


def write_snapshot(name: str, facts: dict[str, Any], arrays: Arrays) -> None:
    write_archive(snapshot_path(name), facts | {"format": FORMAT}, arrays, compress=True)
    _stored_records.cache_clear()


def read_snapshot(name: str) -> tuple[dict[str, Any], Arrays]:
    path = snapshot_path(name)
    try:
        facts, arrays = read_facts(path), read_arrays(path)
    except (FileNotFoundError, *DAMAGE):
        raise InputError(f"{path} is missing or damaged. Install wgfbench again, or `publish` it.") from None
    if facts["format"] > FORMAT:
        raise InputError(f"{path} has format {facts['format']}, which is newer than this wgfbench.")
    return facts, arrays


def published_records(name: str) -> list[Record]:
    """A row is `outdated` if its sampler or its target has another version by now."""
    version = cache(_version)

    def is_outdated(record: Record) -> bool:
        then = record.problem_inputs.get("version"), record.row_inputs.get("version")
        return then != (version("target", record.target), version("sampler", record.sampler))

    return [replace(record, published=name, outdated=is_outdated(record)) for record in _stored_records(name)]


@cache
def _stored_records(name: str) -> list[Record]:
    facts = read_snapshot(name)[0]
    return [as_record(stored, facts["format"], snapshot_path(name), lambda _: None) for stored in facts["records"]]


def _version(group: str, name: str) -> str | None:
    path = shipped("conf") / group / f"{name}.yaml"
    found = re.search(r"^version: (\d+)", path.read_text(encoding="utf-8"), re.MULTILINE) if path.exists() else None
    return found[1] if found else None


def beside(records: Sequence[Record], name: str, every_problem: bool = False) -> list[Record]:
    """The published rows that these records' problems lack, with their metrics, and with seconds only if those compare.

    An outdated row is never set beside new ones. The iid row keeps all its published seeds.
    """
    latest = sorted(records, key=lambda record: (not record.is_baseline, record.created))
    own = {record.problem: record for record in latest}
    metrics = {(r.problem, metric): score.inputs.get("version") for r in records for metric, score in r.scores.items()}
    taken, found = set(map(place, records)), []
    for record in published_records(name):
        here = own.get(record.problem)
        if here is None:
            found += [record] if every_problem else []
            continue
        if place(record) in taken or record.outdated or not agree(here.problem_inputs, record.problem_inputs):
            continue
        record.scores = {
            metric: score
            for metric, score in record.scores.items()
            if metrics.get((record.problem, metric)) == score.inputs.get("version", "")
        }
        found.append(record if here.hardware == record.hardware or record.is_baseline else _without_seconds(record))
    return found


def place(record: Record) -> str:
    """A row, whatever values its tuning found, and tuned or not; or one seed of the iid row."""
    tuned = {f"sampler.{key}" for key in record.tuning.keys} if record.tuning else set()
    changed = {key: record.settings.get(key) for key in record.changed if key in record.settings and key not in tuned}
    changed.pop("tuned", None)
    return digest(record.problem, record.sampler, changed, record.seed if record.is_baseline else None)


def _without_seconds(record: Record) -> Record:
    curve = record.curve and replace(record.curve, seconds=[math.nan] * len(record.curve.step))
    tuning = record.tuning and replace(record.tuning, seconds=math.nan)
    return replace(record, curve=curve, tuning=tuning, compile_seconds=math.nan)
