"""A grid of jobs, from a command's words or from Python's keywords."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from wgfbench.api.objects import called, metric_components, origin_of, own_named
from wgfbench.core.errors import InputError
from wgfbench.core.sampler import Sampler
from wgfbench.core.target import Target
from wgfbench.study.component import Component
from wgfbench.study.grid import Grid
from wgfbench.study.live_registry import Entry, LiveRegistry
from wgfbench.study.plan import use_compilation_cache
from wgfbench.study.recipes import recipe_of
from wgfbench.study.registry import Registry

KINDS = {"target": Target, "sampler": Sampler}
# In an object's config, this stands for a setting as the object has it.
UNCHANGED = "(unchanged)"


def command_grid(config_dirs: Sequence[str], words: Sequence[str], multirun: bool = True) -> Grid:
    """Only a command may change JAX's settings for the whole process."""
    use_compilation_cache()
    return Grid(Registry(config_dirs), words, multirun)


def job_configs(grid: Grid) -> list[dict[str, Any]]:
    return [point.config | {"names": point.names} for point in grid.points]


class PythonGrid(Grid):
    """A list or a range is a grid, except for `metrics`, `checkpoints` and `retime`, whose values are lists."""

    def __init__(self, keys: Mapping[str, Any], config_dir: str | Path | None) -> None:
        self._live = LiveRegistry([] if config_dir is None else [config_dir])
        self.own: list[Component] = []  # those made from the caller's objects
        _require_changeable_target(keys)
        super().__init__(self._live, [self._word(key, value) for key, value in keys.items()])

    def _word(self, key: str, value: Any) -> str:
        return f"{key}={','.join(map(self._live.word, self._values(key, value)))}"

    def _values(self, key: str, value: Any) -> list[Any]:
        if key in KINDS:
            values: list[Any] = [self._choice(key, thing, name) for name, thing in _named(value)]
        elif key == "metrics" and value is not None:
            components = metric_components(value, self._live)
            self.own += components
            values = [[self._live.add("metric", _fixed(component)) for component in components]]
        elif key in ("checkpoints", "retime"):
            values = [np.asarray(value).tolist() if isinstance(value, np.ndarray | tuple) else value]
        else:
            values = list(value) if isinstance(value, list | range) else [value]
        if not values:
            raise InputError(f"{key} is an empty list, which makes no runs.")
        return values

    def _choice(self, group: str, thing: Any, name: str | None) -> str:
        if isinstance(thing, str) and name in (None, thing):
            return thing
        if isinstance(thing, str):
            entry = _registered(group, self._live, thing, self._live.config(group, thing), name)
        elif origin := origin_of(thing, KINDS[group]):
            entry = _registered(group, origin.registry, origin.name, origin.config, name)
        else:
            entry = self._entry(KINDS[group], thing, name)
        return self._live.add(group, entry)

    def _entry(self, kind: type, thing: Any, name: str | None) -> Entry:
        recipe = recipe_of(thing, kind)

        def component(config: dict[str, Any]) -> Component:
            changed = [key for key, value in config.items() if not (isinstance(value, str) and value == UNCHANGED)]
            made = recipe.component(**{key: config[key] for key in changed if key != "tune"})
            return self._admitted(own_named(made, thing, kind, name))

        space = {"tune": recipe.space} if kind is Sampler else {}
        return Entry(dict.fromkeys(recipe.keys, UNCHANGED) | space, component)

    def _admitted(self, new: Component) -> Component:
        for other in self.own:
            if (other.name, other.settings) == (new.name, new.settings) and other.inputs() != new.inputs():
                raise InputError(
                    f"Two different objects are called '{new.name}'. Name them in a dict: {{'a': first, 'b': second}}."
                )
        self.own.append(new)
        return new


def _require_changeable_target(keys: Mapping[str, Any]) -> None:
    are_fixed = (isinstance(one, Target) and not origin_of(one, Target) for _, one in _named(keys.get("target")))
    if (key := next((key for key in keys if key.startswith("target.")), None)) and all(are_fixed):
        raise InputError(
            f"{key} cannot change a target that is already built. "
            f"Give a function that builds it: target=lambda {key.split('.')[1]}: …"
        )


def _named(things: Any) -> Iterable[tuple[str | None, Any]]:
    if isinstance(things, Mapping):
        return things.items()
    return [(None, thing) for thing in (things if isinstance(things, list | tuple) else [things])]


def _fixed(component: Component) -> Entry:
    return Entry({}, lambda _: component)


def _registered(group: str, registry: Registry, stem: str, config: Mapping[str, Any], name: str | None) -> Entry:
    return Entry(config, lambda changed: called(registry.fresh_component(group, stem, changed), KINDS[group], name))
