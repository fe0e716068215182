"""Closed forms for Gaussians. Where there is a `target`, it is π and the flow is that of KL(·‖π)."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array

from wgfbench.core.errors import InputError, numbers, positive, whole
from wgfbench.core.target import per_coordinate


class Normal:
    """N(mean, cov). `cov` is a variance, a list of them or a matrix, and may be singular or 0."""

    def __init__(self, mean: Any, cov: Any) -> None:
        cov = numbers("cov", cov)
        dim = (*numbers("mean", mean).shape, *cov.shape, 1)[0]
        self.mean = per_coordinate("mean", mean, dim)
        self.cov = np.diag(per_coordinate("cov", cov, dim)) if cov.ndim < 2 else cov
        if self.cov.shape != (dim, dim) or np.abs(self.cov - self.cov.T).max() > 1e-6 * np.abs(cov).max():
            raise InputError(f"cov must be a symmetric {dim}×{dim} matrix.")
        variances, self.axes = np.linalg.eigh(self.cov)
        if variances[0] < -1e-12 * variances[-1]:
            raise InputError(f"cov must have no negative eigenvalue, but has {variances[0]:.3g}.")
        self.variances = np.maximum(variances, 0)
        # Rounding leaves a singular matrix tiny eigenvalues. The correlations tell those from small scales.
        if variances[0] < 1e-12 * variances[-1]:
            sd = np.sqrt(np.where(np.diag(self.cov) > 0, np.diag(self.cov), 1))
            self.variances[: dim - np.linalg.matrix_rank(self.cov / np.outer(sd, sd), hermitian=True)] = 0

    def log_density(self, x: Any) -> Array:
        """At points of shape (n, dim)."""
        _check(self, self, regular=True)
        if np.shape(x)[1:] != self.mean.shape:
            raise InputError(f"This Gaussian needs points of shape (n, {len(self.mean)}), not {np.shape(x)}.")
        constant = float(np.log(2 * np.pi * self.variances).sum())
        # Copies, because JAX remembers the precision in which it last saw a NumPy array.
        return _log_density(jnp.asarray(x), self.mean.copy(), self.axes.copy(), 1 / self.variances, constant)

    def with_variances(self, values: np.ndarray) -> np.ndarray:
        """The matrix with the covariance's axes and these eigenvalues."""
        return self.axes * values[None] @ self.axes.T


@jax.jit
def _log_density(x: Array, mean: Array, axes: Array, precisions: Array, constant: float) -> Array:
    """As one program, since JAX would compile each operation anew for each size of grid."""
    return -(((x - mean[None]) @ axes) ** 2 @ precisions + constant) / 2


def flow(start: Normal, target: Normal, t: float) -> Normal:
    """μ_t: the law of the Ornstein-Uhlenbeck process."""
    _check(start, target, regular=True)
    if np.ndim(t) or numbers("t", t) < 0:
        raise InputError(f"t must be one number, not negative, but is {t!r}.")
    return _affine(start, target, *relaxation(target.variances, t))


def relaxation(variances: np.ndarray, t: float) -> tuple[np.ndarray, np.ndarray]:
    """Along each of the target's axes: the share of a point's offset that is left at t, and the variance added."""
    return np.exp(-t / variances), -variances * np.expm1(-2 * t / variances)


def ula(start: Normal, target: Normal, step_size: float, steps: int) -> Normal:
    """The exact law after `steps` steps of x + h·score + √(2h)·z."""
    _check(start, target, regular=True)
    h, steps, s = positive("step_size", step_size), whole("steps", steps, low=0), target.variances
    if h >= 2 * s[0]:
        raise InputError(f"ULA is unstable at step_size = {h:g}. It must be below 2·(least variance) = {2 * s[0]:g}.")
    decay = (1 - h / s) ** steps
    return _affine(start, target, decay, s * (1 - decay**2) / (1 - h / (2 * s)))


def w2(p: Normal, q: Normal) -> float:
    """Bures's distance, as the gap between aligned square roots: the trace formula loses half the digits."""
    _check(p, q)
    a, b = (normal.with_variances(np.sqrt(normal.variances)) for normal in (p, q))
    left, _, right = np.linalg.svd(b @ a)
    return float(np.sqrt(np.sum((p.mean - q.mean) ** 2) + np.sum((a - b @ left @ right) ** 2)))


def kl(p: Normal, target: Normal) -> float:
    _check(p, target, regular=True)
    if p.variances[0] == 0:
        return np.inf
    whiten = target.with_variances(target.variances**-0.5)
    ratios = np.linalg.svd(whiten @ p.with_variances(np.sqrt(p.variances)), compute_uv=False) ** 2
    return float(np.sum((whiten @ (p.mean - target.mean)) ** 2) + np.sum(ratios - 1 - np.log(ratios))) / 2


def fisher(p: Normal, target: Normal) -> float:
    """The relative Fisher information ∫|∇ log(p/π)|² dp."""
    _check(p, target, regular=True)
    if p.variances[0] == 0:
        return np.inf
    precision = target.with_variances(1 / target.variances)
    spread = precision @ p.with_variances(p.variances**0.5) - p.with_variances(p.variances**-0.5)
    return float(np.sum((precision @ (p.mean - target.mean)) ** 2) + np.sum(spread**2))


def _affine(start: Normal, target: Normal, decay: np.ndarray, noise: np.ndarray) -> Normal:
    """Shrink towards the target's mean by `decay` along its axes, and add variance `noise`."""
    shrink = target.with_variances(decay)
    cov = shrink @ start.cov @ shrink + target.with_variances(noise)
    return Normal(target.mean + shrink @ (start.mean - target.mean), cov)


def _check(p: Any, q: Any, regular: bool = False) -> None:
    if not (isinstance(p, Normal) and isinstance(q, Normal)):
        raise InputError("Give Gaussians as Normal(mean, cov), as in Normal(target.mean, target.cov).")
    if len(p.mean) != len(q.mean):
        raise InputError(f"The Gaussians have {len(p.mean)} and {len(q.mean)} dimensions, which must be equal.")
    if regular and q.variances[0] == 0:
        raise InputError("A Gaussian with a singular covariance has no density. Give it positive variances.")
