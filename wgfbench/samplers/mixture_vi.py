"""Variational inference over mixtures of Gaussians: a cloud whose particles are Gaussians."""

from functools import partial
from typing import Any, NamedTuple

import equinox as eqx
import jax
import jax.numpy as jnp
from jaxtyping import Array

from wgfbench import random
from wgfbench.core.arrays import Key, Particles, PerParticle
from wgfbench.core.errors import fraction, optional, whole
from wgfbench.core.sampler import Cost, Sampler
from wgfbench.core.target import Target
from wgfbench.samplers.parts.misfits import too_few
from wgfbench.samplers.parts.moments import standardised

MAX_COMPONENTS = 32


class Mixture(NamedTuple):
    """q = Σ_k w_k N(m_k, L_k L_kᵀ), where L_k has the columns axes[k] · sd[k]."""

    means: Array  # (k, 1, d)
    axes: Array  # (k, d, d)
    sd: Array  # (k, 1, d)
    log_weights: Array  # (k,)

    def density_and_score(self, x: Particles) -> tuple[PerParticle, Particles]:
        """Up to a constant."""
        z = (x[None] - self.means) @ self.axes / self.sd
        logs = self.log_weights[:, None] - jnp.sum(z**2 / 2 + jnp.log(self.sd), axis=2)
        scores = -(z / self.sd) @ self.axes.mT
        return jax.nn.logsumexp(logs, axis=0), jnp.sum(jax.nn.softmax(logs, axis=0)[:, :, None] * scores, axis=0)

    def points(self, z: Array) -> Array:
        """m_k + L_k z for each component, from z of shape (k or 1, count, d)."""
        return self.means + (z * self.sd) @ self.axes.mT

    def draw(self, key: Key, n: int) -> Particles:
        pick_key, noise_key = random.split(key)
        ends = jnp.cumsum(jnp.exp(self.log_weights))[None, :-1]
        picked = jnp.sum(random.uniform(pick_key, (n, 1)) > ends, axis=1)
        return self.points(random.normal(noise_key, (1, n, self.sd.shape[2])))[picked, jnp.arange(n)]


class Fit(NamedTuple):
    x: Particles  # independent draws from the mixture
    mixture: Mixture


class MixtureVI(Sampler):
    """Each Gaussian follows the Bures-Wasserstein gradient of the mixture's KL (Lambert and others 2022).

    With g = ∇ log(π/q) at m + L z: m ← m + h E[g], L ← L + h E[g zᵀ] and log w ← log w + a E[log(π/q)], where a
    is `weight_step`; their flow has a = 2h. The components share out n new draws z, as in `GaussianVI`.
    """

    needs = frozenset({"density"})
    needs_one_device = "its draws belong to a few components, not to the particles"

    n_components: Any = eqx.field(default=None, converter=optional(whole, "n_components"))
    weight_step: float = eqx.field(default=0.05, converter=partial(fraction, "weight_step"))

    def init(self, target: Target, x: Particles, key: Key) -> tuple[Fit, Cost]:
        n, d = x.shape
        k = self.n_components or min(max(n // (2 * d + 2), 1), MAX_COMPONENTS)
        # Each component takes its share of the start's volume.
        sd = self._stable(jnp.tile(x.std(0) / k ** (1 / d), (k, 1, 1)))
        return Fit(
            x, Mixture(x[:k, None], jnp.tile(jnp.eye(d), (k, 1, 1)), sd, jnp.full(k, -jnp.log(k), x.dtype))
        ), Cost()

    def step(self, target: Target, state: Fit, key: Key) -> tuple[Fit, Cost]:
        q, (n, d) = state.mixture, state.x.shape
        k = len(q.means)
        nodes_key, cloud_key = random.split(key)
        _, z, _ = jax.vmap(standardised)(random.normal(nodes_key, (k, n // k, d)))
        nodes = q.points(z).reshape(-1, d)
        (log_target, target_score), (log_fit, fit_score) = target.density_and_score(nodes), q.density_and_score(nodes)
        g = (target_score - fit_score).reshape(z.shape)
        stretch = g.mT @ z / (n // k)
        # Far from the target the curvature can be far above its settled value. No step changes a width by over half.
        h = jnp.minimum(self.step_size, 0.5 / jnp.linalg.norm(stretch / q.sd, axis=(1, 2), keepdims=True))
        axes, sd, _ = jnp.linalg.svd(q.axes * q.sd + h * stretch)
        log_weights = jax.nn.log_softmax(
            q.log_weights + self.weight_step * (log_target - log_fit).reshape(k, -1).mean(1)
        )
        q = Mixture(q.means + h * g.mean(1, keepdims=True), axes, self._stable(sd[:, None]), log_weights)
        return Fit(q.draw(cloud_key, n), q), Cost(kernel_evals=float(k * len(nodes)))

    def _stable(self, sd: Array) -> Array:
        """Below √h, the explicit step on the entropy is unstable. A light component under a heavy one gets there."""
        return jnp.maximum(sd, self.step_size**0.5)

    def default_step_size(self, target: Target, curvature: float) -> float:
        """Half that of `GaussianVI`, as each component's expectations rest on few draws."""
        return 0.25 / curvature

    def misfit(self, target: Target, n_particles: int) -> str | None:
        least = (self.n_components or 1) * (target.dim + 1)
        few = too_few(n_particles, least, "(the dimension plus 1 for each component) to estimate full covariances")
        return super().misfit(target, n_particles) or few
