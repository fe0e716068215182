"""A user's own log density as a target, with names and bounds for its coordinates."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import equinox as eqx
import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array

from wgfbench.core.arrays import Particles, PerParticle
from wgfbench.core.errors import InputError
from wgfbench.core.target import Target, as_names
from wgfbench.targets.bounds import Bounds


class OwnDensity(Target):
    """A density in the model's own coordinates. With bounds, samplers move in unbounded ones."""

    labels: tuple[str, ...] | None = eqx.field(static=True)
    _bounds: Bounds | None

    def __init__(self, dim: int, names: Sequence[str] | None, bounds: Any, **common: Any) -> None:
        super().__init__(dim, **common)
        self.labels = as_names(names, self.dim)
        self._bounds = None if bounds is None else Bounds(bounds, self.dim)

    def own_log_density(self, x: Particles) -> PerParticle:
        """At the points for which `x` stands, with no Jacobian."""
        raise NotImplementedError

    @property
    def names(self) -> tuple[str, ...] | None:
        return self.labels

    def log_density(self, x: Particles) -> PerParticle:
        if self._bounds is None:
            return self.own_log_density(x)
        return self.own_log_density(x) + self._bounds.log_slopes(x, jnp).sum(axis=1)

    @np.errstate(all="ignore")
    def constrain(self, x: np.ndarray) -> np.ndarray:
        return x if self._bounds is None else self._bounds.constrain(np.asarray(x, np.float64))

    def unconstrain(self, points: np.ndarray) -> np.ndarray:
        return points if self._bounds is None else self._bounds.unconstrain(points)


class LogDensity(OwnDensity):
    """`fn` maps one point, shape (dim,), to its log density up to a constant. It is written in JAX.

    `bounds` is (low, high), each one number or one for each coordinate.
    """

    fn: Callable[[Array], Array]

    def __init__(
        self,
        fn: Callable[[Array], Array],
        dim: int,
        names: Sequence[str] | None = None,
        bounds: Any = None,
        **common: Any,
    ) -> None:
        super().__init__(dim, names, bounds, **common)
        self.fn = fn
        with traced_density():
            shape = getattr(jax.eval_shape(lambda x: fn(x), jnp.zeros(self.dim)), "shape", None)
        if shape != ():
            raise InputError(
                f"The log density must return one number for a point of shape ({self.dim},), "
                f"but returned shape {shape}. Sum its terms."
            )

    def own_log_density(self, x: Particles) -> PerParticle:
        return jax.vmap(self.fn)(x if self._bounds is None else self._bounds.constrain(x, jnp))


@contextmanager
def traced_density() -> Iterator[None]:
    """Explains the errors of code that is not JAX. Other libraries raise their own kinds, which name the tracer."""
    try:
        yield
    except Exception as error:
        if not (isinstance(error, jax.errors.JAXTypeError | jax.errors.JAXIndexError) or "Tracer" in str(error)):
            raise
        cause = next(iter(str(error).strip().splitlines()), "")
        raise InputError(
            "JAX cannot trace this density. Write it with jax.numpy, and with jnp.where in place of `if`. "
            "For NumPy, SciPy, PyTorch or Stan, use wgfbench.targets.NumpyDensity(fn, dim), "
            f"where fn maps (n, d) points to their log densities and scores.\nThe cause: {cause}"
        ) from error
