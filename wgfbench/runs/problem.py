"""A target at one cloud size, with all that its runs share: reference, scale, precision, scorers, compiled methods."""

import copy
from collections.abc import Callable, Hashable
from functools import cache, cached_property, partial
from typing import Any

import jax
import numpy as np
from jaxtyping import Array

from wgfbench.core.arrays import bound
from wgfbench.core.digests import digest, file_digest
from wgfbench.core.errors import InputError, Unsupported
from wgfbench.core.files import Arrays, cached
from wgfbench.core.metric import Scorer
from wgfbench.core.record import Inputs
from wgfbench.core.sampler import Sampler
from wgfbench.core.streams import stream, stream_key
from wgfbench.core.target import Target
from wgfbench.io import existing_file
from wgfbench.metrics.whitening import covariance_of
from wgfbench.references.reference import Reference, build_reference, given_draws
from wgfbench.runs import pilot
from wgfbench.runs.fingerprint import target_fingerprint
from wgfbench.runs.head_start import HeadStart
from wgfbench.runs.loop import Spent
from wgfbench.runs.rounding import float32_suffices
from wgfbench.runs.view import View

ESCAPE_FACTOR = 1000
PROBED_POINTS = 64
# It keys cached pilots and choices of precision. Raise it when either rule changes.
RULES_VERSION = 1
NO_STEP = (
    f"No default step size was found: {pilot.FAILURE}. "
    "Check the density there, move target.start, or give sampler.step_size."
)


