"""Langevin dynamics that sets its own step."""

from typing import NamedTuple

import jax.numpy as jnp
from jaxtyping import Array

from wgfbench import random
from wgfbench.core.arrays import Key, Particles
from wgfbench.core.sampler import Cost
from wgfbench.core.target import Target
from wgfbench.samplers.parts.minibatch import Minibatched
from wgfbench.samplers.parts.step_rules import squared_norm


class Schedule(NamedTuple):
    x: Particles
    travelled: Particles  # from the first half step; kept apart from x, in which float32 would round short moves away
    reach: Array
    squares: Array
    first: Array


class FuseULA(Minibatched):
    """ULA with the FUSE schedule (Sharrock and Nemeth 2025, algorithm 1), where r is `step_size`.

    X_{t+½} = X_t + η_t b_t and X_{t+1} = X_{t+½} + √(2η_t) Z, with b the drift, η_0 = r, and
    η_t = max(r, max_{1≤s≤t} ‖X_{s−½} − X_½‖) / √(Σ_{1≤s≤t} ‖b_s‖²).
    """

    follows_flow = True

    def init(self, target: Target, x: Particles, key: Key) -> tuple[Schedule, Cost]:
        reach = jnp.asarray(self.step_size, x.dtype)
        return Schedule(x, jnp.zeros_like(x), reach, jnp.zeros(()), jnp.array(True)), Cost()

    def step(self, target: Target, state: Schedule, key: Key) -> tuple[Schedule, Cost]:
        drift_key, noise_key = random.split(key)
        drift = self.drift(target, state.x, drift_key)
        squares = state.squares + jnp.where(state.first, 0, squared_norm(drift))
        eta = state.reach / jnp.sqrt(jnp.where(squares > 0, squares, 1))
        noise = jnp.sqrt(2 * eta) * random.normal(noise_key, drift.shape)
        half = jnp.where(state.first, 0, state.travelled + eta * drift)
        reach = jnp.maximum(state.reach, jnp.sqrt(squared_norm(half)))
        x = state.x + eta * drift + noise
        return Schedule(x, half + noise, reach, squares, jnp.array(False)), Cost(flow_time=eta)

    def default_step_size(self, target: Target, curvature: float) -> float:
        """r only does harm if it is too large. The noise takes the reach to about √r in a step, so it soon grows."""
        return 1e-20
