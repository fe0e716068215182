"""A short Langevin run that measures a target's curvature and scale. No sampler or seed influences it."""

import time
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array

from wgfbench import random
from wgfbench.core.arrays import compiled, precision, traced_leaves
from wgfbench.core.files import Arrays
from wgfbench.core.streams import stream, stream_key
from wgfbench.core.target import Target

PARTICLES = 64
STEPS = 300
STILL_STEPS = 8
TRIAL_STEPS = 60
FAILURE = "the drift is zero or not finite along a pilot run from the start"


class Pilot(NamedTuple):
    curvature: float
    cloud: np.ndarray


def pilot(target: Target) -> tuple[dict[str, Any], Arrays]:
    """The curvature where the cloud settles, raised until Euler steps of its inverse survive the start.

    The facts also give what that cost, less compiling. If the pilot fails, both parts are empty.
    """
    arrays, rebuild, _ = traced_leaves(target)
    key, rng = stream_key("pilot"), stream("pilot")
    start = target.start.draw(rng, PARTICLES)
    probes = rng.standard_normal(start.shape)

    @compiled
    def run(arrays: list[Array], steps: Array, fixed_step: Array) -> tuple[Array, ...]:
        drift = rebuild(arrays).drift

        def advance(i: Array, carry: tuple[Array, ...]) -> tuple[Array, ...]:
            x, probe, ceiling, peak, history = carry
            drift_key, noise_key = random.split(random.fold_in(key, i))
            # Power iteration on the drift's Jacobian, one step of it for each step of the particles.
            pull, image = jax.jvp(lambda x: drift(x, drift_key), (x,), (probe,))
            lengths = jnp.linalg.norm(image, axis=1, keepdims=True)
            curvature = jnp.max(lengths[:, 0] / jnp.linalg.norm(probe, axis=1))
            # Where the density is flat or linear, the drift's size is all that shows the scale.
            curvature = jnp.where(curvature > 1e-9 * jnp.mean(pull**2), curvature, jnp.mean(pull**2))
            ceiling = jnp.maximum(curvature, 0.8 * ceiling)
            h = jnp.where(fixed_step > 0, fixed_step, (i >= STILL_STEPS) * 0.5 / ceiling)
            x = x + h * pull + jnp.sqrt(2 * h) * random.normal(noise_key, x.shape)
            probe = jnp.where(lengths > 0, image / lengths, probe)
            return (
                x,
                probe,
                ceiling,
                jnp.maximum(peak, jnp.abs(x - start).max()),
                history.at[i].set(curvature),
            )

        carry = jnp.asarray(start), jnp.asarray(probes), jnp.zeros(()), jnp.zeros(()), jnp.zeros(STEPS)
        x, _, _, peak, history = jax.lax.fori_loop(0, steps, advance, carry)
        return x, peak, history

    with precision("float64"):
        jax.block_until_ready(run(arrays, 1, 0.0))
        began, steps = time.perf_counter(), STEPS
        cloud, reach, history = map(np.asarray, run(arrays, STEPS, 0.0))
        curvature = float(np.median(history[-STEPS // 3 :]))
        if not (np.isfinite(cloud).all() and curvature > 0):
            return {}, {}
        while curvature < history.max():
            steps += TRIAL_STEPS
            if np.asarray(run(arrays, TRIAL_STEPS, 1 / curvature)[1]) <= 10 * reach:  # in JAX, this would compile
                break
            curvature *= 2
    # A step takes the drift of each particle, and its derivative along one direction.
    spent = {"grad_evals": 2.0 * PARTICLES * steps, "seconds": time.perf_counter() - began}
    return {"curvature": curvature} | spent, {"cloud": cloud}


def laplace_covariance(target: Target, cloud: np.ndarray) -> np.ndarray:
    """The inverse of the drift's mean Jacobian over a settled cloud: a Laplace fit, where one is right.

    Averaging gives an answer for several modes too. No direction is taken to be over ten times as wide as
    the cloud, since a flat or non-convex one would have no width at all.
    """
    arrays, rebuild, _ = traced_leaves(target)
    key = stream_key("pilot")

    @compiled
    def jacobian(arrays: list[Array]) -> Array:
        drift = rebuild(arrays).exact_drift
        return jax.jacfwd(lambda shift: drift(cloud + shift[None], key).mean(0))(jnp.zeros(target.dim))

    with precision("float64"):
        slopes = np.asarray(jacobian(arrays))
    curvatures, axes = np.linalg.eigh(-(slopes + slopes.T) / 2)
    least = 1 / (100 * (cloud @ axes).var(axis=0))
    return axes / np.maximum(np.abs(curvatures), least) @ axes.T
