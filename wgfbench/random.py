"""Fast versions of the JAX draws that sit in every sampler's loop.

`fold_in`, `split`, `uniform` and `normal` give what their namesakes in `jax.random` give, the last two to
half a step of the uniform grid. JAX runs Threefry as a loop on a CPU; unrolled, it fuses and vectorises.
"""

import math
from collections.abc import Callable

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array

from wgfbench.core.arrays import Key
from wgfbench.core.sharding import AXIS, split_of

_ROTATIONS = ((13, 15, 26, 6), (17, 29, 16, 24))
# Giles's single-precision polynomials for erfinv, which XLA uses too: (centre, tail), highest power first.
_ERFINV = (
    (2.81022636e-08, -0.000200214257),
    (3.43273939e-07, 0.000100950558),
    (-3.5233877e-06, 0.00134934322),
    (-4.39150654e-06, -0.00367342844),
    (0.00021858087, 0.00573950773),
    (-0.00125372503, -0.0076224613),
    (-0.00417768164, 0.00943887047),
    (0.246640727, 1.00167406),
    (1.50140941, 2.83297682),
)


def _threefry(key: Key, counter: Array) -> tuple[Array, Array]:
    words = jax.random.key_data(key)
    schedule = (words[0], words[1], words[0] ^ words[1] ^ np.uint32(0x1BD11BDA))
    a, b = schedule[0], counter + schedule[1]
    for group in range(1, 6):
        for bits in _ROTATIONS[(group - 1) % 2]:
            a = a + b
            b = ((b << bits) | (b >> (32 - bits))) ^ a
        a, b = a + schedule[group % 3], b + schedule[(group + 1) % 3] + np.uint32(group)
    return a, b


@jax.jit
def fold_in(key: Key, data: Array | int) -> Key:
    counter = jnp.asarray(data).astype(jnp.uint32)
    return jax.random.wrap_key_data(jnp.stack(_threefry(key, counter)), impl="threefry2x32")


def split(key: Key, count: int = 2) -> list[Key]:
    return [fold_in(key, index) for index in range(count)]


def uniform(key: Key, shape: tuple[int, ...]) -> Array:
    """Uniforms on the open interval (0, 1), in the working precision."""
    return (1 + _draw(key, shape, _unchanged)) / 2


def normal(key: Key, shape: tuple[int, ...]) -> Array:
    """Standard normals in the working precision, by inverting the distribution function."""
    return _draw(key, shape, _normal_quantile)


@jax.jit(static_argnums=(1, 2))
def _draw(key: Key, shape: tuple[int, ...], transform: Callable[[Array], Array]) -> Array:
    """`transform` of uniforms on (−1, 1). Each device draws its own rows of a cloud, and gets the same numbers."""
    split = split_of(*shape[:1])
    if split is None:
        return _stretch(key, 0, shape, transform)
    own = (split.share, *shape[1:])

    @jax.shard_map(mesh=split.mesh, in_specs=jax.P(), out_specs=jax.P(AXIS), check_vma=False)
    def rows(key: Key) -> Array:
        return _stretch(key, jax.lax.axis_index(AXIS).astype(jnp.uint32) * np.uint32(math.prod(own)), own, transform)

    return rows(key)[: shape[0]]


def _stretch(key: Key, first: Array | int, shape: tuple[int, ...], transform: Callable[[Array], Array]) -> Array:
    """The key's numbers from the `first` on, as a kernel of its own."""
    size = math.prod(shape)
    # XLA splits a kernel between threads, and vectorises it only if the pieces are whole vectors.
    padded = -(-size // 64) * 64
    real = jnp.result_type(float)

    def make() -> Array:
        a, b = _threefry(key, first + jax.lax.iota(jnp.uint32, padded))
        bits = a ^ b if real == jnp.float32 else (a.astype(jnp.uint64) << 32) | b.astype(jnp.uint64)
        return transform(centred_uniform(bits))

    # The branch is always taken. XLA cannot fuse across it, so neither the key's derivation nor the
    # shape of the consumer gets into the kernel. A condition on the key would lose its branch under `vmap`.
    always = jax.lax.optimization_barrier(True)
    return jax.lax.cond(always, make, lambda: jnp.zeros(padded, real))[:size].reshape(shape)


def centred_uniform(bits: Array) -> Array:
    """Random words as the midpoints of a grid on (−1, 1). In integers, so no rounding can reach an end."""
    width = 8 * bits.dtype.itemsize
    digits = jnp.finfo(f"float{width}").nmant
    odd = ((bits >> (width - digits - 1)) | 1).astype(f"int{width}") - (1 << digits)
    return odd.astype(f"float{width}") * 2.0**-digits


def _unchanged(u: Array) -> Array:
    return u


def _normal_quantile(u: Array) -> Array:
    """√2 erfinv(u). In float32 it is spelt out with `log`, which vectorises where XLA's `log1p` does not."""
    if u.dtype != jnp.float32:
        return math.sqrt(2) * jax.lax.erf_inv(u)
    w = -jnp.log((1 - u) * (1 + u))
    central = w < 5
    w = jnp.where(central, w - 2.5, jnp.sqrt(w) - 3)
    ratio = jnp.zeros_like(w)
    for centre, tail in _ERFINV:
        ratio = ratio * w + jnp.where(central, centre, tail)
    return math.sqrt(2) * ratio * u
