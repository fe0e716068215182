"""A target in other linear coordinates."""

import numpy as np

from wgfbench.core.arrays import Key, Particles, PerParticle
from wgfbench.core.frame import Frame
from wgfbench.core.target import Start, Target


class Framed(Target):
    """The law of z, where x = `frame.point(z)` follows the target. Its density lacks the constant Jacobian."""

    target: Target
    frame: Frame
    frame_curvature: float

    def __init__(self, target: Target, frame: Frame, curvature: float, spread: np.ndarray) -> None:
        """`spread` is that of the cloud that a sampler gets, in z."""
        self.dim, self.start, self.reference = target.dim, Start(np.zeros(target.dim), spread), "none"
        self.target, self.frame, self.frame_curvature = target, frame, curvature

    @property
    def solves_can_fail(self) -> bool:  # type: ignore[override]
        return self.target.solves_can_fail

    @property
    def features(self) -> frozenset[str]:
        return self.target.features - {"draws"}

    def curvature(self) -> float:
        return self.frame_curvature

    def drift(self, z: Particles, key: Key) -> Particles:
        return self.frame.gradient(self.target.drift(self.frame.point(z), key))

    def minibatch_drift(self, z: Particles, key: Key, batch_size: int) -> tuple[Particles, float]:
        drift, share = self.target.minibatch_drift(self.frame.point(z), key, batch_size)
        return self.frame.gradient(drift), share

    def log_density(self, z: Particles) -> PerParticle:
        return self.target.log_density(self.frame.point(z))

    def density_and_score(self, z: Particles) -> tuple[PerParticle, Particles]:
        log_density, score = self.target.density_and_score(self.frame.point(z))
        return log_density, self.frame.gradient(score)
