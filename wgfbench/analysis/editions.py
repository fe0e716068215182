"""Rows that ran before their code was edited, and that no sweep has asked for since."""

import logging
from collections.abc import Callable, Sequence
from typing import Any

from wgfbench.core.groups import grouped
from wgfbench.core.record import Inputs, Record

log = logging.getLogger("wgfbench")


def mark_earlier_editions(records: Sequence[Record]) -> None:
    """A sweep replaces only its own rows, so a folder may keep other settings or problems from before an edit."""
    stored = [record for record in records if not record.published]
    samplers = _earlier(stored, lambda r: r.sampler, lambda r: r.row_inputs)
    targets = _earlier(stored, lambda r: (r.target, r.problem_settings.get("target.id")), lambda r: r.problem_inputs)
    for record in (*samplers, *targets):
        record.outdated = True
    if names := sorted({record.sampler for record in samplers} | {record.target for record in targets}):
        log.warning("Some rows of %s ran before an edit, and are marked §. Sweep them again.", ", ".join(names))


def _earlier(
    records: Sequence[Record], name: Callable[[Record], Any], inputs: Callable[[Record], Inputs]
) -> list[Record]:
    """Those whose code is not that of the newest run of the same name in the same folder. Built-ins have no `code`."""

    def edition(record: Record) -> str | None:
        return inputs(record).get("definition") or inputs(record).get("code")

    own = [record for record in records if edition(record)]
    earlier = []
    for alike in grouped(own, lambda r: (r.path and r.path.parent, r.protocol, name(r))).values():
        latest = edition(max(alike, key=lambda record: record.created))
        earlier += [record for record in alike if edition(record) != latest]
    return earlier
