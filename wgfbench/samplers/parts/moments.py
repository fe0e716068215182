"""A cloud's mean and covariance, as a factor."""

import jax.numpy as jnp
from jaxtyping import Array

from wgfbench.core.arrays import Particles
from wgfbench.core.sharding import tall_qr


def standardised(x: Particles) -> tuple[Array, Particles, Array]:
    """The mean m as a row, z and L, with x = m + z Lᵀ and z of mean 0 and covariance I (divisor n > d).

    QR never forms the covariance, which would square the condition number.
    """
    mean = x.mean(0, keepdims=True)
    q, r = tall_qr(x - mean)
    signs = jnp.where(jnp.diag(r) < 0, -1, 1).astype(x.dtype)[None]
    return mean, q * signs * len(x) ** 0.5, r.T * signs / len(x) ** 0.5
