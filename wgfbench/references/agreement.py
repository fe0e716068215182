"""The gate for two clouds of interacting particles. It asks about their pooled draws, never about one particle."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from scipy import special

from wgfbench.references.certificate import MIN_ESS_SHARE

# A gap is the root mean square difference of two distribution functions at their deciles. Shifting a Gaussian by 0.065
# deviations makes this one.
MAX_GAP = 0.02
# Landmarks that miss some of the kernel weaken the data's pull on both clouds alike, so no gap shows it. On Gaussian
# simulators, missing this share made a cloud 3.5% too wide, and missing a third, up to 20%.
MAX_UNEXPLAINED = 0.1
DECILES = np.arange(1, 10) / 10


class Agreement(NamedTuple):
    ess: float  # of the cloud that has less
    n_draws: int  # in each
    trend: float  # the gap between the earlier and the later half of the draws
    gap: float  # between the clouds

    @property
    def mixed(self) -> bool:
        return self.ess >= MIN_ESS_SHARE * self.n_draws and self.trend <= MAX_GAP

    def figures(self, unexplained: float = 0.0) -> dict[str, Any]:
        """For a certificate."""
        least_ess = MIN_ESS_SHARE * self.n_draws
        checks = {
            f"ESS is {self.ess:.0f}, under {least_ess:.0f}": self.ess >= least_ess,
            f"earlier and later draws differ by {self.trend:.3f}, over {MAX_GAP}": self.trend <= MAX_GAP,
            f"the two clouds differ by {self.gap:.3f}, over {MAX_GAP}": self.gap <= MAX_GAP,
            f"landmarks miss {unexplained:.0%} of the kernel, over {MAX_UNEXPLAINED:.0%}": (
                unexplained <= MAX_UNEXPLAINED
            ),
        }
        failure = "; ".join(text for text, passed in checks.items() if not passed)
        return {"ess_share": self.ess / self.n_draws, "trend": self.trend, "gap": self.gap, "failure": failure}


def compare(first: np.ndarray, second: np.ndarray, log_density: Callable[[np.ndarray], np.ndarray]) -> Agreement:
    """Two paths of shape (states, particles, d) with equally many draws.

    Each figure is the worst over the coordinates, the principal axes, where a thin direction would otherwise hide, and
    a rough `log_density`, which tells a core from its outskirts.
    """
    from scipy.stats import rankdata

    x = np.vstack([*first, *second])
    z = (x - x.mean(axis=0)) / x.std(axis=0)
    heights = np.concatenate([log_density(state) for state in (*first, *second)])
    quantities = np.column_stack([z, z @ np.linalg.svd(z, full_matrices=False).Vh.T, heights])
    one, other = np.split((rankdata(quantities, axis=0) - 0.5) / len(x), 2)
    ess = min(_ess(one.reshape(*first.shape[:2], -1)), _ess(other.reshape(*second.shape[:2], -1)))
    earlier, later = map(np.vstack, zip(np.split(one, 2), np.split(other, 2), strict=True))
    return Agreement(ess, len(one), _gap(earlier, later), _gap(one, other))


def _ess(ranks: np.ndarray) -> float:
    """From the spread of the particles' means over time. That they repel only makes the pooled mean more exact."""
    scores = special.ndtri(ranks)
    return float(np.min(scores.shape[1] * scores.var(axis=(0, 1)) / scores.mean(axis=0).var(axis=0)))


def _gap(ranks: np.ndarray, others: np.ndarray) -> float:
    gaps = np.mean(ranks[..., None] < DECILES, axis=0) - np.mean(others[..., None] < DECILES, axis=0)
    return float(np.sqrt(np.mean(gaps**2, axis=1)).max())
