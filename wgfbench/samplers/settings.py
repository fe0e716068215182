"""Checks that several samplers make, on their settings and on the cloud that they are given."""

from typing import Any

from wgfbench.errors import InputError, positive
from wgfbench.targets.base import Target


def flag(name: str, value: Any) -> bool:
    if not isinstance(value, bool):
        raise InputError(f"{name} must be true or false, not {value!r}.")
    return value


def fraction(name: str, value: Any) -> float:
    if positive(name, value) >= 1:
        raise InputError(f"{name} must lie between 0 and 1, not {value!r}.")
    return float(value)


def too_few(n_particles: int, least: int, purpose: str) -> str | None:
    return f"needs at least {least} particles {purpose}" if n_particles < least else None


def flat_start(target: Target) -> str | None:
    return None if target.start.sd.all() else "needs a start with spread in every coordinate (start.sd > 0)"
