"""References in one or two dimensions, as the minimiser of the free energy over an adaptive grid.

An ODE posterior can have islands a thousandth as wide as its prior, anywhere under it. So the grid covers
the whole prior, and is refined wherever there is mass or could be. F is convex, so a density that equals its
own image under q ↦ exp(−δE/δq)/Z on all cells is the one minimiser.
"""

import itertools
from collections.abc import Callable
from typing import Any, NamedTuple

import jax
import numpy as np
from jaxtyping import Array
from scipy import linalg, special

from wgfbench.core.arrays import compiled, precision
from wgfbench.core.files import Arrays
from wgfbench.core.target import GridModel
from wgfbench.flows import Entropy, FeatureInteraction, Grid, Potential, Unresolved, minimise
from wgfbench.references.evaluation import in_blocks, solved_terms
from wgfbench.targets.simulators.embedding import embedding

SIDE = 4  # cells along each axis of a patch, the unit of refinement
BLOCK = 1024
MAX_CELLS = 600_000
MAX_ROUNDS = 60
MAX_RANK = 3000
MAX_FEATURES = 10**8  # numbers in their table
# Log masses: of a cell that is not worth finding, and of one that the minimiser need not see.
NEGLIGIBLE, EMPTY = np.log(1e-5), np.log(1e-8)
MAX_EDGE_MASS = 1e-4


class Tolerance(NamedTuple):
    residual: float  # the L1 distance between the patches' masses as solved for, and their image
    misplaced: float  # the total variation that comes of making cells uniform
    kernel: float  # the error of any entry of βW


TOLERANCES = {1: Tolerance(1e-4, 1e-3, 1e-4), 2: Tolerance(0.005, 0.025, 0.01)}
# For a minimiser with many islands, whose table of features is too large to hold to the above.
LOOSE, LARGE_TABLE = Tolerance(0.04, 0.06, 0.05), 2 * 10**6


class Cells(NamedTuple):
    """Whole patches, one after another."""

    centres: np.ndarray
    sizes: np.ndarray
    potential: np.ndarray  # less the log volume
    z: np.ndarray  # (cells, conditions, coordinates), as in `free_energy_terms`

    def take(self, which: np.ndarray) -> Cells:
        return Cells(*(array[which] for array in self))


class Field(NamedTuple):
    """∫W(·, θ) dq(θ) as a weighted sum over landmarks, and the log of the Z that goes with it."""

    landmarks: np.ndarray
    weights: np.ndarray
    log_normaliser: float

    def log_masses(self, cells: Cells) -> np.ndarray:
        """The image of q. W is positive, so a patch that is empty without it needs no more work."""
        logs, dim = -cells.potential - self.log_normaliser, cells.centres.shape[1]
        hopeful = np.flatnonzero(np.repeat(_peaks(logs, dim).max(axis=1) > 4 * EMPTY, SIDE**dim))
        if len(self.weights) and len(hopeful):
            padding = -len(self.weights) % 128
            landmarks = np.pad(self.landmarks, ((0, padding), (0, 0), (0, 0)), "edge")
            weights = np.pad(self.weights, (0, padding))
            with precision("float64"):
                logs[hopeful] -= in_blocks(lambda i: [_kernel_sums(cells.z[i], landmarks, weights)], hopeful, BLOCK)[0]
        return logs


def grid_minimiser(target: GridModel) -> tuple[dict[str, Any], Arrays]:
    """The certificate, and the cells with their masses, for `cell_transform`."""
    try:
        return _refined(target)
    except Unresolved as reason:
        return {"method": "grid", "failure": str(reason)}, {}


