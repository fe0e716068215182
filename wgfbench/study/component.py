"""A named target, sampler, metric or figure: its settings, how to build it, and what its results depend on."""

import contextlib
import dataclasses
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from pathlib import PurePath
from typing import Any

import numpy as np
from hydra.utils import get_object

from wgfbench.core.digests import digest, file_digest
from wgfbench.core.errors import InputError
from wgfbench.core.record import Inputs, Settings
from wgfbench.io import existing_file
from wgfbench.store import sources
from wgfbench.store.footprint import TOOLS, Footprint
from wgfbench.store.identity import changed_settings
from wgfbench.store.syntax import module_digest, reached_modules

MAX_SHOWN_NUMBERS = 100
# What a run does to its own objects is no edit. These lead from an object's hash after a run to how it was before.
_values_before: dict[str, str] = {}
_settings_before: dict[str, Settings] = {}


@dataclass(eq=False)
class Component:
    """A built-in has a `version`, which stands for its code. Anything else is keyed on the code itself."""

    name: str
    settings: Settings  # flat and fit for JSON
    defaults: Settings
    build: Callable[..., Any]  # keywords replace settings
    version: int | None = None
    classes: tuple[str, ...] = ()  # its `_target_`s
    live: bool = False  # an object in the caller's hands, whose values may change between calls
    by_fields: bool = False  # its settings are such an object's fields
    ignored: tuple[str, ...] = ()  # methods on which its results do not depend
    colour: str | None = None
    planned: Inputs = field(default_factory=dict)  # what was known of its inputs without building it
    definition: Component | None = None  # a live object's function or class, which all of its settings share

    @classmethod
    def from_config(
        cls, name: str, config: Mapping[str, Any], defaults: Mapping[str, Any], build: Callable[..., Any], **more: Any
    ) -> Component:
        (settings, classes), (default_settings, default_classes) = _split(config), _split(defaults)
        component = cls(name, settings, default_settings, build, classes=classes, **more)
        if classes != default_classes or any(callable(value) for _, value in flattened(config)):
            component.version = None
        if not component.is_built_in:
            sources.watch()
        component.planned = component._inputs_on_disk()
        return component

    @classmethod
    def from_object(cls, name: str, thing: Any) -> Component:
        declared = dataclasses.fields(thing) if dataclasses.is_dataclass(thing) else ()
        defaults = {one.name: plain(one.default) for one in declared if one.default is not dataclasses.MISSING}
        settings = _fields(thing)
        settings = dict(_settings_before.get(digest(settings), settings))
        return cls(name, settings, defaults, lambda: thing, live=True, by_fields=True)

    @property
    def is_built_in(self) -> bool:
        return self.version is not None

    @property
    def changed(self) -> Settings:
        return changed_settings(self.settings, self.defaults)

    @property
    def naming(self) -> Settings:
        """The settings that name its results. No version vouches for a user's defaults, so all of those count."""
        return self.changed if self.is_built_in else self.settings

    def with_values(self, values: Mapping[str, Any]) -> Component:
        settings = self.settings | {key: plain(value) for key, value in values.items()}
        return replace(self, settings=settings, build=partial(self.build, **values))

    def renamed(self, name: str) -> Component:
        """Two built-ins under one name must not pass for each other."""
        base = {"base": self.name} if self.is_built_in and name != self.name else {}
        return replace(self, name=name, settings=self.settings | base)

    def built(self) -> Any:
        return _built(self)

    def static_inputs(self) -> Inputs:
        """Those that are known before it runs."""
        footprint = _footprint(self)
        if footprint is None:
            return self.planned
        reached = {"code": footprint.code} if "code" not in self.planned else {}
        by_value = self.live or self.ignored
        values = {"values": _values_before.get(footprint.values, footprint.values)} if by_value else {}
        shared = {"definition": digest(self.definition.static_inputs())} if self.definition else {}
        return self.planned | reached | values | shared

    def inputs(self) -> Inputs:
        """With all that it has read so far."""
        return self.static_inputs() | self.sources()

    def sources(self) -> Inputs:
        footprint = _footprint(self)
        return {} if footprint is None else footprint.sources()

    def named_files(self) -> Inputs:
        """The contents of the files that its values name, such as a target's reference draws."""
        footprint = _footprint(self)
        return {} if footprint is None else {k: v for k, v in footprint.sources().items() if k in footprint.named}

    def present_state(self) -> str:
        """A key for what is kept in memory, which changes with any file that it has read."""
        return digest(self.settings, {label: sources.present_value(label) or v for label, v in self.inputs().items()})

    def forgive_own_changes(self) -> None:
        """After a run: a call counter or a cache that it filled makes no new version."""
        if self.live and (after := _footprint.__wrapped__(self)):
            _values_before[after.values] = self.static_inputs()["values"]
        if self.definition:
            self.definition.forgive_own_changes()
        if self.by_fields:
            fields = _fields(self.built())
            _settings_before[digest(fields)] = {key: self.settings[key] for key in fields if key in self.settings}

    def _inputs_on_disk(self) -> Inputs:
        files = {key: file_digest(path) for key, value in self.settings.items() if (path := existing_file(value))}
        if self.is_built_in:
            return {"version": str(self.version)} | files
        if self.ignored:
            return files
        packages = {name.partition(".")[0] for name in self.classes} - TOOLS
        # `get_method` and its like name their object under `path`.
        named = [str(value) for key, value in self.settings.items() if key.endswith(".path")]
        modules = reached_modules([*self.classes, *named], packages)
        return {"code": digest(self.classes, sorted(map(module_digest, modules)))} | files


