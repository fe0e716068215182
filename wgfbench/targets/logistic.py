"""Bayesian logistic regression."""

from typing import Any

import equinox as eqx
import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array

from wgfbench.arrays import Particles, PerParticle
from wgfbench.errors import positive, whole
from wgfbench.random import stream
from wgfbench.targets.base import MAX_DIM, Target

# Particles are taken in blocks with at most this many margins, which bounds the memory.
BLOCK = 2**22


class Logistic(Target):
    """y ~ Bernoulli(σ(w·[z, 1])) with z the z-scored features, and w ~ N(0, prior_sd² I)."""

    signed: np.ndarray  # the design matrix, each row times ±1 by its class
    prior_sd: float
    remarks: tuple[str, ...] = eqx.field(static=True)

    def __init__(
        self,
        data: Any = None,
        label: str = "label",
        prior_sd: float = 1.0,
        n_rows: int = 500,
        n_features: int = 8,
        **common: Any,
    ) -> None:
        """`data` is a CSV file or a scikit-learn loader; without it, `n_rows` × `n_features` are simulated."""
        self.prior_sd = positive("prior_sd", prior_sd)
        if data is None:
            shape = whole("n_rows", n_rows, low=2, high=10**7), whole("n_features", n_features, high=MAX_DIM)
            features, labels = _synthetic(*shape)
            self.remarks = ()
        else:
            from wgfbench.data.classes import read_classes

            features, labels, notes = read_classes(str(data), str(label))
            self.remarks = tuple(notes)
        # A constant column becomes zeros, so its weight keeps the prior.
        sd = np.where(np.ptp(features, axis=0) > 0, features.std(axis=0), np.inf)
        design = np.column_stack([(features - features.mean(axis=0)) / sd, np.ones(len(labels))])
        self.signed = design * (2 * labels - 1)[:, None]
        super().__init__(design.shape[1], **common)

    def log_density(self, x: Particles) -> PerParticle:
        return self.density_and_score(x)[0]

    def density_and_score(self, x: Particles) -> tuple[PerParticle, Particles]:
        def likelihood(w: Array) -> tuple[Array, Array]:
            margins = w @ self.signed.T
            return jnp.sum(_log_sigmoid(margins)), jax.nn.sigmoid(-margins) @ self.signed

        values, score = jax.lax.map(likelihood, x, batch_size=max(1, BLOCK // len(self.signed)))
        return values - jnp.sum(x**2, axis=1) / (2 * self.prior_sd**2), score - x / self.prior_sd**2

    def notes(self) -> list[str]:
        return list(self.remarks)


def _log_sigmoid(t: Array) -> Array:
    """With `log`, which vectorises where `log1p` does not; the terms that it rounds away add nothing."""
    return jnp.minimum(t, 0) - jnp.log(1 + jnp.exp(-jnp.abs(t)))


def _synthetic(n_rows: int, n_features: int) -> tuple[np.ndarray, np.ndarray]:
    """Standard normal features, and true weights of norm 2 in a random direction."""
    rng = stream("data")
    weights, features = rng.standard_normal(n_features), rng.standard_normal((n_rows, n_features))
    margins = features @ weights * 2 / np.linalg.norm(weights)
    return features, (rng.logistic(size=n_rows) < margins).astype(float)
