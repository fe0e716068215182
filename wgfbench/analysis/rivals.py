"""When not all methods fit in a panel, the user's own stands with those that rank nearest to it."""

from collections.abc import Callable, Sequence

from wgfbench.analysis.rows import Row, Table
from wgfbench.core.digests import shipped


def own_rows(tables: Sequence[Table]) -> set[Row]:
    """Those of samplers that are not built in, or for want of any, those run here and shown beside published ones."""
    built_in = {path.stem for path in (shipped("conf") / "sampler").glob("*.yaml")}
    rows = [row for table in tables for row in table.rows if not row.is_baseline]
    local = {row for row in rows if not row.first.published}
    return {row for row in local if row.first.sampler not in built_in} or (local if len(local) < len(rows) else set())


def with_nearest[T](best_first: Sequence[T], is_own: Callable[[T], bool], size: int) -> list[T]:
    """The user's own, the best of the others, and those nearest in the order; or just the best, if none is own."""
    own = [index for index, item in enumerate(best_first) if is_own(item)]
    best_rival = next((index for index in range(len(best_first)) if index not in own), None)

    def remoteness(index: int) -> tuple[float, int]:
        return 0.5 if index == best_rival else min((abs(index - mine) for mine in own), default=index), index

    return [best_first[index] for index in sorted(sorted(range(len(best_first)), key=remoteness)[:size])]


def in_groups[T](best_first: Sequence[T], is_own: Callable[[T], bool], size: int, most: int) -> list[list[T]]:
    """At most `most` groups of about equal size. The user's own are in the first, unless they would fill it."""
    count = min(-(-len(best_first) // size), most)
    size = min(-(-len(best_first) // count), size)
    has_room = 0 < sum(map(is_own, best_first)) < size
    first = with_nearest(best_first, is_own, size) if has_room else list(best_first[:size])
    rest = [item for item in best_first if item not in first]
    return [first, *(rest[start : start + size] for start in range(0, len(rest), size))][:count]
