"""The unadjusted Langevin algorithm; on a mean-field target, mean-field Langevin dynamics."""

import jax.numpy as jnp

from wgfbench import random
from wgfbench.arrays import Key, Particles
from wgfbench.samplers.base import Cost, Sampler
from wgfbench.targets.base import Target


class ULA(Sampler):
    """x ← x + h·drift + √(2h)·z (Roberts and Tweedie 1996)."""

    follows_flow = True

    def step(self, target: Target, state: Particles, key: Key) -> tuple[Particles, Cost]:
        x, h = state, self.step_size
        drift_key, noise_key = random.split(key)
        moved = x + h * target.drift(x, drift_key) + jnp.sqrt(2 * h) * random.normal(noise_key, x.shape)
        return moved, Cost(grad_evals=len(x), flow_time=h)
