"""Published results: snapshots without particles, which ship with the package.

They are matched on settings and the protocol version, not on source code, so a refactor leaves them usable.
"""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from wgfbench.bench.component import PROTOCOL_VERSION
from wgfbench.bench.digests import shipped
from wgfbench.bench.files import DAMAGE, Arrays, read_arrays, read_facts, write_archive
from wgfbench.bench.store import FORMAT, Facts
from wgfbench.errors import InputError

SNAPSHOTS = shipped("results") / "snapshots"
STUDIES = ("leaderboard",)


def snapshot_path(name: str) -> Path:
    return SNAPSHOTS / f"{name}.npz"


def write_snapshot(name: str, facts: Facts, arrays: Arrays) -> None:
    heading = {"format": FORMAT, "protocol_version": PROTOCOL_VERSION}
    write_archive(snapshot_path(name), heading | facts, arrays, compress=True)


def read_snapshot(name: str) -> tuple[Facts, Arrays]:
    path = snapshot_path(name)
    try:
        facts, arrays = read_facts(path), read_arrays(path)
    except (FileNotFoundError, *DAMAGE):
        raise InputError(f"{path} is missing or damaged. Install wgfbench again, or `publish` it.") from None
    if facts["protocol_version"] != PROTOCOL_VERSION:
        raise InputError(f"{path} follows another protocol version. Compute it again, and `publish` it.")
    return facts, arrays


def published_records(name: str) -> list[Facts]:
    return [record | {"published": name} for record in _stored_records(name)]


@cache
def _stored_records(name: str) -> list[Facts]:
    return read_snapshot(name)[0]["records"]


def beside(records: Sequence[Facts], name: str) -> list[Facts]:
    """The published rows that these records' problems lack. Seconds from other hardware are left out."""
    latest = sorted(records, key=lambda record: (record["sampler"] != "iid", record.get("created", 0)))
    hardware = {(record["problem"], record["problem_version"]): record["hardware"] for record in latest}
    rows, found = {record["row"] for record in records}, []
    for record in published_records(name):
        here = hardware.get((record["problem"], record["problem_version"]))
        if here is None or record["row"] in rows:
            continue
        if here != record["hardware"] and "curve" in record:
            curve = record["curve"] | {"seconds": [math.nan] * len(record["curve"]["step"])}
            record |= {"curve": curve, "compile_seconds": math.nan}
        found.append(record)
    return found
