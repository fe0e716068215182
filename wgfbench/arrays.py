"""Array types, and the one place where precision and compiler options are set."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

import jax
from jaxtyping import Array, Float, PRNGKeyArray

Particles: TypeAlias = Float[Array, "n d"]
PerParticle: TypeAlias = Float[Array, " n"]
Scalar: TypeAlias = Float[Array, ""] | float
Key: TypeAlias = PRNGKeyArray


@contextmanager
def precision(name: str) -> Iterator[None]:
    """Compute in "float32" or "float64" inside the block, and leave JAX as it was afterwards.

    A GPU multiplies float32 matrices at reduced precision unless told not to, which distances cannot bear.
    """
    with jax.enable_x64(name == "float64"), jax.default_matmul_precision("highest"):
        yield


def compiled(function: Callable[..., Any], **options: Any) -> Any:
    """`jax.jit` for an outermost program. XLA leaves half of an AVX-512 register idle unless asked."""
    return jax.jit(function, compiler_options={"xla_cpu_prefer_vector_width": 512}, **options)
