"""Stein variational gradient descent; on a mean-field target, variational gradient descent."""

from typing import Any

import equinox as eqx

from wgfbench.arrays import Key, Particles
from wgfbench.errors import one_of
from wgfbench.kernels.bandwidth import as_bandwidth, resolve_bandwidth
from wgfbench.kernels.radial import KERNELS
from wgfbench.kernels.stein import stein_direction
from wgfbench.samplers.base import Cost
from wgfbench.samplers.descent import Descent
from wgfbench.targets.base import Target


class SVGD(Descent):
    """φ(x_i) = (1/n) Σ_j k(x_j, x_i) drift(x_j) + ∇₁k(x_j, x_i) (Liu and Wang 2016)."""

    kernel: str = "rbf"
    bandwidth: Any = eqx.field(default="median", converter=as_bandwidth)

    def __check_init__(self) -> None:
        one_of("kernel", self.kernel, KERNELS)

    def direction(self, target: Target, x: Particles, key: Key) -> tuple[Particles, Cost]:
        bandwidth = resolve_bandwidth(self.bandwidth, x)
        phi = stein_direction(KERNELS[self.kernel], x, target.drift(x, key), bandwidth)
        return phi, Cost(grad_evals=len(x), kernel_evals=float(len(x) ** 2))
