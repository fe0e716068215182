"""A target's density at any number of points, from one compilation."""

from collections.abc import Callable
from typing import Any

import numpy as np

from wgfbench.core.arrays import bound
from wgfbench.core.target import GridModel, Target

BLOCK = 64

# From points to their log densities and scores.
type Evaluate = Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]


def evaluator(target: Target) -> Evaluate:
    """In float64. Where anything is not finite, the log density is −∞ and the score is 0."""
    density_and_score = bound(target, "density_and_score")

    def evaluate(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        values, score = in_blocks(density_and_score, x, BLOCK)
        finite = np.isfinite(values) & np.isfinite(score).all(axis=1)
        return np.where(finite, values, -np.inf), np.where(finite[:, None], score, 0)

    return evaluate


def solved_terms(model: GridModel, block: int) -> tuple[float, Evaluate]:
    """The c of `free_energy_terms`, and a function for its U and z that tries the finer solver where a solve fails."""
    quick, careful = bound(model, "free_energy_terms"), bound(model.finer(), "free_energy_terms")

    def solve(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        potential, z = in_blocks(lambda x: quick(x)[:2], x, block)
        if (failed := ~np.isfinite(potential)).any():
            potential[failed], z[failed] = in_blocks(lambda x: careful(x)[:2], x[failed], block)
        return potential, z

    return float(quick(np.zeros((block, model.dim)))[2]), solve


def in_blocks(function: Callable[[np.ndarray], Any], rows: np.ndarray, block: int) -> list[np.ndarray]:
    """Blocks of one size share a compilation."""
    padded = rows[np.minimum(np.arange(len(rows) + -len(rows) % block), len(rows) - 1)]
    results = [function(part) for part in np.split(padded, len(padded) // block)]
    return [np.concatenate(parts)[: len(rows)] for parts in zip(*results, strict=True)]
