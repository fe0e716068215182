"""Stein variational gradient descent; on a mean-field target, variational gradient descent."""

from functools import partial
from typing import Self

import equinox as eqx

from wgfbench.core.arrays import Key, Particles
from wgfbench.core.errors import flag
from wgfbench.core.sampler import Cost
from wgfbench.core.target import Target
from wgfbench.kernels.radial import KERNELS
from wgfbench.kernels.stein import linear_stein_direction, stein_direction
from wgfbench.samplers.descent import KernelDescent
from wgfbench.samplers.parts.minibatch import Minibatched

ROUND_WIDENING = 60.0


class SVGD(KernelDescent, Minibatched):
    """φ(x_i) = (1/n) Σ_j k(x_j, x_i) drift(x_j) + ∇₁k(x_j, x_i) (Liu and Wang 2016).

    `linear` adds a linear kernel to k, which on its own would match a Gaussian's mean and covariance.
    """

    shares_batches = True

    linear: bool = eqx.field(default=False, converter=partial(flag, "linear"))

    def direction(self, target: Target, x: Particles, key: Key) -> tuple[Particles, Cost]:
        drift = self.drift(target, x, key)
        phi = stein_direction(KERNELS[self.kernel], x, drift, self.bandwidth_for(x))
        if self.linear:
            phi += linear_stein_direction(x, drift)
        return phi, Cost(kernel_evals=float(len(x) ** 2))

    def for_round_target(self) -> Self:
        """A kernel as wide as the cloud keeps its variance, which the median rule loses as the dimension grows."""
        scale = self.bandwidth_scale * (ROUND_WIDENING if isinstance(self.bandwidth, str) else 1)
        return eqx.tree_at(lambda sampler: sampler.bandwidth_scale, self, scale)

    def default_step_size(self, target: Target, curvature: float) -> float | None:
        """The linear kernel moves the variance at up to twice the curvature, on top of the radial one."""
        return super().default_step_size(target, 3 * curvature if self.linear else curvature)
