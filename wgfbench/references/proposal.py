"""Moves that leave a Gaussian mixture unchanged. Fitted to a target, they are Metropolis proposals for it."""

import warnings
from typing import NamedTuple

import numpy as np
from scipy import special

from wgfbench.core.target import Start

COMPONENTS = 24
FITTED_POINTS = 4096
# Each fitted component has a wider copy, and the prior is one more, so that no tail or far mode is out of reach.
WIDE_SHARE, WIDENING, PRIOR_SHARE = 0.15, 2.0, 0.05
JUMP_SHARE = 0.6
SHORTEST_STEP = 0.1  # in a component's deviations


class Proposal(NamedTuple):
    weights: np.ndarray
    means: np.ndarray
    roots: np.ndarray  # the lower Cholesky factors of the covariances

    def log_density(self, x: np.ndarray) -> np.ndarray:
        return special.logsumexp(self._in_components(x)[1], axis=0)

    def moved(self, x: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        """A fresh draw, or a Crank-Nicolson step within the point's own component. Both are reversible."""
        z, levels = self._in_components(x)
        own = (levels + rng.gumbel(size=levels.shape)).argmax(axis=0)
        jumps = rng.random(len(x)) < JUMP_SHARE
        labels = np.where(jumps, rng.choice(len(self.weights), len(x), p=self.weights), own)
        step = np.where(jumps, 1, SHORTEST_STEP ** rng.random(len(x)))[:, None]
        z = np.sqrt(1 - step**2) * z[own, np.arange(len(x))] + step * rng.standard_normal(x.shape)
        return self.means[labels] + np.matvec(self.roots[labels], z)

    def _in_components(self, x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The points as each component whitens them, and the log of its weighted density there."""
        z = (x - self.means[:, None]) @ np.linalg.inv(self.roots).mT
        heights = np.log(self.weights) - np.log(np.linalg.diagonal(self.roots)).sum(axis=1)
        return z, heights[:, None] - np.vecdot(z, z) / 2


def fit_proposal(x: np.ndarray, prior: Start, rng: np.random.Generator) -> Proposal:
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.mixture import GaussianMixture

    points = (rng.permutation(x)[:FITTED_POINTS] - prior.mean) / prior.sd
    # A component of fewer distinct points is flat, and would only push them out of their place.
    least = 4 * (x.shape[1] + 1)
    count = int(np.clip(len(points) // (4 * least), 1, COMPONENTS))
    seed = rng.integers(2**31)
    mixture = GaussianMixture(count, reg_covar=1e-10, max_iter=15, init_params="random_from_data", random_state=seed)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # any mixture is a valid proposal
        mixture.fit(points)
    kept = mixture.predict_proba(np.unique(points, axis=0)).sum(axis=0) >= least
    weights, means = mixture.weights_[kept], prior.mean + prior.sd * mixture.means_[kept]
    roots = prior.sd[:, None] * np.linalg.cholesky(mixture.covariances_[kept])
    weights = np.concatenate([(1 - WIDE_SHARE - PRIOR_SHARE) * weights, WIDE_SHARE * weights, [PRIOR_SHARE]])
    return Proposal(
        weights / weights.sum(),
        np.vstack([means, means, prior.mean]),
        np.concatenate([roots, WIDENING * roots, [np.diag(prior.sd)]]),
    )
