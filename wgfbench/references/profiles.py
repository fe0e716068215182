"""What each kind of model gives the N-particle density: a particle's attraction V to the data, and its profile."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy import linalg

from wgfbench.core.arrays import bound
from wgfbench.core.streams import draw_key
from wgfbench.references.evaluation import in_blocks, solved_terms
from wgfbench.references.repulsion import FeatureRepulsion, PathRepulsion
from wgfbench.targets.simulators.g_and_k import GAndK
from wgfbench.targets.simulators.gaussian_noise import GaussianNoise
from wgfbench.targets.simulators.posterior import ModelPosterior
from wgfbench.targets.simulators.simulator import BATCH, Simulator

BLOCK = 64
CANDIDATES = 4096  # for landmarks, from each of the data and the predictive
# For a cloud as large as the reference, and in proportion for any other. With S simulations β in effect falls by the
# share βc/S, where c is a variance of the kernel's features, which is under a quarter.
SIMULATIONS_PER_BETA, LANDMARKS = 4, 256
LEAST_RESIDUAL = 1e-5  # of the kernel. Features from float32 sums resolve no less.


class Profiler(NamedTuple):
    """W(θ, θ′) is `height` times what `repulsion` makes of the profiles."""

    evaluate: Callable[[np.ndarray], list[np.ndarray]]  # from points to V, and to their profiles
    repulsion: type[FeatureRepulsion | PathRepulsion]
    height: float = 1.0
    figures: tuple[tuple[str, float], ...] = ()  # for the certificate


# From a cloud and its β to a profiler that suits them, and is the more exact the larger the cloud is.
type Profilers = Callable[[np.ndarray, float], Profiler]


def profilers(target: ModelPosterior, size: int, rng: np.random.Generator) -> Profilers:
    if isinstance(target, Simulator):
        return _by_simulation(target, size, rng)
    if isinstance(target, GAndK):
        terms = bound(target, "attraction_and_features")
        return lambda x, beta: Profiler(lambda x: in_blocks(terms, x, BLOCK), FeatureRepulsion)
    assert isinstance(target, GaussianNoise)
    strength, solve = solved_terms(target, BLOCK)

    def evaluate(x: np.ndarray) -> list[np.ndarray]:
        potential, paths = solve(x)
        return [(np.sum(((x - target.prior_mean) / target.prior_sd) ** 2, axis=1) / 2 - potential) / target.beta, paths]

    return lambda x, beta: Profiler(evaluate, PathRepulsion, strength / target.beta)


def _by_simulation(target: Simulator, size: int, rng: np.random.Generator) -> Profilers:
    """A profile is the mean of the kernel's Nyström features over fresh simulations, which the particle then keeps."""
    simulate, kernel_means = bound(target, "scaled_draws"), bound(target, "kernel_means")

    def profiler(cloud: np.ndarray, beta: float) -> Profiler:
        draws = simulate(rng.choice(cloud, CANDIDATES), draw_key(rng))[:, 0]
        draws = draws[np.isfinite(draws).all(axis=1)]
        room = LANDMARKS * len(cloud) // size
        landmarks, root, unexplained = _landmarks(np.vstack([rng.choice(target.atoms, CANDIDATES), draws]), room, rng)
        count, batches = len(landmarks), math.ceil(SIMULATIONS_PER_BETA * beta * len(cloud) / size / BATCH)
        to_features = linalg.solve_triangular(root, np.eye(count), lower=True).T
        data = np.array([_kernel(target.atoms, point).sum() for point in landmarks]) / len(target.data) @ to_features
        padded = np.pad(landmarks, ((0, -count % LANDMARKS), (0, 0)))  # few shapes, and so few compilations

        def evaluate(x: np.ndarray) -> list[np.ndarray]:
            (means,) = in_blocks(lambda x: [kernel_means(x, draw_key(rng), padded, count, batches)], x, BLOCK)
            features = means[:, :count] @ to_features
            return [features @ data, features]

        figures = ("simulations", batches * BATCH), ("landmarks", count), ("unexplained", unexplained)
        return Profiler(evaluate, FeatureRepulsion, figures=figures)

    return profiler


def _landmarks(points: np.ndarray, most: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray, float]:
    """Some of the points, the Cholesky factor of their kernel matrix, and the share of the kernel that they miss.

    Each is drawn in proportion to what those before leave unexplained. Taking the worst would take only outliers.
    """
    rows, rest = np.empty((most, len(points))), np.ones(len(points))
    pivots: list[int] = []
    while len(pivots) < most and (odds := np.where(rest > LEAST_RESIDUAL, rest, 0)).any():
        rank, pivot = len(pivots), rng.choice(len(points), p=odds / odds.sum())
        rows[rank] = (_kernel(points, points[pivot]) - rows[:rank, pivot] @ rows[:rank]) / np.sqrt(rest[pivot])
        rest -= rows[rank] ** 2
        pivots.append(pivot)
    return points[pivots], rows[: len(pivots), pivots].T, float(rest.clip(0).mean())


def _kernel(points: np.ndarray, point: np.ndarray) -> np.ndarray:
    return np.exp(-np.sum((points - point) ** 2, axis=1) / 2)
