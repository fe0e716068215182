"""Where a run's arrays lie: on one device, or with their rows shared among several."""

from collections.abc import Sequence
from typing import Any

import equinox as eqx
import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding, PartitionSpec

from wgfbench.core import machine
from wgfbench.core.errors import InputError
from wgfbench.core.groups import grouped
from wgfbench.core.sharding import AXIS, Split


class Rows(eqx.Module):
    """An array with an axis over the cloud. A program's arguments must split evenly, so that axis is padded."""

    array: Any
    axis: int = eqx.field(static=True)
    length: int = eqx.field(static=True)

    def trimmed(self) -> Any:
        return self.array[(*[slice(None)] * self.axis, slice(self.length))]


class OneDevice:
    split: Split | None = None

    def put(self, tree: Any) -> Any:
        """Whole, on every device."""
        return jax.device_put(tree)

    def put_rows(self, x: np.ndarray) -> Any:
        return jax.device_put(x)

    def packed(self, tree: Any, axis: int | None = None) -> Any:
        """Inside a program: its arrays as they are held between steps. `axis` is the cloud's, if it is known."""
        return tree

    def unpacked(self, tree: Any) -> Any:
        return tree

    def fetched(self, tree: Any) -> Any:
        """This process's part of packed arrays, on the host."""
        return jax.tree.map(np.asarray, tree)

    def joined(self, parts: Sequence[Any]) -> Any:
        """The whole, from what each process has fetched."""
        return parts[0]


class Sharded(OneDevice):
    """Every array of the state with an axis as long as the cloud is split along it. XLA splits the work to match."""

    split: Split

    def __init__(self, count: int, n_rows: int) -> None:
        self.split = Split(Mesh(_devices(count), (AXIS,)), n_rows)

    def put(self, tree: Any) -> Any:
        return jax.tree.map(lambda leaf: self._put(leaf, None), tree)

    def put_rows(self, x: np.ndarray) -> Rows:
        padding = self.split.share * self.split.mesh.size - len(x)
        return Rows(self._put(np.pad(x, ((0, padding), (0, 0))), 0), 0, len(x))

    def packed(self, tree: Any, axis: int | None = None) -> Any:
        def pack(leaf: Any) -> Any:
            shape, n_rows = np.shape(leaf), self.split.n_rows
            if n_rows not in shape:
                return jax.lax.with_sharding_constraint(leaf, self._sharding(None))
            along = shape.index(n_rows) if axis is None else axis
            padded = self.split.padded(leaf, along)
            return Rows(jax.lax.with_sharding_constraint(padded, self._sharding(along)), along, n_rows)

        return jax.tree.map(pack, tree)

    def unpacked(self, tree: Any) -> Any:
        return jax.tree.map(lambda leaf: leaf.trimmed() if _is_rows(leaf) else leaf, tree, is_leaf=_is_rows)

    def fetched(self, tree: Any) -> Any:
        def fetch(leaf: Any) -> Any:
            if not _is_rows(leaf):
                return np.asarray(leaf.addressable_data(0))
            shards = sorted(leaf.array.addressable_shards, key=lambda shard: shard.index[leaf.axis].start)
            return Rows(np.concatenate([np.asarray(shard.data) for shard in shards], leaf.axis), leaf.axis, leaf.length)

        return jax.tree.map(fetch, tree, is_leaf=_is_rows)

    def joined(self, parts: Sequence[Any]) -> Any:
        def join(first: Any, *others: Any) -> Any:
            if not _is_rows(first):
                return first
            whole = np.concatenate([rows.array for rows in (first, *others)], first.axis)
            return Rows(whole, first.axis, first.length).trimmed()

        return jax.tree.map(join, *parts, is_leaf=_is_rows)

    def _sharding(self, axis: int | None) -> NamedSharding:
        return NamedSharding(self.split.mesh, PartitionSpec() if axis is None else PartitionSpec(*[None] * axis, AXIS))

    def _put(self, array: np.ndarray, axis: int | None) -> jax.Array:
        """Unlike `device_put`, it sends nothing between processes."""
        array = np.asarray(array, jax.dtypes.canonicalize_dtype(array.dtype))
        return jax.make_array_from_callback(array.shape, self._sharding(axis), lambda index: array[index])


def placement(devices: int, n_rows: int) -> OneDevice:
    return OneDevice() if devices == 1 else Sharded(devices, n_rows)


def _is_rows(node: Any) -> bool:
    return isinstance(node, Rows)


def _devices(count: int) -> list[Any]:
    """As many from each process, in the order of the processes."""
    by_process = grouped(jax.devices(), lambda device: device.process_index)
    chosen = [device for index in sorted(by_process) for device in by_process[index][: count // len(by_process)]]
    if len(chosen) < count:
        on_cpu = f"To split a CPU, set the environment variable JAX_NUM_CPU_DEVICES={count} before Python starts."
        advice = on_cpu if machine.device() == "cpu" else "Lower `devices`, or ask the launcher for more."
        raise InputError(f"devices={count}, but JAX sees {jax.device_count()} of kind {machine.device()}. {advice}")
    return chosen
