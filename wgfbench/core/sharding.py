"""How the cloud is split among devices, for the few operations that XLA cannot split well by itself."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jax.sharding import Mesh
from jaxtyping import Array

AXIS = "particles"


class Split(NamedTuple):
    """Each device of the mesh holds `share` consecutive rows of the cloud. Padding makes up the last ones."""

    mesh: Mesh
    n_rows: int

    @property
    def share(self) -> int:
        return -(-self.n_rows // self.mesh.size)

    def padded(self, array: Array, axis: int = 0) -> Array:
        """With zeros, to a length that the devices can share equally."""
        missing = -array.shape[axis] % self.mesh.size
        return jnp.pad(array, [(0, missing if i == axis else 0) for i in range(array.ndim)]) if missing else array


# `with splitting(split):` while a step is traced. JAX keys its caches on the value, as it would not on a global's.
splitting = jax.make_user_context(None)


def split_of(*lengths: int) -> Split | None:
    """The split in force, if an axis of one of these lengths may run over the cloud.

    An axis that has that length by chance is split too, which costs time and changes no result.
    """
    split = splitting.value
    return split if split is not None and split.n_rows in lengths else None


def tall_qr(x: Array) -> tuple[Array, Array]:
    """The reduced QR factors. Of a split cloud, each device factors its rows, and all factor the stack of their R."""
    split = split_of(len(x))
    if split is None:
        return jnp.linalg.qr(x)

    @jax.shard_map(mesh=split.mesh, in_specs=jax.P(AXIS), out_specs=(jax.P(AXIS), jax.P()), check_vma=False)
    def factors(rows: Array) -> tuple[Array, Array]:
        own_q, own_r = jnp.linalg.qr(rows)
        q, r = jnp.linalg.qr(jax.lax.all_gather(own_r, AXIS, tiled=True))
        return own_q @ q.reshape(split.mesh.size, len(own_r), -1)[jax.lax.axis_index(AXIS)], r

    q, r = factors(split.padded(x))
    return q[: len(x)], r
