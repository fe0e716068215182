"""What the registry holds."""

from collections.abc import Iterator, Sequence

from wgfbench.study.fits import fits
from wgfbench.study.registry import GROUPS, Registry


def catalogue(config_dirs: Sequence[str]) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    """Titled lists of names, each name with a sentence. The last builds every target, unless it is cached."""
    registry = Registry(config_dirs)
    for group in GROUPS:
        rows = [(name, registry.summary(group, name)) for name in registry.names(group)]
        yield f"{group.capitalize()}s", [row for row in rows if row[1] or row[0] not in registry.figures()]
    yield "Figures", [(name, block.get("title", "")) for name, block in registry.figures().items()]
    yield "Which pairs fit, with default keys", fits(registry)
