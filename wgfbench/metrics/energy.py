"""The part of `error` that sees whether particles lie at the right heights of the density."""

from collections.abc import Callable

import numpy as np

from wgfbench.core.arrays import bound
from wgfbench.core.errors import Unsupported
from wgfbench.core.metric import Setting
from wgfbench.metrics.normal_scores import NormalScores, WorstColumn
from wgfbench.metrics.part import cached
from wgfbench.metrics.whitening import deviations, units

# The density always gets this many points at a time: one compilation, and bounded memory.
BATCH = 256
# Log densities this close are equal, so that a flat density is flat in spite of rounding.
SLACK = 1e-6
# A particle at zero density counts as at least this many outer widths below the reference's lowest.
VOID = 1e4


def in_batches(function: Callable[[np.ndarray], np.ndarray], x: np.ndarray) -> np.ndarray:
    """A compiled function of each point, at any number of points."""
    padded = np.pad(x, ((0, -len(x) % BATCH), (0, 0)), mode="edge")
    return np.concatenate([function(batch) for batch in padded.reshape(-1, BATCH, x.shape[1])])[: len(x)]


class Energy(WorstColumn):
    """W2 between the normal scores of the cloud's log densities and N(0, 1)."""

    def __init__(self, setting: Setting, reference_x: np.ndarray) -> None:
        self.log_density = bound(setting.target, "log_density")
        values = cached(setting, "reference log densities", lambda: {"values": self._evaluate(reference_x)})["values"]
        values = values[np.isfinite(values)]
        if len(values) < len(reference_x) / 2:
            raise Unsupported("the target's log density is not finite at most of the reference's draws")
        self.scores = NormalScores(values[:, None], np.array([SLACK]), np.ones(1))
        self.centre, self.units = reference_x.mean(axis=0), units(deviations(reference_x), reference_x[0])

    def _evaluate(self, x: np.ndarray) -> np.ndarray:
        return in_batches(self.log_density, x)

    def features(self, points: np.ndarray, x: np.ndarray) -> np.ndarray:
        values = self._evaluate(x)
        void = ~np.isfinite(values)
        lowest = self.scores.sorted[0, 0] - VOID * self.scores.widths[0, 0]
        features = self.scores(np.where(void, lowest, values)[:, None])
        # Further out is worse there too, so that a search still has a slope to follow.
        reach = np.log(self.units + np.abs(x[void] - self.centre)) - np.log(self.units)
        features[void] -= reach.max(axis=1)[:, None, None]
        return features
