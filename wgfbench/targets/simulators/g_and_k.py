"""The g-and-k distribution, which is easy to simulate and has no closed-form density."""

import math
from numbers import Real
from typing import Any

import equinox as eqx
import jax
import jax.numpy as jnp
import numpy as np
from jax.scipy.special import ndtri
from jaxtyping import Array

from wgfbench import random
from wgfbench.core.arrays import Key, Particles, PerParticle
from wgfbench.core.errors import InputError, whole
from wgfbench.core.streams import stream
from wgfbench.targets.observations import is_synthetic, read_observations
from wgfbench.targets.simulators.embedding import features, look_up
from wgfbench.targets.simulators.simulator import Simulated

TRUTH = (3.0, 0.0, 1.0, -math.log(2))
OUTLIER_SHIFT = 50.0
HELD_OUT = 2048


class GAndK(Simulated):
    """y = a + b(1 + 0.8 tanh(gz/2))(1 + z²)^k z for z ~ N(0, 1), with θ = (a, log b, g, log k).

    The data are those of Dellaporta, Knoblauch, Damoulas and Briol (2022). They leave b free; its logarithm
    removes the mirror image (−b, −g). Samplers see simulations; the density is by quadrature over z.
    """

    nodes: int = eqx.field(static=True)

    def __init__(
        self,
        posterior: str,
        misspecified: bool,
        outliers: Any,
        data: Any,
        test_data: Any,
        n_observations: int,
        n_simulations: Any,
        **common: Any,
    ) -> None:
        """`outliers` is the share moved by ±50: by default a tenth if misspecified, and otherwise none."""
        if is_synthetic(data, test_data, misspecified):
            share = 0.1 * misspecified if outliers is None else outliers
            if isinstance(share, bool) or not isinstance(share, Real) or not 0 <= float(share) < 0.5:
                raise InputError(f"outliers must be a share from 0 to under 0.5, such as 0.1, not {share!r}.")
            sizes = whole("n_observations", n_observations, high=10**7), HELD_OUT
            streams = stream("data").spawn(2)
            data, test_data = (_synthetic(*pair, float(share)) for pair in zip(streams, sizes, strict=True))
        elif outliers is not None:
            raise InputError("outliers is a share of the built-in data. Leave it out with your own.")
        if n_simulations is None:
            n_simulations = 32 if posterior == "pcuq" else 128
        seen = read_observations(data, test_data, ("y",))
        super().__init__(4, seen, posterior, n_simulations=n_simulations, **common)
        # μ_n is rough at the length scale, so nodes must lie closer than that wherever there are data.
        self.nodes = max(256, math.ceil(96 * (self.spread / self.length_scale).item()))

    @property
    def names(self) -> tuple[str, ...]:
        return "a", "log b", "g", "log k"

    def draws(self, x: Particles, key: Key, count: int) -> Array:
        """From evenly spaced levels with one random shift: unbiased, and far less noisy than iid draws."""
        shift, rank = random.uniform(key, (len(x), 1)), jnp.arange(count)
        # Each tail is measured from its own end, as a level near 1 would round to it and give an infinite z.
        below, above = rank + shift, count - 1 - rank + (1 - shift)
        z = jnp.sign(above - below) * ndtri(jnp.minimum(below, above) / count)
        return _quantile(x.T[:, :, None], z)[:, :, None]

    def data_gradient(self, x: Particles, key: Key, exact: bool) -> Particles:
        if exact and self.posterior == "mmd_bayes":
            return self.loss_and_gradient(x)[1]
        return super().data_gradient(x, key, exact)

    def loss(self, x: Particles) -> PerParticle:
        self.require_density()
        return jax.lax.map(self._loss, x, batch_size=32)

    def loss_and_gradient(self, x: Particles) -> tuple[PerParticle, Particles]:
        self.require_density()
        return jax.lax.map(jax.value_and_grad(self._loss), x, batch_size=32)

    def attraction_and_features(self, x: Particles) -> tuple[PerParticle, Array]:
        """E μ_n(y) under each P_θ, and vectors whose inner products are those of the μ(P_θ). By quadrature."""
        assert self.table is not None
        z, weights = _rule(5.0, self.nodes)
        y = (_quantile(x.T[:, :, None], z) - self.centre[0]) / self.length_scale[0]
        return look_up(self.table, y)[0] @ weights, jax.vmap(features, (0, None))(y, weights)

    def _loss(self, theta: Array) -> Array:
        """½E k(y, y′) − E μ_n(y) by trapezoid rules, which converge geometrically on such integrands."""
        assert self.table is not None

        def scaled(z: Array) -> Array:
            return (_quantile(theta, z) - self.centre[0]) / self.length_scale[0]

        z, weights = _rule(5.0, self.nodes)
        attraction = weights @ look_up(self.table, scaled(z))[0]
        z, weights = _rule(5.0, 51)
        y, slope = jax.jvp(scaled, (z,), (jnp.ones_like(z),))
        # The inner nodes follow the integrand's peak, which would be this Gaussian if y were linear in z.
        sd = jax.lax.rsqrt(1 + slope**2)
        offsets = jnp.linspace(-8.0, 8.0, 33)[:, None]
        near = z * (1 - sd**2) + sd * offsets
        inner = jnp.exp(-((scaled(near) - y) ** 2 + near**2) / 2).sum(axis=0) * sd * (offsets[1] - offsets[0])
        return weights @ inner / math.sqrt(8 * math.pi) - attraction


def _quantile(theta: Any, z: Any) -> Any:
    """For NumPy or JAX arrays."""
    xp, (a, log_b, g, log_k) = z.__array_namespace__(), theta
    return a + (1 + 0.8 * xp.tanh(g * z / 2)) * xp.exp(log_b + xp.exp(log_k) * xp.log(1 + z**2)) * z


def _rule(reach: float, count: int) -> tuple[Array, Array]:
    """Nodes and weights for a mean over N(0, 1)."""
    z = jnp.linspace(-reach, reach, count)
    return z, jnp.exp(-(z**2) / 2) * (2 * reach / (count - 1) / math.sqrt(2 * math.pi))


def _synthetic(rng: np.random.Generator, size: int, share: float) -> np.ndarray:
    y, count = _quantile(TRUTH, rng.standard_normal(size)), round(share * size)
    y[:count] += OUTLIER_SHIFT * (-1) ** np.arange(count)
    return y
