"""What a user hands the Python API in place of a name: an object, its class, or a function."""

import dataclasses
import inspect
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from wgfbench.core.errors import InputError, optional, positive
from wgfbench.core.sampler import Sampler
from wgfbench.core.target import Target
from wgfbench.samplers.adapters.host import GeneratorSampler
from wgfbench.study.component import Component, plain

DEFAULT_SPACE = {"step_size": {"times_default": [0.03, 30]}}
# A function or a class that takes `**keys` passes these on.
COMMON_TARGET_KEYS = ("start", "reference")


class Recipe(NamedTuple):
    """The counterpart of a YAML file."""

    name: str
    keys: list[str]  # the settings that may be changed
    space: Mapping[str, Any]  # as under `tune:`
    component: Callable[..., Component]  # keywords replace settings


def recipe_of(thing: Any, kind: type) -> Recipe:
    """For a sampler, a function is its loop. For a target or a metric, a function makes it, as a class does."""
    if isinstance(thing, kind):
        return _of_instance(thing)
    is_other = isinstance(thing, Target | Sampler) or (isinstance(thing, type) and not issubclass(thing, kind))
    if is_other or not callable(thing):
        group, function = kind.__name__.lower(), "generator function" if kind is Sampler else "function that makes one"
        raise InputError(f"{group} must be a {kind.__name__}, its class, a {function} or a name, not {thing!r}.")
    return _of_callable(thing, kind)


def _of_instance(thing: Any) -> Recipe:
    name, keys = type(thing).__name__, []
    if isinstance(thing, Sampler):
        fields = [field.name for field in dataclasses.fields(thing)]
        keys = fields if set(fields) == set(inspect.signature(type(thing)).parameters) else ["step_size"]

    def make(**values: Any) -> Any:
        if unknown := values.keys() - keys:
            raise InputError(f"The object {name} has no setting '{min(unknown)}' to change. Pass its class instead.")
        if keys == ["step_size"] and values:
            return thing.at_step_size(optional(positive, "step_size")(values["step_size"]))
        return dataclasses.replace(thing, **values) if values else thing

    def component(**values: Any) -> Component:
        return _rebuilding(Component.from_object(name, make(**values)), partial(make, **values), type(thing))

    return Recipe(name, keys, _space(thing, keys), component)


def _of_callable(thing: Any, kind: type) -> Recipe:
    bare = thing.func if isinstance(thing, partial) else thing
    is_loop = kind is Sampler and not isinstance(bare, type)
    name = getattr(bare, "__name__", type(bare).__name__).strip("<>")
    parameters = list(inspect.signature(thing).parameters.values())[3 if is_loop else 0 :]
    keys = [one.name for one in parameters if one.kind in (one.POSITIONAL_OR_KEYWORD, one.KEYWORD_ONLY)]
    if kind is Target and any(one.kind is one.VAR_KEYWORD for one in parameters):
        keys += COMMON_TARGET_KEYS
    preset, defaults = ({k: v for k, v in _defaults(function).items() if k in keys} for function in (thing, bare))
    make = partial(GeneratorSampler, thing) if is_loop else thing

    def component(**values: Any) -> Component:
        if not is_loop:
            _require_fit(name, thing, kind, values)
        built = make(**values)
        if not isinstance(built, kind):
            raise InputError(f"{name} must return a {kind.__name__}, not {built!r}.")
        made = Component(name, plain(preset | values), plain(defaults), lambda: built, live=True)
        return _rebuilding(made, partial(make, **values), bare)

    return Recipe(name, keys, _space(thing if hasattr(thing, "tune") else bare, keys), component)


def _defaults(function: Any) -> dict[str, Any]:
    parameters = inspect.signature(function).parameters.values()
    # A dataclass shows a default that a factory makes as a marker of its own.
    known = (one for one in parameters if one.default is not one.empty and repr(one.default) != "<factory>")
    return {one.name: one.default for one in known}


def _require_fit(name: str, function: Any, kind: type, values: Mapping[str, Any]) -> None:
    try:
        inspect.signature(function).bind(**values)
    except TypeError as error:
        hint = " If it is a log density, pass wgfbench.targets.LogDensity(fn, dim)." if kind is Target else ""
        raise InputError(f"{name} cannot make a {kind.__name__} from the keys given: {error}.{hint}") from None


def _rebuilding(component: Component, make: Callable[..., Any], definition: Any) -> Component:
    """Tuning builds it again with other values."""
    built = component.build()
    return dataclasses.replace(
        component,
        build=lambda **values: make(**values) if values else built,
        definition=Component(component.name, {}, {}, lambda: definition, live=True),
    )


def _space(thing: Any, keys: list[str]) -> Mapping[str, Any]:
    """A class that has a setting called `tune` declares no space by it."""
    declared = getattr(thing, "tune", None)
    if "tune" not in keys and isinstance(declared, Mapping):
        return declared
    return DEFAULT_SPACE if "step_size" in keys else {}
