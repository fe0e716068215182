"""A registry that also holds a caller's objects, and writes Python's values as a grid's words."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path, PurePath
from typing import Any, NamedTuple

import numpy as np
from omegaconf import DictConfig, flag_override

from wgfbench.study.component import Component
from wgfbench.study.registry import Registry
from wgfbench.study.words import quoted


class Entry(NamedTuple):
    config: Mapping[str, Any]  # what its YAML file would hold
    component: Callable[[dict[str, Any]], Component]  # from that config, as a grid has changed it


class LiveRegistry(Registry):
    """Hydra's configs hold plain values only, so in them a token stands for anything else."""

    def __init__(self, config_dirs: Sequence[str | Path] = ()) -> None:
        super().__init__(config_dirs)
        self.entries: dict[tuple[str, str], Entry] = {}
        self._held: dict[str, Any] = {}

    def add(self, group: str, entry: Entry) -> str:
        """Its name in the grid's words, which no table shows."""
        name = f"(object {len(self.entries) + 1})"
        self.entries[group, name] = entry
        return name

    def word(self, value: Any) -> str:
        """A value in Hydra's grammar."""
        match self._tokenised(value):
            case None:
                return "null"
            case str() as text:
                return quoted(text)
            case list() as items:
                return f"[{','.join(map(self.word, items))}]"
            case dict() as items:
                return "{" + ",".join(f"{key}:{self.word(item)}" for key, item in items.items()) + "}"
            case number:
                return repr(number)

    def names(self, group: str) -> list[str]:
        own = [name for kind, name in self.entries if kind == group != "metric"]
        return super().names(group) + own

    def is_plain(self, group: str, name: str) -> bool:
        return (group, name) in self.entries or super().is_plain(group, name)

    def compose(self, overrides: Sequence[str], name: str = "config") -> DictConfig:
        choices = {f"{group}={quoted(key)}": (group, key) for group, key in self.entries}
        config = super().compose([word for word in overrides if word not in choices], name)
        for group, key in [choices[word] for word in overrides if word in choices]:
            with flag_override(config, "struct", False), flag_override(config.hydra, "readonly", False):
                config[group] = self._tokenised(self.entries[group, key].config)
                config.hydra.runtime.choices[group] = key
        return config

    def fresh_component(self, group: str, name: str, config: Mapping[str, Any] | None = None) -> Component:
        if entry := self.entries.get((group, name)):
            return entry.component(self._restored(config or {}))
        return super().fresh_component(group, name, self._restored(config))

    def _tokenised(self, value: Any) -> Any:
        if isinstance(value, np.generic):
            return self._tokenised(value.item())
        if isinstance(value, bool | int | float | str | None):
            return value
        if isinstance(value, PurePath):
            return str(value)
        if type(value) in (list, range):
            return [self._tokenised(item) for item in value]
        if isinstance(value, Mapping) and all(str(key).isidentifier() for key in value):
            return {key: self._tokenised(item) for key, item in value.items()}
        token = f"(value {len(self._held) + 1})"
        self._held[token] = value
        return token

    def _restored(self, value: Any) -> Any:
        if isinstance(value, Mapping):
            return {key: self._restored(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self._restored(item) for item in value]
        return self._held.get(value, value) if isinstance(value, str) else value
