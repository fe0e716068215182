"""Between live objects and the registry's names."""

import weakref
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from wgfbench.core.digests import digest
from wgfbench.core.errors import InputError, one_of
from wgfbench.core.metric import Metric
from wgfbench.core.target import Target
from wgfbench.study.component import Component
from wgfbench.study.recipes import recipe_of
from wgfbench.study.registry import Registry

type Metrics = Sequence[Metric | str] | Mapping[str, Metric | str] | None


class Origin(NamedTuple):
    """How a live object came from the registry, so that it shares the command line's rows."""

    registry: Registry
    name: str
    config: dict[str, Any]
    component: Component


_origins: dict[int, Origin] = {}


@cache
def built_in_registry() -> Registry:
    return Registry()


def make_target(name: str, /, config_dir: str | Path | None = None, **settings: Any) -> Any:
    """The target of this name in the registry, with these keys changed."""
    return _make("target", name, config_dir, settings)


def make_sampler(name: str, /, config_dir: str | Path | None = None, **settings: Any) -> Any:
    """The sampler of this name in the registry, with these keys changed."""
    return _make("sampler", name, config_dir, settings)


def _make(group: str, name: str, config_dir: str | Path | None, settings: dict[str, Any]) -> Any:
    registry = built_in_registry() if config_dir is None else Registry([config_dir])
    config = dict(registry.config(group, name))
    for key, value in settings.items():
        one_of(f"key of {group} {name}:", key, [k for k in config if not k.startswith("_") and k != "version"])
        merges = isinstance(value, Mapping) and isinstance(config[key], Mapping)
        config[key] = {**config[key], **value} if merges else str(value) if isinstance(value, Path) else value
    component = registry.fresh_component(group, name, config)
    built = component.build()
    _origins[id(built)] = Origin(registry, name, config, component)
    weakref.finalize(built, _origins.pop, id(built), None)
    return built


def origin_of(thing: Any, kind: type) -> Origin | None:
    return _origins.get(id(thing)) if isinstance(thing, kind) else None


def component_of(thing: Any, kind: type, name: str | None = None) -> Component:
    """A target or a sampler, from its name, itself, its class or a function. `name` is what tables call it."""
    if isinstance(thing, str):
        thing = _make(kind.__name__.lower(), thing, None, {})
    if origin := origin_of(thing, kind):
        return called(replace(origin.component, build=lambda: thing, live=True), kind, name)
    return own_named(recipe_of(thing, kind).component(), thing, kind, name)


def called(component: Component, kind: type, name: str | None) -> Component:
    if name is None:
        return component
    return component.renamed(name if kind is Target else built_in_registry().own_name(name, component.name))


def own_named(component: Component, thing: Any, kind: type, name: str | None) -> Component:
    """Without a name from the user, it gets one that passes for nothing else."""
    if name is not None:
        return component.renamed(name if kind is Target else built_in_registry().own_name(name))
    if component.name in built_in_registry().names(kind.__name__.lower()):
        return component.renamed(f"my {component.name}")
    if isinstance(thing, Target):  # a class's name cannot tell two densities apart
        component.settings["id"] = digest(component.static_inputs()["values"], component.named_files())[:8]
    return component


def metric_components(metrics: Metrics, registry: Registry | None = None) -> list[Component]:
    registry = registry or built_in_registry()
    if not isinstance(metrics, Mapping):
        listed: Sequence[Any] = metrics if isinstance(metrics, list | tuple) else [metrics]
        if metrics is None or all(isinstance(metric, str) for metric in listed):
            return registry.metrics(metrics)
        metrics = {metric if isinstance(metric, str) else recipe_of(metric, Metric).name: metric for metric in listed}
        if len(metrics) < len(listed):
            raise InputError("Two metrics have one name. Name their columns: metrics={'a': first, 'b': second}.")
    if metrics.get("error", "error") != "error":
        raise InputError("A metric of your own cannot be called 'error', which ranks. Rename it.")
    return [
        (
            registry.component("metric", metric) if isinstance(metric, str) else recipe_of(metric, Metric).component()
        ).renamed(registry.column_name(name))
        for name, metric in metrics.items()
    ]
