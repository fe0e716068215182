"""Bayesian logistic regression."""

import math
from typing import Any

import equinox as eqx
import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array
from scipy.special import log_expit, logsumexp

from wgfbench.core.arrays import Key, Particles, PerParticle
from wgfbench.core.errors import InputError, one_of, positive, whole
from wgfbench.core.streams import stream
from wgfbench.core.target import MAX_DIM, Target
from wgfbench.targets.regression import BLOCK, Scores, draw_batch, in_blocks, split_rows

# The rate of Liu and Wang's Gamma(1, rate) prior on the weights' precision.
PRECISION_RATE = 0.01


class Logistic(Target):
    """y ~ Bernoulli(σ(w·[z, 1])) with z the z-scored features, and w ~ N(0, prior_sd² I).

    The hierarchical prior (Liu and Wang 2016) is w ~ N(0, I/α) with α ~ Gamma(shape 1, rate 0.01), and
    adds log α as the last coordinate.
    """

    signed: np.ndarray  # the design matrix, each row times ±1 by its class
    signed_test: np.ndarray  # the same for the held-out rows
    prior_sd: float
    hierarchical: bool = eqx.field(static=True)
    remarks: tuple[str, ...] = eqx.field(static=True)
    columns: tuple[str, ...] | None = eqx.field(static=True)

    def __init__(
        self,
        data: Any = None,
        label: str | int = "label",
        prior_sd: float = 1.0,
        n_rows: int = 500,
        n_features: int = 8,
        prior: str = "gaussian",
        test_share: float = 0.0,
        positive_class: Any = None,
        split: int = 0,
        **common: Any,
    ) -> None:
        """`data` is a CSV file or a scikit-learn loader; else `n_rows` × `n_features` are simulated."""
        self.prior_sd = positive("prior_sd", prior_sd)
        self.hierarchical = one_of("prior", prior, ("gaussian", "hierarchical")) == "hierarchical"
        if self.hierarchical and self.prior_sd != 1:
            raise InputError("prior=hierarchical infers the weights' scale. Leave prior_sd at 1.")
        if data is None:
            if positive_class is not None:
                raise InputError("positive_class names a class of target.data. Give data, or leave it null.")
            if label != "label":
                raise InputError("label names a column of target.data. Give data, or leave label out.")
            shape = whole("n_rows", n_rows, low=2, high=10**7), whole("n_features", n_features, high=MAX_DIM)
            rows = split_rows((*_synthetic(*shape), [], None), test_share, split)
        else:
            from wgfbench.io.datasets import read_classes

            rows = split_rows(read_classes(str(data), label, positive_class), test_share, split)
        signed = rows.z_scored() * (2 * rows.labels - 1)[:, None]
        self.signed, self.signed_test = signed[~rows.test], signed[rows.test]
        self.remarks, self.columns = rows.notes, rows.names
        super().__init__(signed.shape[1] + int(self.hierarchical), **common)

    @property
    def names(self) -> tuple[str, ...] | None:
        last = ("bias", "log_alpha") if self.hierarchical else ("bias",)
        return None if self.columns is None else (*self.columns, *last)

    def log_density(self, x: Particles) -> PerParticle:
        return self.density_and_score(x)[0]

    def density_and_score(self, x: Particles) -> tuple[PerParticle, Particles]:
        return self._posterior(x, self.signed)

    def minibatch_drift(self, x: Particles, key: Key, batch_size: int) -> tuple[Particles, float]:
        """All particles share one batch, drawn with replacement; one as large as the data is the data."""
        n_rows = len(self.signed)
        if batch_size >= n_rows:
            return self.drift(x, key), 1.0
        batch, share = draw_batch(key, batch_size, n_rows), batch_size / n_rows
        if len(x) == 1 and 2 * n_rows < batch_size * self.dim:
            # For chains with a batch each, a product with all of a small table beats gathering their rows.
            return self._posterior(x, self.signed, jnp.zeros(n_rows).at[batch].add(1 / share))[1], share
        return self._posterior(x, jnp.asarray(self.signed)[batch], 1 / share)[1], share

    def _posterior(self, x: Particles, rows: Array | np.ndarray, counts: Any = 1) -> tuple[PerParticle, Particles]:
        """The log density and score, with each of these rows standing for `counts` of the data's."""

        def likelihood(w: Array) -> tuple[Array, Array]:
            margins = w @ rows.T
            return jnp.sum(counts * _log_sigmoid(margins)), (counts * jax.nn.sigmoid(-margins)) @ rows

        w = x[:, : rows.shape[1]]
        values, score = jax.lax.map(likelihood, w, batch_size=max(1, BLOCK // len(rows)))
        half_square = jnp.sum(w**2, axis=1) / 2
        if not self.hierarchical:
            return values - half_square / self.prior_sd**2, score - w / self.prior_sd**2
        # The Gaussian's normaliser gives α a power of half the weights' count, and the Jacobian one more.
        alpha, power = jnp.exp(x[:, -1]), w.shape[1] / 2 + 1
        decay = alpha * (half_square + PRECISION_RATE)
        return values + power * x[:, -1] - decay, jnp.column_stack([score - alpha[:, None] * w, power - decay])

    def held_out(self) -> Scores:
        if len(self.signed_test) == 0:
            return {}

        def accuracy(x: np.ndarray, weights: np.ndarray) -> float:
            # A toss-up is half right.
            lead = np.round(self._log_predictive(x, weights) - math.log(0.5), 12)
            return float(np.mean(1 + np.sign(lead)) / 2)

        return {
            "test_log_likelihood": lambda x, weights: float(self._log_predictive(x, weights).mean()),
            "test_accuracy": accuracy,
        }

    def _log_predictive(self, x: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """The log of the probability that the cloud as a whole gives to each held-out row's class."""
        w = x[:, : self.signed.shape[1]]
        blocks = in_blocks(self.signed_test, len(w))
        return np.concatenate([logsumexp(log_expit(rows @ w.T), axis=1, b=weights[None]) for rows in blocks])

    def notes(self) -> list[str]:
        return list(self.remarks)


@jax.custom_jvp
def _log_sigmoid(t: Array) -> Array:
    """min(t, 0) + log σ(|t|), from the σ(−t) that the score needs too. The terms that it rounds away add nothing."""
    miss = jax.nn.sigmoid(-t)
    return jnp.minimum(t, 0) + jnp.log(jnp.maximum(miss, 1 - miss))


# The function is smooth, but its two terms have kinks at 0, where their derivatives do not add up to its own.
_log_sigmoid.defjvps(lambda tangent, _, t: tangent * jax.nn.sigmoid(-t))


def _synthetic(n_rows: int, n_features: int) -> tuple[np.ndarray, np.ndarray]:
    """Standard normal features, and true weights of norm 2 in a random direction."""
    rng = stream("data")
    weights, features = rng.standard_normal(n_features), rng.standard_normal((n_rows, n_features))
    margins = features @ weights * 2 / np.linalg.norm(weights)
    return features, (rng.logistic(size=n_rows) < margins).astype(float)