class Problem:
    """Everything is made on first use.

    A trace cannot see into a call back to the host, so a user's target comes with the hash of its `code`, and its
    values at some points enter the fingerprint too.
    """

    def __init__(self, target: Target, n_particles: int, code: str | None = None) -> None:
        self.target, self.n_particles = target, n_particles
        self.bound: Callable[[str, str], Callable[..., Any]] = cache(partial(bound, target))
        self.scorers: dict[Hashable, Scorer | None] = {}
        self.code, self.trace = code, target_fingerprint(target)
        self.sources: Inputs = {}  # the files that its scorers were made from
        self.programs: dict[Hashable, Any] = {}  # whatever else is compiled for its target
        self._resized: dict[int, Problem] = {}

    @cached_property
    def fingerprint(self) -> str:
        """The key of its reference, its pilot and whatever else is cached on disk."""
        draws = existing_file(self.target.reference)
        return digest(self.trace, draws and file_digest(draws), self.code and [self.code, *self._at_start])

    def resized(self, n_particles: int) -> Problem:
        """The problem for clouds of another size, scored against the same reference."""
        if n_particles not in self._resized:
            _ = self.reference
            other = self._resized[n_particles] = copy.copy(self)
            other.n_particles, other.scorers, other._resized = n_particles, {}, {}
        return self._resized[n_particles]

    def with_target(self, wrapper: Target) -> Problem:
        """For a sampler's loop on a target that wraps its own, and states its curvature."""
        _ = self.fingerprint
        other = copy.copy(self)
        other.target, other.bound = wrapper, cache(partial(bound, wrapper))
        return other

    @cached_property
    def truth(self) -> Reference | str:
        """The reference, or the reason why there is none."""
        try:
            return build_reference(self.target, self.fingerprint, self.n_particles)
        except Unsupported as reason:
            return str(reason)

    @cached_property
    def reference_x(self) -> np.ndarray | None:
        return None if isinstance(self.truth, str) else self.truth.x

    @cached_property
    def reference(self) -> np.ndarray | None:
        return None if self.reference_x is None else self.target.constrain(self.reference_x)

    def cached(self, name: str, compute: Callable[[], Arrays]) -> Arrays:
        key = digest(name, self.fingerprint, self.reference, self.n_particles)
        return cached(f"metrics/{key}", lambda: ({}, compute()))[1]

    @cached_property
    def covariance(self) -> np.ndarray:
        if self.reference_x is not None:
            return covariance_of(self.reference_x)
        if self._pilot is None:
            raise Unsupported(f"the target's scale is not known, as it has no reference and {pilot.FAILURE}")
        return pilot.laplace_covariance(self.target, self._pilot.cloud)

    @cached_property
    def _pilot(self) -> pilot.Pilot | None:
        key = digest(self.fingerprint, RULES_VERSION)
        facts, arrays = cached(f"pilots/{key}", lambda: pilot.pilot(self.target))
        return pilot.Pilot(facts["curvature"], arrays["cloud"]) if facts else None

    @property
    def curvature(self) -> float | None:
        """None if the target does not state it, and the pilot failed."""
        return self.target.curvature() or (self._pilot.curvature if self._pilot else None)

    @cached_property
    def precision(self) -> str:
        """What `precision=auto` stands for."""

        def choose() -> tuple[dict[str, Any], Arrays]:
            return {"float32": float32_suffices(self.target, self._typical_points(), self.bound)}, {}

        key = digest(self.fingerprint, RULES_VERSION)
        return "float32" if cached(f"precisions/{key}", choose)[0]["float32"] else "float64"

    def _typical_points(self) -> np.ndarray:
        """Without computing a reference, which may be dear."""
        at_hand = "draws" in self.target.features or given_draws(self.target) is not None
        if at_hand and self.reference_x is not None:
            points = self.reference_x
        else:
            points = self._pilot.cloud if self._pilot else self.target.start.draw(stream("start"), PROBED_POINTS)
        return np.resize(points, (PROBED_POINTS, self.target.dim))

    @cached_property
    def _at_start(self) -> tuple[np.ndarray, ...]:
        x = self.target.start.draw(stream("start"), PROBED_POINTS)
        if "density" in self.target.features:
            return self.bound("density_and_score", "float64")(x)
        return (self.bound("drift", "float64")(x, stream_key("start")),)

    @property
    def starts_finite(self) -> bool:
        return all(np.isfinite(part).all() for part in self._at_start)

    def start(self, seed: int) -> np.ndarray:
        return self.target.start.draw(stream("start", seed), self.n_particles)

    def iid(self, seed: int, size: int | None = None) -> np.ndarray:
        if isinstance(self.truth, str):
            raise Unsupported(f"no reference: {self.truth}")
        return self.truth.fresh(stream("iid", seed), size or self.n_particles)

    def with_step_size(
        self, sampler: Sampler, on_evaluations: Callable[[float], None] = lambda _: None, curvature: float | None = None
    ) -> Sampler:
        """The sampler, with its default step size if it was given none. Its rule may call the target, at a price."""
        if sampler.step_size is not None:
            return sampler

        def tallied(x: Array, kind: str, price: float = 0.0) -> Array:
            jax.debug.callback(lambda x: on_evaluations(x.size * price), x)
            return x

        curvature = curvature or (self.curvature if self._reads_curvature(sampler) else 1.0)
        if curvature is None:
            raise InputError(NO_STEP)
        step_size = sampler.default_step_size(View(self.target, sampler, mark=tallied), curvature)
        jax.effects_barrier()
        if step_size is None:
            return sampler
        # Three digits, so that the value that a table prints is the value that ran.
        return sampler.at_step_size(float(f"{step_size:.3g}"))

    def paid_curvature(self, sampler: Sampler) -> tuple[float, HeadStart | None]:
        """What a practitioner would have to measure for the sampler's default step, and the price of that.

        The target's own word is not taken. A sampler whose step does not depend on the curvature pays nothing.
        """
        if sampler.step_size is not None or not self._reads_curvature(sampler):
            return 1.0, None
        if not (facts := self._timed_pilot):
            raise InputError(NO_STEP)
        return facts["curvature"], HeadStart(Spent(facts["grad_evals"]), facts["seconds"])

    def _reads_curvature(self, sampler: Sampler) -> bool:
        return len({self.with_step_size(sampler, curvature=curvature).step_size for curvature in (1e-9, 1, 1e9)}) > 1

    @cached_property
    def _timed_pilot(self) -> dict[str, Any]:
        """Not from the cache, whose seconds may be those of another machine."""
        return pilot.pilot(self.target)[0]

    def escaped(self, reach: float, start: np.ndarray, finds_mass: bool = False) -> bool:
        """Whether a coordinate `reach` from the start's mean is beyond what target and start explain."""
        if not np.isfinite(reach):
            return True
        scale = start.std(axis=0).max()
        if reach <= ESCAPE_FACTOR * scale:  # settled without the reference, which may be dear
            return False
        if finds_mass and self.reference_x is None:  # it can get to a mass that the pilot never reaches
            return bool(reach > ESCAPE_FACTOR**4 * max(scale, 1))
        typical = self._pilot.cloud if self.reference_x is None and self._pilot else self.reference_x
        if typical is None:  # nothing shows the target's scale, so only a far wilder excursion is sure to be one
            return bool(reach > ESCAPE_FACTOR**2 * max(scale, 1))
        scale += np.abs(typical.mean(axis=0) - start.mean(axis=0)).max() + np.sqrt(np.diag(self.covariance).max())
        return bool(reach > ESCAPE_FACTOR * scale)
