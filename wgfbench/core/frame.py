"""Coordinates in which a target looks like a standard normal. Moving in them is having a mass matrix."""

from typing import Any, NamedTuple

import jax.numpy as jnp
from jaxtyping import Array

# Added to both covariances, which it makes invertible. A direction that no draw has explored is left as it is.
RIDGE = 1e-5
# A direction is stretched only if its variance is off by more than this factor: less may be noise.
CUTOFF = 2.0


class Frame(NamedTuple):
    """x = centre + L z, for L = diag(scale) (I + U (diag(stretch) − I) Uᵀ) and orthonormal `axes` U.

    Its arrays are NumPy's or JAX's.
    """

    centre: Any  # (d,)
    scale: Any  # (d,)
    axes: Any  # (d, rank)
    stretch: Any  # (rank,)

    @classmethod
    def diagonal(cls, centre: Array, scale: Array, rank: int) -> Frame:
        return cls(centre, scale, jnp.zeros((len(centre), rank), centre.dtype), jnp.ones(rank, centre.dtype))

    def point(self, z: Any) -> Any:
        return self.centre + self.shift(z)

    def shift(self, z: Any) -> Any:
        """L z."""
        return self.scale * self._stretched(z, self.stretch)

    def whitened(self, shift: Any) -> Any:
        """L⁻¹ shift."""
        return self._stretched(shift / self.scale, 1 / self.stretch)

    def coordinates(self, x: Any) -> Any:
        """The inverse of `point`."""
        return self.whitened(x - self.centre)

    def gradient(self, score: Any) -> Any:
        """The gradient in z, Lᵀ score."""
        return self._stretched(self.scale * score, self.stretch)

    def score(self, gradient: Any) -> Any:
        """The inverse of `gradient`."""
        return self._stretched(gradient, 1 / self.stretch) / self.scale

    @property
    def log_volume(self) -> Any:
        xp = self.scale.__array_namespace__()
        return xp.log(self.scale).sum() + xp.log(self.stretch).sum()

    def _stretched(self, vectors: Any, factors: Any) -> Any:
        return vectors + (vectors @ self.axes * (factors - 1)) @ self.axes.mT if factors.size else vectors


def refitted(
    frame: Frame, draws: Array, scores: Array, ridge: float | Array = RIDGE, cutoff: float | Array = CUTOFF
) -> Frame:
    """The frame of least Fisher divergence from N(0, I) (Seyboldt and others 2026).

    It has L Lᵀ = Cov[x] # Cov[score]⁻¹, a matrix geometric mean: first for each coordinate, and then for the
    directions that are still furthest out. Both arrays are (m, d) and centred; rows of zeros count for nothing.
    """
    # In the old scale, so that no square overflows.
    ratio = jnp.linalg.norm(draws / frame.scale, axis=0) / jnp.linalg.norm(scores * frame.scale, axis=0)
    scale = frame.scale * jnp.where(jnp.isfinite(ratio) & (ratio > 0), jnp.sqrt(ratio), 1)
    rank = len(frame.stretch)
    if rank == 0:
        return frame._replace(scale=scale)
    axes, stretch = _principal_stretches(draws / scale, scores * scale, ridge)
    furthest = jnp.argsort(-jnp.abs(jnp.log(stretch)))[:rank]
    axes, stretch = axes[:, furthest], stretch[furthest]
    usable = jnp.isfinite(axes).all() & jnp.isfinite(jnp.log(stretch)).all()
    wanted = usable & (jnp.maximum(stretch, 1 / stretch) ** 2 > cutoff)
    return Frame(frame.centre, scale, jnp.where(wanted, axes, 0), jnp.where(wanted, stretch, 1))


def _principal_stretches(draws: Array, scores: Array, ridge: float | Array) -> tuple[Array, Array]:
    """Within the span of the rows."""
    span = jnp.linalg.qr(jnp.concatenate([draws, scores]).T)[0]
    floor = jnp.sqrt(ridge * jnp.mean(draws**2) * len(draws)) * jnp.eye(span.shape[1])
    a, b = (jnp.linalg.qr(jnp.concatenate([rows @ span, floor]), mode="r") for rows in (draws, scores))
    axes, stretch, _ = geometric_mean(a, b)
    return span @ axes, stretch


def geometric_mean(a: Any, b: Any) -> tuple[Any, Any, Any]:
    """The eigenvectors of AᵀA # (BᵀB)⁻¹, the roots of its eigenvalues, and the singular values of A Bᵀ.

    To form the covariances would square a condition number that may be 10¹¹ already. With A Bᵀ = U S Vᵀ, the mean
    is F Fᵀ for F = Aᵀ U S^(−1/2).
    """
    xp = a.__array_namespace__()
    u, s, _ = xp.linalg.svd(a @ b.T)
    axes, stretch, _ = xp.linalg.svd(a.T @ u / xp.sqrt(xp.where(s > 0, s, 1)))
    return axes, xp.where(s[-1] > 0, stretch, xp.nan), s
