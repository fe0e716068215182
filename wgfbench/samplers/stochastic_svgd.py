"""Stochastic Stein variational gradient descent."""

import jax.numpy as jnp

from wgfbench import random
from wgfbench.core.arrays import Key, Particles
from wgfbench.core.errors import one_of
from wgfbench.core.sampler import Cost
from wgfbench.core.target import Target
from wgfbench.kernels.radial import KERNELS
from wgfbench.kernels.stein import stein_direction
from wgfbench.samplers.parts.misfits import flat_start
from wgfbench.samplers.parts.smoothing import Smoothing


class StochasticSVGD(Smoothing):
    """X ← X + h φ + √(2h/n) K^½ Z, for SVGD's φ and the kernel matrix K (Gallego and Ríos Insua 2018).

    This is Langevin dynamics of the whole cloud, preconditioned by K/n. With a fixed bandwidth and a short step,
    it settles at n independent draws from the target.
    """

    needs_one_device = "it factors the whole kernel matrix"

    kernel: str = "rbf"

    def __check_init__(self) -> None:
        one_of("kernel", self.kernel, KERNELS)

    def step(self, target: Target, state: Particles, key: Key) -> tuple[Particles, Cost]:
        x, n, h = state, len(state), self.step_size
        drift_key, noise_key = random.split(key)
        kernel, bandwidth, drift = KERNELS[self.kernel], self.bandwidth_for(x), target.drift(x, drift_key)
        # K is singular to rounding. The ridge that lets it be factored goes into φ too, so it adds no bias.
        ridge = 10 * n * jnp.finfo(x.dtype).eps
        phi = stein_direction(kernel, x, drift, bandwidth) + ridge * drift / n
        # From differences: the quicker product form errs by more than the ridge.
        matrix = kernel(jnp.sum((x[:, None] - x[None]) ** 2, axis=2) / bandwidth)
        noise = jnp.linalg.cholesky(matrix + ridge * jnp.eye(n)) @ random.normal(noise_key, x.shape)
        return x + h * phi + jnp.sqrt(2 * h / n) * noise, Cost(kernel_evals=2.0 * n**2)

    def default_step_size(self, target: Target, curvature: float) -> float:
        """That of plain SVGD. The eigenvalues of K/n are well below 1, which keeps the bias near that of ULA."""
        return 1 / curvature

    def misfit(self, target: Target, n_particles: int) -> str | None:
        return flat_start(target) if isinstance(self.bandwidth, str) else None
