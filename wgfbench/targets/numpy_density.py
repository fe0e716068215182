"""A density that JAX cannot trace, such as one in SciPy, PyTorch or Stan, called back from compiled code."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NoReturn

import equinox as eqx
import jax
import jax.numpy as jnp
import numpy as np
from jax.extend import core
from jax.interpreters import ad, batching, mlir
from jaxtyping import Array

from wgfbench.core.arrays import Particles, PerParticle
from wgfbench.core.errors import InputError, Unsupported
from wgfbench.core.streams import stream
from wgfbench.core.tensors import as_numpy
from wgfbench.targets.bounds import Bounds
from wgfbench.targets.log_density import OwnDensity

type Function = Callable[[np.ndarray], tuple[Any, Any]]
# From the samplers' coordinates (n, d) to the log density and its gradient, side by side: (n, 1 + d).
type OnHost = Callable[[np.ndarray], np.ndarray]

# The step of a central difference, relative to 1 + |x|: the cube root of float64's rounding.
DIFFERENCE_STEP = 6e-6
# A step over which the log density bends by more than this is over 1% of the density's width, and is shortened.
MAX_BEND, SHORTENING, MAX_DIFFERENCES = 1e-4, 30, 5
# References and metrics work in several threads, and few models can bear that.
_one_at_a_time = threading.RLock()


class NumpyDensity(OwnDensity):
    """`fn` maps float64 points (n, d) to their log densities (n,), up to a constant, and their scores (n, d).

    Second derivatives, which the pilot run and a few samplers take, are differences of the score.
    """

    fn: Function = eqx.field(static=True)
    _on_host: OnHost = eqx.field(static=True)

    def __init__(
        self, fn: Function, dim: int, names: Sequence[str] | None = None, bounds: Any = None, **common: Any
    ) -> None:
        super().__init__(dim, names, bounds, **common)
        self.fn, self._on_host = fn, partial(_side_by_side, fn, self._bounds)
        # Here, an error has its own traceback. With more points than dimensions, a transposed score shows.
        _evaluated(fn, self.constrain(self.start.draw(stream("start"), self.dim + 1 if self.dim < 4 else 3)))

    def own_log_density(self, x: Particles) -> PerParticle:
        return _log_density(self._on_host, x)

    def notes(self) -> list[str]:
        return ["The density is called through Python, which adds to the seconds of every step."]


def _evaluated(fn: Function, x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    with _one_at_a_time, np.errstate(all="ignore"):
        result = fn(x.copy())
    if not (isinstance(result, tuple | list) and len(result) == 2):
        raise InputError("The function of a NumpyDensity must return a pair: the log densities, and their gradients.")
    values, score = (as_numpy(part).astype(np.float64) for part in result)
    # SciPy drops the axes of length 1.
    if (np.squeeze(values).shape, np.squeeze(score).shape) != (np.squeeze(x[:, 0]).shape, np.squeeze(x).shape):
        raise InputError(
            f"For points of shape {x.shape}, the function of a NumpyDensity must return shapes {x.shape[:1]} and "
            f"{x.shape}, but returned {values.shape} and {score.shape}."
        )
    return values.reshape(len(x)), score.reshape(x.shape)


def _side_by_side(fn: Function, bounds: Bounds | None, z: np.ndarray) -> np.ndarray:
    """The log density and then its gradient in z. A point that is not finite never reaches the user's function.

    Bounds are applied here, so that neither float32's rounding nor a difference's step carries a point across one.
    """
    x = z if bounds is None else bounds.constrain(z)
    both, usable = np.full((len(x), 1 + x.shape[1]), np.nan), (np.isfinite(x) & np.isfinite(z)).all(axis=1)
    if usable.any():
        both[usable] = np.column_stack(_evaluated(fn, x[usable]))
    if bounds is not None:
        both[:, 1:] *= np.exp(bounds.log_slopes(z))
    return both


def _score_difference(fn: OnHost, x: np.ndarray, direction: np.ndarray) -> np.ndarray:
    length = np.max(np.abs(direction) / (1 + np.abs(x)), axis=1, keepdims=True)
    step = DIFFERENCE_STEP / np.where(length > 0, length, 1)
    product, pending = np.empty_like(x), np.arange(len(x))
    for _ in range(MAX_DIFFERENCES):
        move = step[pending] * direction[pending]
        change = (fn(x[pending] + move) - fn(x[pending] - move))[:, 1:] / 2
        product[pending] = change / step[pending]
        pending = pending[np.abs(change * move).sum(axis=1) > MAX_BEND]
        if not len(pending):
            break
        step[pending] /= SHORTENING
    return product


def _called_back(function: Callable[..., np.ndarray], width: int, *points: Array) -> Array:
    """`function` maps arrays of shape (n, d) to one of shape (n, width).

    Numbers cross as their bits: a callback may run in a thread that has not enabled float64, and would round them.
    """
    dtype, shape = points[0].dtype, (*points[0].shape[:-1], width)

    def on_host(*bits: Any) -> np.ndarray:
        arrays = [np.ascontiguousarray(part).view(dtype)[..., 0].astype(np.float64) for part in bits]
        with np.errstate(all="ignore"):
            result = function(*(array.reshape(-1, array.shape[-1]) for array in arrays)).astype(dtype, order="C")
        return result.reshape(*arrays[0].shape[:-1], width, 1).view(np.uint16)

    bits = [jax.lax.bitcast_convert_type(part, np.uint16) for part in points]
    result = jax.ShapeDtypeStruct((*shape, dtype.itemsize // 2), np.uint16)
    return jax.lax.bitcast_convert_type(jax.pure_callback(on_host, result, *bits, vmap_method="broadcast_all"), dtype)


@partial(jax.custom_jvp, nondiff_argnums=(0,))
def _log_density(fn: OnHost, x: Particles) -> PerParticle:
    return _density_and_score(fn, x)[0]


@_log_density.defjvp
def _(fn: OnHost, primals: tuple[Array], tangents: tuple[Array]) -> tuple[Array, Array]:
    values, score = _density_and_score(fn, *primals)
    return values, jnp.sum(score * tangents[0], axis=-1)


@partial(jax.custom_jvp, nondiff_argnums=(0,))
def _density_and_score(fn: OnHost, x: Particles) -> tuple[PerParticle, Particles]:
    both = _called_back(fn, 1 + x.shape[-1], jnp.asarray(x))
    return both[..., 0], both[..., 1:]


@_density_and_score.defjvp
def _(fn: OnHost, primals: tuple[Array], tangents: tuple[Array]) -> tuple[Any, Any]:
    (x,), (direction,) = primals, tangents
    values, score = _density_and_score(fn, x)
    return (values, score), (jnp.sum(score * direction, axis=-1), _hessian_times.bind(x, direction, fn=fn))


# A primitive, since JAX cannot know that a callback is linear in the direction, and is its own transpose.
_hessian_times = core.Primitive("wgfbench_hessian_times")


def _hessian_called_back(x: Array, direction: Array, fn: OnHost) -> Array:
    return _called_back(partial(_score_difference, fn), x.shape[-1], jnp.asarray(x), jnp.asarray(direction))


def _batched(axis: Any, operands: Sequence[Array], dims: Sequence[int | None], fn: OnHost) -> tuple[Array, int]:
    batches = [batching.bdim_at_front(operand, dim, axis.size) for operand, dim in zip(operands, dims, strict=True)]
    return _hessian_times.bind(*batches, fn=fn), 0


def _transposed(cotangent: Any, x: Array, _: Any, fn: OnHost) -> list[Array | None]:
    return [None, _hessian_times.bind(x, ad.instantiate_zeros(cotangent), fn=fn)]


def _no_third_derivative(*_: Any, fn: OnHost) -> NoReturn:
    raise Unsupported("needs third derivatives, which a NumpyDensity lacks")


_hessian_times.def_impl(_hessian_called_back)
_hessian_times.def_abstract_eval(lambda x, direction, fn: direction)
mlir.register_lowering(_hessian_times, mlir.lower_fun(_hessian_called_back, multiple_results=False))
batching.fancy_primitive_batchers[_hessian_times] = _batched
ad.primitive_transposes[_hessian_times] = _transposed
ad.defjvp(_hessian_times, _no_third_derivative, lambda tangent, x, _, fn: _hessian_times.bind(x, tangent, fn=fn))
