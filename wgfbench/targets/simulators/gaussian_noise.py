"""Models whose observations are a function of θ plus Gaussian noise, for which MMD has a closed form."""

from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array

from wgfbench.core.arrays import Key, Particles, PerParticle
from wgfbench.core.target import scales
from wgfbench.targets.simulators.embedding import embedding
from wgfbench.targets.simulators.posterior import ModelPosterior


class GaussianNoise(ModelPosterior):
    """y ~ N(u_t(θ), diag σ²) under each condition t. MMD² is the mean of the conditions' own.

    Under the kernel exp(−|y − y′|²/2ℓ²), with g_s(a, b) = Π_c (ℓ_c/s_c) exp(−(a_c − b_c)²/2s_c²),
    κ(θ, θ′) = W(θ, θ′) − V(θ) − V(θ′) + const, where V is the mean of g(u_t, y) at s² = ℓ² + σ² and W that
    of g(u_t, u′_t) at s² = ℓ² + 2σ². W(θ, θ) is constant, so the loss of MMD-Bayes is −V.

    Means are laid out (conditions, coordinates, particles), which keeps the long axis in a vector.
    """

    observed: np.ndarray  # (conditions, coordinates): the mean observation
    noise_sd: np.ndarray
    length_scale: np.ndarray

    def __init__(self, dim: int, observed: np.ndarray, noise_sd: Any, length_scale: Any, **common: Any) -> None:
        super().__init__(dim, **common)
        self.observed = observed
        self.noise_sd = scales("noise_sd", noise_sd, observed.shape[1])
        self.length_scale = scales("length_scale", length_scale, observed.shape[1])

    def means(self, x: Particles) -> Array:
        raise NotImplementedError

    def linearised(self, x: Particles) -> tuple[Array, Callable[[Array], Particles]]:
        """The means, and the map that takes a gradient in them to one in θ."""
        means, pull_back = jax.vjp(self.means, x)
        return means, lambda slope: pull_back(slope)[0]

    def grid_model(self) -> GaussianNoise | None:
        return self if self.dim <= 2 else None

    def search_box(self) -> tuple[np.ndarray, np.ndarray, int]:
        return self.prior_mean - 10 * self.prior_sd, self.prior_mean + 10 * self.prior_sd, 384

    def finer(self) -> GaussianNoise:
        return self

    def smoothed(self, noises: int) -> tuple[Array, Array]:
        """The widths s, as a column, and the height of g_s, with the noise counted so many times."""
        widths = jnp.sqrt(self.length_scale**2 + noises * self.noise_sd**2)
        return widths[:, None], jnp.prod(self.length_scale / widths)

    def attraction(self, means: Array) -> tuple[PerParticle, Array]:
        """V and its gradient in the means, for one observation under each condition."""
        widths, height = self.smoothed(1)
        gaps = (self.observed[:, :, None] - means) / widths
        terms = jnp.exp(-jnp.sum(gaps**2, axis=1) / 2) * (height / len(means))
        return terms.sum(axis=0), terms[:, None] * gaps / widths

    def _own_loss(self, means: Array) -> tuple[PerParticle, Array]:
        """The part of the objective that concerns one particle, and its gradient in the means."""
        if self.posterior != "bayes":
            value, slope = self.attraction(means)
            return -value, -slope
        gaps = (means - self.observed[:, :, None]) / self.noise_sd[:, None]
        return jnp.sum(gaps**2, axis=(0, 1)) / (2 * len(means)), gaps / (self.noise_sd[:, None] * len(means))

    def loss(self, x: Particles) -> PerParticle:
        self.require_density()
        return self._own_loss(self.means(x))[0]

    def loss_and_gradient(self, x: Particles) -> tuple[PerParticle, Particles]:
        self.require_density()
        means, pull_back = self.linearised(x)
        value, slope = self._own_loss(means)
        return value, pull_back(slope)

    def data_gradient(self, x: Particles, key: Key, exact: bool) -> Particles:
        means, pull_back = self.linearised(x)
        slope = self._own_loss(means)[1]
        if self.posterior == "pcuq":
            slope += self._repulsion(means)[1]
        return pull_back(slope)

    def _repulsion(self, means: Array) -> tuple[PerParticle, Array]:
        """The mean of W over the other particles, up to a constant, and its gradient in the means."""
        widths, height = self.smoothed(2)
        # A particle's own term is constant, so leaving it out changes the divisor alone.
        weights = jnp.full(means.shape[2], height / (len(means) * (means.shape[2] - 1)))

        def one(z: Array) -> tuple[Array, Array]:
            value, slope = embedding(z.T, None, weights)
            return value, slope.T

        values, slopes = jax.lax.map(one, means / widths)
        return values.sum(axis=0), slopes / widths

    def free_energy_terms(self, x: Particles) -> tuple[PerParticle, Array, Array]:
        """U, z and c in F(q) = ∫U dq + ½∬ c·mean_t exp(−|z_t − z′_t|²/2) dq dq + ∫q log q."""
        means, (widths, height) = self.means(x), self.smoothed(2)
        potential = self.beta * self._own_loss(means)[0] - self.log_prior(x)
        return potential, (means / widths).transpose(2, 0, 1), self.beta * height * (self.posterior == "pcuq")