@lru_cache(maxsize=64)
def _built(component: Component) -> Any:
    if not component.is_built_in:  # a launcher's worker has not begun to yet
        sources.watch()
    # A job may wait in a queue for hours, and must not store an edit's results under the old key.
    if not component.live and component._inputs_on_disk() != component.planned:
        raise InputError(f"The code or data of '{component.name}' changed during the sweep. Run it again.")
    return component.build()


@lru_cache(maxsize=256)
def _footprint(component: Component) -> Footprint | None:
    if component.is_built_in:
        return None
    try:
        things = [component.built(), *map(get_object, component.classes)]
    except Exception:  # the run meets the same error, and records it
        return None
    return Footprint(things, component.ignored)


def _fields(thing: Any) -> Settings:
    fields = getattr(thing, "__dict__", {}).items()
    return {key: plain(value) for key, value in fields if key != "reference" and not key.startswith("_")}


def flattened(config: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in config.items():
        if isinstance(value, Mapping):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _split(config: Mapping[str, Any]) -> tuple[Settings, tuple[str, ...]]:
    flat = dict(flattened(config))
    classes = tuple(flat.pop(key) for key in list(flat) if key.endswith("_target_"))
    return {key: plain(value) for key, value in flat.items()}, classes


def plain(value: Any) -> Any:
    """A setting as JSON, with 1 and 1.0 the same. What is too large to show is named, and told apart by its hash."""
    if isinstance(value, float):
        return int(value) if value.is_integer() and abs(value) < 1e15 else float(value)
    if isinstance(value, str | int | None):
        return value
    if isinstance(value, PurePath):
        return str(value)
    if isinstance(value, list | tuple) and len(value) <= MAX_SHOWN_NUMBERS**2:
        return [plain(item) for item in value]
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if hasattr(value, "__array__") and not callable(value) and getattr(value, "size", 0) <= MAX_SHOWN_NUMBERS:
        with contextlib.suppress(TypeError):  # a random key is no array of numbers
            return plain(np.asarray(value).tolist())
    values = Footprint([value], installed_counts=False).values
    return f"{getattr(value, '__name__', type(value).__name__)} {values[:8]}"
