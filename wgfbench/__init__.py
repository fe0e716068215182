"""A benchmark suite for Wasserstein gradient flow samplers."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wgfbench import figures, flows, kernels, metrics, random, samplers, targets
    from wgfbench.api.objects import make_sampler, make_target
    from wgfbench.api.pictures import animate, snapshots
    from wgfbench.api.results import Study, load
    from wgfbench.api.runs import run, score
    from wgfbench.api.sweeps import check, sweep, tune

__all__ = [
    "Study",
    "animate",
    "check",
    "figures",
    "flows",
    "kernels",
    "load",
    "make_sampler",
    "make_target",
    "metrics",
    "random",
    "run",
    "samplers",
    "score",
    "snapshots",
    "sweep",
    "targets",
    "tune",
]
_MODULES = {
    "objects": ("make_sampler", "make_target"),
    "pictures": ("animate", "snapshots"),
    "results": ("Study", "load"),
    "runs": ("run", "score"),
    "sweeps": ("check", "sweep", "tune"),
}
_FUNCTIONS = {name: module for module, names in _MODULES.items() for name in names}


def __getattr__(name: str) -> Any:
    # Loaded on first use: a report needs no JAX, and a sampler no Hydra.
    if name in _FUNCTIONS:
        return getattr(import_module(f"wgfbench.api.{_FUNCTIONS[name]}"), name)
    if name in __all__:
        return import_module(f"wgfbench.{name}")
    raise AttributeError(f"module 'wgfbench' has no attribute {name!r}")


def __dir__() -> list[str]:
    """For a notebook's completion."""
    return __all__
