"""Whatever spans problems is worked out for each track of the leaderboard apart."""

from collections.abc import Callable, Sequence

import pandas as pd

from wgfbench.analysis.rows import Table
from wgfbench.core.groups import grouped


def by_track(tables: Sequence[Table]) -> dict[str | None, list[Table]]:
    """Tables that are in no track stand under None."""
    return grouped(tables, lambda table: table.track)


def for_each_track(analyse: Callable[[Sequence[Table]], pd.DataFrame], tables: Sequence[Table]) -> pd.DataFrame:
    """One frame, with the column `track` if any table has one."""
    if not any(table.track for table in tables):
        return analyse(tables)
    return pd.concat([analyse(own).assign(track=track) for track, own in by_track(tables).items()], ignore_index=True)
