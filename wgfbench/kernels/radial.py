"""Radial kernels, each a function of s = |x − y|²/bandwidth."""

from collections.abc import Callable
from typing import TypeAlias

import jax
import jax.numpy as jnp
from jaxtyping import Array

Kernel: TypeAlias = Callable[[Array], Array]


def rbf(s: Array) -> Array:
    return jnp.exp(-s)


def imq(s: Array) -> Array:
    return jax.lax.rsqrt(1 + s)


KERNELS: dict[str, Kernel] = {"rbf": rbf, "imq": imq}


def slope(kernel: Kernel) -> Kernel:
    """The derivative in s."""
    return lambda s: jax.jvp(kernel, (s,), (jnp.ones_like(s),))[1]
