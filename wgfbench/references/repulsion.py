"""Sums of PCUQ's repulsion W over a cloud, kept up to date as its particles move one after another.

A particle's *profile* is all that W needs to know of it. So a proposal costs one solve or simulation, however many
particles there are.
"""

import numpy as np


class FeatureRepulsion:
    """W is the inner product of two profiles, so a move costs the same in a cloud of any size."""

    def __init__(self, profiles: np.ndarray) -> None:
        self.profiles = profiles

    def move_in_turn(self, proposed: np.ndarray, allowances: np.ndarray) -> np.ndarray:
        """Move each particle whose sum of W over the others rises by less than its allowance, and say which did."""
        total, changes = self.profiles.sum(axis=0), proposed - self.profiles
        limits, moved = allowances + np.vecdot(changes, self.profiles), np.full(len(proposed), False)
        for i, (change, limit) in enumerate(zip(changes, limits, strict=True)):
            if change @ total < limit:
                total += change
                moved[i] = True
        self.profiles[moved] = proposed[moved]
        return moved


class PathRepulsion:
    """W is the mean over conditions t of exp(−|z_t − z′_t|²/2), for profiles z of shape (conditions, coordinates)."""

    def __init__(self, profiles: np.ndarray) -> None:
        self.paths = np.ascontiguousarray(profiles.transpose(1, 2, 0))
        self.halves = np.sum(self.paths**2, axis=1) / 2
        self.sums = np.array([self._with_others(i, path).sum() for i, path in enumerate(profiles)])

    def move_in_turn(self, proposed: np.ndarray, allowances: np.ndarray) -> np.ndarray:
        """As `FeatureRepulsion.move_in_turn`."""
        moved = np.full(len(proposed), False)
        for i, (path, allowance) in enumerate(zip(proposed, allowances, strict=True)):
            limit = self.sums[i] + allowance
            if limit > 0 and (row := self._with_others(i, path)).sum() < limit:  # W is positive
                self.sums += row - self._with_others(i, self.paths[:, :, i])
                self.sums[i], moved[i] = row.sum(), True
                self.paths[:, :, i], self.halves[:, i] = path, np.vecdot(path, path) / 2
        return moved

    def _with_others(self, i: int, path: np.ndarray) -> np.ndarray:
        exponents = np.vecmat(path, self.paths)
        exponents -= self.halves
        exponents -= np.vecdot(path, path)[:, None] / 2
        row = np.exp(np.maximum(exponents, -50, out=exponents), out=exponents).mean(axis=0)  # underflow is slow
        row[i] = 0
        return row
