"""What a run ran on."""

import os
import platform
import re
from functools import cache
from importlib.metadata import version
from pathlib import Path

import jax

# The libraries that move particles. Another version of one may give other numbers.
LIBRARIES = ("jax", "jaxlib", "numpy", "optax", "blackjax", "diffrax")


@cache
def versions() -> dict[str, str]:
    return {name: version(name) for name in LIBRARIES}


@cache
def device() -> str:
    return jax.default_backend()


@cache
def processor() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return model[1] if model else platform.processor() or platform.machine()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def hardware() -> str:
    return f"{processor()}, {cores()} cores" + ("" if device() == "cpu" else f", {jax.devices()[0].device_kind}")
