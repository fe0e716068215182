"""Sums over all pairs of points, in blocks, so that memory grows linearly in the number of points."""

from collections.abc import Callable, Sequence
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array

from wgfbench.core.arrays import Particles, Scalar
from wgfbench.core.sharding import AXIS, Split, split_of
from wgfbench.kernels.distances import distance_factors

type Terms = Callable[[Array], Sequence[Array]]
type Matrices = Callable[[Array, Array], Sequence[Array]]

# Up to this many pairs form one matrix; beyond, square blocks that stay in a core's cache.
DENSE_PAIRS = 1024**2
BLOCK = 512


def pair_sums(
    terms: Terms,
    values: Sequence[Array],
    x: Particles,
    y: Particles | None = None,
    bandwidth: Scalar = 1.0,
    exact: bool = False,
) -> list[Array]:
    """For each t, the (n, k_t) array Σ_j terms(s_ij)[t] · values[t][j], with s_ij = |x_i − y_j|²/bandwidth.

    `terms` acts elementwise, and `values[t]` has shape (len(y), k_t). Without `y`, the pairs are those of
    `x` with itself, the diagonal included, and each block serves its mirror image too. With `exact`, distances
    come from differences: slower than a matrix product, but a far point costs the others no digits.
    """
    others = x if y is None else y
    left, right = (x, others) if exact else _factors(x, others, bandwidth)

    def matrices(rows: Array, columns: Array) -> Sequence[Array]:
        if exact:
            return terms(jnp.sum((rows[:, :, None] - columns[None]) ** 2, axis=1) / bandwidth)
        return terms(jnp.maximum(rows @ columns, 0))

    # XLA leaves a product with a single column to a plain loop, which is slower than its library is with two.
    wide = [jnp.pad(v, ((0, 0), (0, max(2 - v.shape[1], 0)))) for v in values]
    if split := split_of(len(x), len(others)):
        sums = _round_the_ring(split, matrices, left, right, wide, symmetric=y is None)
    else:
        sums = _sums(matrices, left, right, wide, symmetric=y is None)
    return [total[:, : v.shape[1]] for total, v in zip(sums, values, strict=True)]


def _round_the_ring(
    split: Split, matrices: Matrices, left: Array, right: Array, values: Sequence[Array], symmetric: bool
) -> list[Array]:
    """Each device keeps its share of the rows, and the shares of the columns pass from one device to the next."""
    count = split.mesh.size
    onward = [(device, (device + 1) % count) for device in range(count)]

    @jax.shard_map(mesh=split.mesh, in_specs=jax.P(AXIS), out_specs=jax.P(AXIS), check_vma=False)
    def own_rows(left: Array, right: Array, values: list[Array]) -> list[Array]:
        def visit(state: tuple[list[Array], Any], _: None) -> tuple[Any, None]:
            right, values = visitors = jax.lax.ppermute(state[1], AXIS, onward)
            return (jax.tree.map(jnp.add, state[0], _sums(matrices, left, right, values, False)), visitors), None

        at_home = _sums(matrices, left, right, values, symmetric)
        return jax.lax.scan(visit, (at_home, (right, values)), length=count - 1)[0][0]

    return [total[: len(left)] for total in own_rows(*jax.tree.map(split.padded, (left, right, list(values))))]


def _sums(matrices: Matrices, left: Array, right: Array, values: Sequence[Array], symmetric: bool) -> list[Array]:
    """Matrices have a column for each point of `left`: a product is twice as fast if its result's rows are long."""
    n = len(left)
    if len(left) * len(right) <= DENSE_PAIRS:
        # Padded values are zero, so padded points add nothing.
        left, right, *values = (_blocks(a, len(a))[0] for a in (left, right, *values))
        return [(v.T @ k)[:, :n].T for k, v in zip(matrices(right, left.T), values, strict=True)]

    left, right = _blocks(left, BLOCK).mT, _blocks(right, BLOCK)
    values = [_blocks(v, BLOCK) for v in values]
    pairs = np.triu_indices(len(left)) if symmetric else np.indices((len(left), len(right))).reshape(2, -1)

    @jax.checkpoint
    def products(i: Array, j: Array) -> tuple[list[Array], list[Array]]:
        both = list(zip(matrices(right[j], left[i]), values, strict=True))
        direct = [v[j].T @ k for k, v in both]
        if not symmetric:
            return direct, []
        return direct, jax.lax.cond(
            i == j, lambda: [jnp.zeros_like(part.T) for part in direct], lambda: [k @ v[i] for k, v in both]
        )

    def add(sums: tuple[list[Array], list[Array]], pair: Array) -> tuple[Any, None]:
        direct, mirrored = products(*pair)
        return (
            [total.at[pair[0]].add(part) for total, part in zip(sums[0], direct, strict=True)],
            [total.at[pair[1]].add(part) for total, part in zip(sums[1], mirrored, strict=True)],
        ), None

    zeros = [jnp.zeros((len(left), v.shape[2], left.shape[2]), left.dtype) for v in values]
    start = (zeros, [z.mT for z in zeros] if symmetric else [])
    (direct, mirrored), _ = jax.lax.scan(add, start, jnp.asarray(np.transpose(pairs), jnp.int32))
    if symmetric:
        direct = [a + b.mT for a, b in zip(direct, mirrored, strict=True)]
    return [total.mT.reshape(-1, total.shape[1])[:n] for total in direct]


def _factors(x: Array, y: Array, bandwidth: Scalar) -> tuple[Array, Array]:
    """Two matrices whose product is the scaled squared distances. Centring keeps the digits."""
    centre = jax.lax.stop_gradient(y.mean(0))
    left, right = distance_factors(x - centre, y - centre)
    return left, right / bandwidth


def _blocks(a: Array, most: int) -> Array:
    """The rows in equal blocks of about `most` or fewer, padded with zeros to whole vectors."""
    count = -(-len(a) // most)
    rows = -(-len(a) // (16 * count)) * 16
    return jnp.pad(a, ((0, count * rows - len(a)), (0, 0))).reshape(count, rows, a.shape[1])
