"""The Metropolis-adjusted Langevin algorithm."""

from typing import NamedTuple

import jax.numpy as jnp

from wgfbench import random
from wgfbench.arrays import Key, Particles, PerParticle
from wgfbench.samplers.base import Cost, Sampler
from wgfbench.targets.base import Target


class Chains(NamedTuple):
    x: Particles
    log_density: PerParticle
    score: Particles


class MALA(Sampler):
    """ULA's move as a proposal, accepted with Metropolis-Hastings probability (Roberts and Tweedie 1996)."""

    needs = frozenset({"density"})

    def init(self, target: Target, x: Particles, key: Key) -> tuple[Chains, Cost]:
        return Chains(x, *target.density_and_score(x)), Cost(grad_evals=len(x))

    def step(self, target: Target, state: Chains, key: Key) -> tuple[Chains, Cost]:
        h, (n, d) = self.step_size, state.x.shape
        noise_key, accept_key = random.split(key)
        z = random.normal(noise_key, (n, d))
        y = state.x + h * state.score + jnp.sqrt(2 * h) * z
        log_density, score = target.density_and_score(y)
        # The noise that would propose the way back.
        back = z + jnp.sqrt(h / 2) * (state.score + score)
        log_ratio = log_density - state.log_density + jnp.sum(z**2 - back**2, axis=1) / 2
        accept = jnp.log(random.uniform(accept_key, (n,))) < log_ratio
        return Chains(
            jnp.where(accept[:, None], y, state.x),
            jnp.where(accept, log_density, state.log_density),
            jnp.where(accept[:, None], score, state.score),
        ), Cost(grad_evals=n)

    def default_step_size(self, target: Target, curvature: float) -> float:
        """Rejections remove the bias, so the step is as long as acceptance allows: of order d^(−1/3)."""
        return target.dim ** (-1 / 3) / curvature
