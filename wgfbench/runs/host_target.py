"""The target as a sampler outside JAX sees it: compiled functions of any library's arrays, with each call counted."""

import time
from collections.abc import Callable
from typing import Any, NoReturn

import jax
import numpy as np

from wgfbench.core.errors import InputError, Unsupported
from wgfbench.core.streams import draw_key, stream
from wgfbench.core.target import FEATURES, Target
from wgfbench.core.tensors import as_numpy, is_tensor
from wgfbench.runs.loop import Spent


class CountedTarget:
    """`compiled` gives a method of the target by its name. Points have shape (…, dim)."""

    def __init__(self, target: Target, compiled: Callable[[str], Callable[..., Any]], seed: int) -> None:
        self.target, self.compiled, self.keys = target, compiled, stream("drift", seed)
        self.grad_evals = self.density_evals = self.failed_solves = 0.0
        self.has_density = "density" in target.features
        self.compile_seconds = 0.0
        self._ready: set[tuple[str, int]] = set()

    @property
    def spent(self) -> Spent:
        """No one can count the kernel sums in another library."""
        return Spent(self.grad_evals, self.density_evals, self.failed_solves, kernel_evals=np.nan)

    def drift(self, x: Any) -> Any:
        points = self._points(x)
        self.grad_evals += len(points)
        return _like_points(x, self._call("drift", points, draw_key(self.keys)))

    def log_density(self, x: Any) -> Any:
        if _link(x) is not None:  # it is about to be differentiated
            return self.density_and_score(x)[0]
        points = self._points(x, needs_density=True)
        self.density_evals += len(points)
        return self._like_values(x, self._call("log_density", points))

    def density_and_score(self, x: Any) -> tuple[Any, Any]:
        points = self._points(x, needs_density=True)
        self.grad_evals += len(points)
        values, score = self._call("density_and_score", points)
        values = self._like_values(x, values)
        if (link := _link(x)) is not None:
            slope = x.new_tensor(np.where(np.isfinite(score), score, 0)).reshape(x.shape)
            values = values + (link * slope).sum(-1)
        return values, _like_points(x, score)

    def _call(self, name: str, points: np.ndarray, *key: Any) -> Any:
        """Each number of points is compiled anew, in a first call that is not the sampler's to pay for."""
        if (name, len(points)) not in self._ready:
            began = time.perf_counter()
            self.compiled(name)(points, *key)
            self.compile_seconds += time.perf_counter() - began
            self._ready.add((name, len(points)))
        return self.compiled(name)(points, *key)

    def _points(self, x: Any, needs_density: bool = False) -> np.ndarray:
        if needs_density and not self.has_density:
            raise Unsupported(f"needs {FEATURES['density'][1]}, which this target lacks")
        if isinstance(x, jax.core.Tracer):
            raise InputError(
                "A loop in Python must call the target outside jax.jit, grad and vmap, so that each call is counted. "
                "To compile the whole step, write a wgfbench.samplers.Sampler."
            )
        points = as_numpy(x).astype(np.float64)
        if points.shape[-1:] != (self.target.dim,):
            raise InputError(f"The target takes points of shape (n, {self.target.dim}), not {points.shape}.")
        return points.reshape(-1, self.target.dim)

    def _like_values(self, x: Any, values: np.ndarray) -> Any:
        if self.target.solves_can_fail:
            self.failed_solves += int(np.isnan(values).sum())
        values = values.reshape(np.shape(x)[:-1])
        return x.new_tensor(values) if is_tensor(x) else values.copy()


def _link(x: Any) -> Any:
    """Zeros through which PyTorch differentiates with respect to `x`, if it is recording."""
    link = x - x.detach() if is_tensor(x) else None
    return link if link is not None and link.requires_grad else None


def _like_points(x: Any, drift: np.ndarray) -> Any:
    drift = drift.reshape(np.shape(x))
    if not is_tensor(x):
        return drift.copy()
    if (link := _link(x)) is None:
        return x.new_tensor(drift)
    link.register_hook(_refuse_derivative)
    return x.new_tensor(drift) + link


def _refuse_derivative(_: Any) -> NoReturn:
    """As a constant, the drift would give a gradient that lacks a term, without a word."""
    raise InputError("PyTorch cannot differentiate the target's drift. To hold it fixed, pass x.detach().")