def cell_transform(cells: Arrays) -> Callable[[np.ndarray], np.ndarray]:
    """From dim + 1 uniforms to a draw. The first picks a cell along a Z curve, so even points stay even."""
    ranks = np.column_stack([np.unique(axis, return_inverse=True)[1] for axis in cells["centres"].T])
    order = np.lexsort([(axis >> bit) & 1 for bit in range(20) for axis in ranks.T])
    cdf = np.cumsum(cells["mass"][order])

    def transform(u: np.ndarray) -> np.ndarray:
        chosen = order[np.searchsorted(cdf, u[:, 0] * cdf[-1])]
        return cells["centres"][chosen] + (u[:, 1:] - 0.5) * cells["sizes"][chosen]

    return transform


def _refined(target: GridModel) -> tuple[dict[str, Any], Arrays]:
    low, high, count = target.search_box()
    dim, patch, tolerance = target.dim, SIDE**target.dim, TOLERANCES[target.dim]
    strength, divide = _divider(target)
    cells = divide((low + high)[None] / 2, (high - low)[None], -(-count // SIDE), 0)
    logs, residual = -cells.potential, np.inf
    working = _leaders(logs, patch)
    for _ in range(MAX_ROUNDS):
        # Finer cells change the field little, so it is kept for as long as its image has the same masses.
        if residual > tolerance.residual:
            mass = np.zeros(len(logs))
            mass[working], field = _minimum(cells.take(working), strength, tolerance.kernel)
            logs, solved = field.log_masses(cells), mass.reshape(-1, patch).sum(axis=1)
            parents = np.arange(len(solved))
            if working.sum() * len(field.weights) > LARGE_TABLE:
                tolerance = LOOSE
        image = special.log_softmax(logs)
        mass, slopes = np.exp(image).reshape(-1, patch), _slopes(image, dim)
        residual = float(np.abs(np.bincount(parents, mass.sum(axis=1)) - solved).sum())
        misplaced = np.sum(mass * np.minimum(slopes / 8, 1), axis=1)
        split = ((slopes > 6) & (_peaks(image, dim) > NEGLIGIBLE)).any(axis=1)
        if misplaced.sum() > tolerance.misplaced:
            split |= misplaced >= misplaced[misplaced > 1e-7].mean() / 2
        if residual <= tolerance.residual and not split.any():
            break
        if split.any() and (residual <= tolerance.residual or len(parents) == len(solved)):
            keep = ~np.repeat(split, patch)
            centres = cells.centres.reshape(-1, patch, dim)[split].mean(axis=1)
            new = divide(centres, SIDE * cells.sizes[::patch][split], 2, int(keep.sum()))
            cells = Cells(*map(np.concatenate, zip(cells.take(keep), new, strict=True)))
            logs = np.append(logs[keep], field.log_masses(new))
            parents = np.append(parents[~split], np.repeat(parents[split], 2**dim))
        working = np.repeat(solved[parents] > np.exp(EMPTY), patch) & (logs > EMPTY)
        working |= _leaders(np.where(working, -np.inf, logs), patch) & (logs > EMPTY)
    else:
        raise Unresolved(f"it had not settled after {MAX_ROUNDS} rounds of refinement")
    mass, margin = mass.ravel(), (high - low) / count
    if mass[((cells.centres < low + margin) | (cells.centres > high - margin)).any(axis=1)].sum() > MAX_EDGE_MASS:
        raise Unresolved("the posterior reaches the edge of the grid, far out in the prior's tail")
    figures = {"cells": len(mass), "residual": residual, "misplaced": float(misplaced.sum())}
    held = mass > 1e-14
    arrays = {"centres": cells.centres[held], "sizes": cells.sizes[held], "mass": mass[held]}
    return {"method": "grid", **figures, "failure": ""}, arrays


def _divider(target: GridModel) -> tuple[float, Callable[[np.ndarray, np.ndarray, int, int], Cells]]:
    """The interaction's strength, and a function that cuts boxes into patches, so many along each axis."""
    strength, solve = solved_terms(target, BLOCK)

    def divide(centres: np.ndarray, sizes: np.ndarray, parts: int, kept: int) -> Cells:
        if kept + len(centres) * (parts * SIDE) ** target.dim > MAX_CELLS:
            raise Unresolved(f"it needs more than {MAX_CELLS:,} cells")
        centres, sizes = _subdivided(*_subdivided(centres, sizes, parts), SIDE)
        potential, z = solve(centres)
        if not np.isfinite(potential).all():
            raise Unresolved("the model cannot be solved everywhere under the prior; lower solver_step")
        return Cells(centres, sizes, potential - np.log(sizes).sum(axis=1), z)

    return strength, divide


def _minimum(cells: Cells, strength: float, error: float) -> tuple[np.ndarray, Field]:
    """To the minimiser, cells of any size and place are a row of equal ones: the potential has the volumes."""
    features, pivots = _cholesky(cells.z, strength, error)
    energy = Potential(cells.potential) + Entropy() + FeatureInteraction(features)
    mass = minimise(energy, Grid(0, 1, len(features)), tolerance=1e-5, check=False).density.mass
    mean = mass @ features
    weights = strength * linalg.solve_triangular(features[pivots].T, mean)
    return mass, Field(cells.z[pivots], weights, special.logsumexp(-cells.potential - features @ mean))


def _cholesky(z: np.ndarray, strength: float, error: float) -> tuple[np.ndarray, list[int]]:
    """Features whose products are within `error` of the interaction, and the cells that they pivot on."""
    rows = np.empty((min(len(z), MAX_RANK, MAX_FEATURES // len(z)), len(z)))
    rest, z = np.full(len(z), strength), np.ascontiguousarray(z.T)
    pivots: list[int] = []
    while rest.max() > error:
        rank, pivot = len(pivots), int(rest.argmax())
        if rank == len(rows):
            raise Unresolved(f"the interaction on {len(rest):,} cells needs more than {rank:,} features")
        column = strength * np.exp(-sum((c - c[:, pivot, None]) ** 2 for c in z) / 2).mean(axis=0)
        rows[rank] = (column - rows[:rank, pivot] @ rows[:rank]) / np.sqrt(rest[pivot])
        rest -= rows[rank] ** 2
        pivots.append(pivot)
    return rows[: len(pivots)].T, pivots


@compiled
def _kernel_sums(z: Array, landmarks: Array, weights: Array) -> Array:
    pairs = z.swapaxes(0, 1), landmarks.swapaxes(0, 1)
    return jax.lax.map(lambda pair: embedding(pair[0], pair[1], weights)[0], pairs).mean(axis=0)


def _leaders(logs: np.ndarray, patch: int) -> np.ndarray:
    """The best cell of each of the best patches, so that many islands are taken up at once."""
    best = np.arange(0, len(logs), patch) + logs.reshape(-1, patch).argmax(axis=1)
    return np.isin(np.arange(len(logs)), best[np.argsort(logs[best])[-128:]])


def _slopes(logs: np.ndarray, dim: int) -> np.ndarray:
    """How much the log density changes across each cell, shape (patches, cells in a patch)."""
    shaped = logs.reshape(-1, *[SIDE] * dim)
    squares = sum(np.gradient(shaped, axis=axis + 1) ** 2 for axis in range(dim))
    return np.sqrt(squares).reshape(len(shaped), -1)


def _peaks(logs: np.ndarray, dim: int) -> np.ndarray:
    """What each cell could hide: the tangent at its furthest corner, which bounds a concave log density."""
    return logs.reshape(-1, SIDE**dim) + 0.75 * _slopes(logs, dim)


def _subdivided(centres: np.ndarray, sizes: np.ndarray, parts: int) -> tuple[np.ndarray, np.ndarray]:
    dim = centres.shape[1]
    offsets = np.array(list(itertools.product((np.arange(parts) + 0.5) / parts - 0.5, repeat=dim)))
    inside = centres[:, None] + offsets * sizes[:, None]
    return inside.reshape(-1, dim), np.repeat(sizes / parts, parts**dim, axis=0)
