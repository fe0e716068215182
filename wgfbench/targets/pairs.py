"""Products of one density in the plane: the many-well and Rosenbrock targets."""

from typing import Any

import jax.numpy as jnp
import numpy as np
from jax.scipy.special import ndtri
from jaxtyping import Array
from scipy.special import ndtr

from wgfbench.core.arrays import Particles, PerParticle
from wgfbench.core.errors import InputError, positive
from wgfbench.core.target import Modes, Target
from wgfbench.targets.double_well import by_sign
from wgfbench.targets.normal import LOG_ROOT_2PI
from wgfbench.targets.quantiles import NODES, Quantiles, tabulate


class Pairs(Target):
    """Independent pairs (x, y), in the order x₁, y₁, x₂, y₂, …"""

    def __init__(self, dim: int, **common: Any) -> None:
        super().__init__(dim, **common)
        if self.dim % 2:
            raise InputError(f"This target's coordinates come in pairs, so dim must be even, not {dim}.")

    @property
    def _is_first(self) -> np.ndarray:
        return np.arange(self.dim) % 2 == 0


def _apart(points: Array) -> tuple[Array, Array]:
    return points[:, ::2], points[:, 1::2]


def _together(x: Array, y: Array) -> Array:
    return jnp.stack([x, y], axis=-1).reshape(len(x), -1)


class ManyWell(Pairs):
    """Each pair has the energy x⁴ − 6x² − x/2 + y²/2, with two wells in x. So there are 2^(dim/2) modes."""

    wells: Quantiles

    def __init__(self, dim: int, **common: Any) -> None:
        super().__init__(dim, **common)
        nodes = np.linspace(-3.5, 3.5, NODES)
        self.wells = tabulate(nodes, -_well(nodes))

    def log_density(self, x: Particles) -> PerParticle:
        return -jnp.where(self._is_first, _well(x), x**2 / 2).sum(axis=1)

    def density_and_score(self, x: Particles) -> tuple[PerParticle, Particles]:
        return self.log_density(x), jnp.where(self._is_first, (12 - 4 * x**2) * x + 0.5, -x)

    def from_uniform(self, u: Array) -> Particles:
        first, second = _apart(u)
        return _together(self.wells.draw(first), ndtri(second))

    def log_z(self) -> float:
        return self.dim / 2 * (float(self.wells.log_mass) + LOG_ROOT_2PI)

    def modes(self) -> Modes:
        left = ndtr(np.interp(0, self.wells.nodes, self.wells.probits))
        weights = np.tile([left, 1 - left], (self.dim // 2, 1))
        return Modes(weights, lambda x: by_sign(x[:, ::2]))


def _well[T: (np.ndarray, Array)](x: T) -> T:
    return (x**2 - 6) * x**2 - x / 2


class Rosenbrock(Pairs):
    """In each pair, x ~ N(1, 1) and y | x ~ N(x², variance). The density is normalised."""

    precision: float

    def __init__(self, dim: int, variance: float, **common: Any) -> None:
        super().__init__(dim, **common)
        self.precision = 1 / positive("variance", variance)

    def log_density(self, x: Particles) -> PerParticle:
        first, second = _apart(x)
        energies = (first - 1) ** 2 + (second - first**2) ** 2 * self.precision - jnp.log(self.precision)
        return -energies.sum(axis=1) / 2 - self.dim * LOG_ROOT_2PI

    def density_and_score(self, x: Particles) -> tuple[PerParticle, Particles]:
        # Each coordinate finds its partner by a shift, which vectorises where taking every other one does not.
        # Both shifts read one padded copy, where `roll` would make a copy for each.
        padded = jnp.pad(x.ravel(), 1)
        before, after = padded[:-2].reshape(x.shape), padded[2:].reshape(x.shape)
        if_first = 1 - x + 2 * x * (after - x**2) * self.precision
        if_second = (before**2 - x) * self.precision
        return self.log_density(x), jnp.where(self._is_first, if_first, if_second)

    def from_uniform(self, u: Array) -> Particles:
        first, second = _apart(ndtri(u))
        return _together(1 + first, (1 + first) ** 2 + self.precision**-0.5 * second)

    def log_z(self) -> float:
        return 0.0
