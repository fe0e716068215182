"""The draws that clouds are scored against, and those that make the iid row."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from wgfbench.core.arrays import bound
from wgfbench.core.digests import digest
from wgfbench.core.errors import InputError, Unsupported
from wgfbench.core.files import Arrays, cached
from wgfbench.core.metric import as_points
from wgfbench.core.streams import stream
from wgfbench.core.target import GridModel, Target
from wgfbench.core.threads import serial_blas
from wgfbench.references.clouds import LONG_EFFORT, cloud_draws, usual_effort
from wgfbench.references.coverage import Coverage
from wgfbench.references.evaluation import evaluator
from wgfbench.references.nuts import nuts_draws
from wgfbench.references.simulated import simulated_draws
from wgfbench.targets.simulators.posterior import ModelPosterior
from wgfbench.targets.support import onto_support

# It keys cached references and stored scores. Raise it whenever any reference's numbers change.
VERSION = 4

MIN_SIZE = 4096
MAX_SIZE = 32_768
MIN_GIVEN = 32
MAX_SHOWN = 6


@dataclass(frozen=True, eq=False)
class Reference:
    x: np.ndarray  # in the sampler's coordinates, in an order that makes any first n a fair sample
    fresh: Callable[[np.random.Generator, int], np.ndarray]  # n draws that are independent of x
    certificate: dict[str, Any]
    refutable: bool = False  # whether it comes from chains, which can miss a mode
    in_order: np.ndarray | None = None  # x as its chains drew it, if their draws may be alike


_coverages: WeakKeyDictionary[Reference, Coverage] = WeakKeyDictionary()


def build_reference(target: Target, fingerprint: str, n_particles: int) -> Reference:
    """The best reference that the target allows. Raises Unsupported, with the reason, if there is none."""
    size = int(np.clip(2 ** np.ceil(np.log2(4 * n_particles)), MIN_SIZE, MAX_SIZE))
    if (given := given_draws(target)) is not None:
        # Neighbours in a chain are alike, so shuffling before the split would make the iid row too good.
        halves = np.array_split(given, 2)
        first, second = map(stream("reference").permutation, halves)
        return Reference(first, _picker(second), {"method": "given draws"}, refutable=True, in_order=halves[0])
    if target.reference == "none":
        raise Unsupported("this target is set to have no reference")
    if "draws" in target.features:
        return from_transform(bound(target, "from_uniform"), target.uniform_dim, size, {"method": "exact"})
    grid = target.grid_model()
    if "density" in target.features:
        try:
            return _from_chains("NUTS", lambda: nuts_draws(target, size), fingerprint, size)
        except Unsupported:
            if grid is None:
                raise
    if grid is not None:
        return _from_grid(grid, fingerprint, size)
    if target.simulated_density() is not None:
        return _from_chains("simulated", lambda: simulated_draws(target, size), fingerprint, size)
    if isinstance(target, ModelPosterior) and target.posterior == "pcuq":
        return _from_clouds(target, fingerprint, size)
    raise Unsupported("this target has neither exact draws nor a density")


def refutation(reference: Reference, target: Target, x: np.ndarray, weights: np.ndarray | None) -> str:
    """Why this cloud, in the sampler's coordinates, proves that the reference lacks mass. Empty if it does not."""
    if not reference.refutable or "density" not in target.features:
        return ""
    if reference not in _coverages:
        _coverages[reference] = Coverage(
            evaluator(target), reference.x if reference.in_order is None else reference.in_order
        )
    cloud = np.asarray(x if weights is None else x[weights > 0], np.float64)
    found = _coverages[reference].lacking(cloud[np.isfinite(cloud).all(axis=1)])
    if found is None:
        return ""
    share, point = found
    place = ", ".join(f"{value:.3g}" for value in target.constrain(point[None])[0, :MAX_SHOWN])
    return (
        f"The reference lacks about {share:.0%} or more of the target's mass: it has no points near "
        f"({place}{', …' if target.width > MAX_SHOWN else ''}), where a run ended."
    )


def _from_chains(
    kind: str, compute: Callable[[], tuple[dict[str, Any], Arrays]], fingerprint: str, size: int
) -> Reference:
    certificate, draws = cached(f"references/{digest(fingerprint, size, kind, VERSION)}", serial_blas()(compute))
    if certificate["failure"]:
        raise Unsupported(f"the {kind} reference failed its gate ({certificate['failure']})")
    certificate |= {"target": fingerprint}
    return Reference(draws["reference"], _picker(draws["held_out"]), certificate, refutable=True)


def _from_clouds(target: ModelPosterior, fingerprint: str, size: int) -> Reference:
    if target.reference == "long":
        return _from_chains("long particle", lambda: cloud_draws(target, size, LONG_EFFORT), fingerprint, size)
    if (effort := usual_effort(target)) < 1:
        raise Unsupported("computing it can take hours, so that is tried only under target.reference=long")
    try:
        return _from_chains("particle", lambda: cloud_draws(target, size, effort), fingerprint, size)
    except Unsupported as reason:
        raise Unsupported(f"{reason}; target.reference=long tries harder") from None


def _from_grid(model: GridModel, fingerprint: str, size: int) -> Reference:
    from wgfbench.references.grid import cell_transform, grid_minimiser

    key = digest(fingerprint, "grid", VERSION)
    certificate, cells = cached(f"references/{key}", lambda: grid_minimiser(model))
    if certificate["failure"]:
        raise Unsupported(f"the grid reference failed its gate ({certificate['failure']})")
    return from_transform(cell_transform(cells), model.dim + 1, size, certificate | {"target": fingerprint})


def given_draws(target: Target) -> np.ndarray | None:
    """The user's own reference draws, if there are any: in the sampler's coordinates, one chain after another."""
    source, chains = target.reference, None
    if isinstance(source, str):
        if source in ("auto", "long", "none"):
            return None
        from wgfbench.io.samples import read_samples

        source, weights, _, chains, _ = read_samples(source, target.width, target.names)
        if weights is not None:
            raise InputError("Reference draws must have equal weights. Resample them first.")
    draws = as_points("reference", np.concatenate(list(source)) if source.ndim == 3 else source, target.width)
    if len(draws) < MIN_GIVEN:
        raise InputError(f"The reference has {len(draws)} draws. Give at least {MIN_GIVEN}; 8,192 are better.")
    x = onto_support(target, draws, "The reference")
    return x if chains is None else x[np.argsort(chains, kind="stable")]


def from_transform(
    transform: Callable[[np.ndarray], np.ndarray], uniform_dim: int, size: int, certificate: dict[str, Any]
) -> Reference:
    """Scrambled Sobol' points through a transform from uniforms: far less noisy than as many iid draws."""
    from scipy.stats import qmc

    sobol = qmc.Sobol(uniform_dim, bits=52, rng=stream("reference")).random(size)
    x = transform(sobol + 2.0**-53)
    return Reference(x, lambda rng, n: transform(rng.random((n, uniform_dim)).clip(2.0**-53)), certificate)


def _picker(pool: np.ndarray) -> Callable[[np.random.Generator, int], np.ndarray]:
    def pick(rng: np.random.Generator, n: int) -> np.ndarray:
        if n > len(pool):
            raise Unsupported(f"only {len(pool):,} reference draws are held out, fewer than the {n:,} particles")
        return pool[rng.permutation(len(pool))[:n]]

    return pick
