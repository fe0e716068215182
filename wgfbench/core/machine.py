"""What a run ran on."""

import os
import platform
import re
from contextlib import suppress
from functools import cache
from importlib.metadata import requires, version
from pathlib import Path

import jax

# The libraries that move particles. Another version of one may give other numbers.
LIBRARIES = ("jax", "jaxlib", "numpy", "optax", "blackjax", "diffrax")
# Each has threads of its own.
MAX_CPU_DEVICES = 256


@cache
def versions() -> dict[str, str]:
    return {name: version(name) for name in LIBRARIES}


@cache
def environment() -> dict[str, str]:
    """The versions of Python and of the packages that wgfbench requires."""
    required = [re.split(r"[^\w.-]", line)[0] for line in requires("wgfbench") or [] if "extra ==" not in line]
    return {"python": platform.python_version()} | {name: version(name) for name in sorted({*required, *LIBRARIES})}


def system() -> str:
    return f"{platform.system()} {platform.machine()}"


@cache
def device() -> str:
    return jax.default_backend()


def provide_devices(count: int) -> None:
    """Have JAX present the CPU as at least `count` devices. Once JAX has computed anything, this does nothing."""
    if max(1, jax.config.jax_num_cpu_devices) < count <= MAX_CPU_DEVICES:
        with suppress(RuntimeError):  # a run that then lacks devices says so
            jax.config.update("jax_num_cpu_devices", count)


@cache
def processor() -> str:
    info = Path("/proc/cpuinfo")
    pattern = r"cpu family\s*: (.*)\nmodel\s*: (.*)\nmodel name\s*: (.*)"
    found = re.search(pattern, info.read_text()) if info.exists() else None
    # A virtual machine may give every generation one name.
    return f"{found[3]} (family {found[1]}, model {found[2]})" if found else platform.processor() or platform.machine()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def hardware() -> str:
    return f"{processor()}, {cores()} cores" + ("" if device() == "cpu" else f", {jax.devices()[0].device_kind}")
