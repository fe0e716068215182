"""Models that can only be simulated. Their drifts are unbiased, by differentiating through the draws."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import equinox as eqx
import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array
from scipy.ndimage import gaussian_filter1d

from wgfbench import random
from wgfbench.core.arrays import Key, Particles, PerParticle, bound
from wgfbench.core.errors import InputError, Unsupported, whole
from wgfbench.core.streams import stream, stream_key
from wgfbench.core.target import MAX_DIM, Forecast, as_names, scales
from wgfbench.targets.gibbs import check_indices
from wgfbench.targets.observations import Observations, read_observations
from wgfbench.targets.simulators.embedding import data_atoms, embedding, look_up, tabulate, within_reach
from wgfbench.targets.simulators.posterior import ModelPosterior
from wgfbench.targets.simulators.predictive import Scores, rug, simulated_scores

# PCUQ's predictive is pooled from all particles, so this many draws in all serve a cloud of any size.
POOL = 2048
SCORED_DRAWS = 4096
EXACT_FACTOR = 4
MAX_PANELS = 12
# In an estimate of the density each draw meets so many other draws, and so many data, which keeps its cost linear.
PARTNERS = 8
BATCH = 128  # simulations of each particle at a time, for a reference


class Simulated(ModelPosterior):
    """Define `draws`. ∇₁κ(θ, θ′) = E[∇_θ y · ∇(μ_θ′ − μ_n)(y)] for y ~ P_θ, with μ_θ′ from other draws."""

    data: np.ndarray
    test: np.ndarray | None
    length_scale: np.ndarray
    centre: np.ndarray
    atoms: np.ndarray  # the data, centred, in length scales
    table: tuple[np.ndarray, np.ndarray] | None  # μ_n, if the data are scalars
    n_simulations: int = eqx.field(static=True)

    def __init__(
        self, dim: int, seen: Observations, posterior: str, length_scale: Any, n_simulations: int, **common: Any
    ) -> None:
        self.data, self.test, notes = seen
        width = self.data.shape[1]
        if length_scale is None:
            length_scale = self.spread * math.sqrt(width)
        self.length_scale = scales("length_scale", length_scale, width)
        self.n_simulations = whole("n_simulations", n_simulations, high=10**5)
        self.centre, self.atoms, far = data_atoms(self.data, self.length_scale)
        super().__init__(dim, posterior, count=len(self.data), remarks=notes + far, **common)
        if posterior == "bayes":
            raise Unsupported("bayes needs a likelihood, and this model can only be simulated")
        self.table = tabulate(self.atoms, 1 / len(self.data)) if width == 1 else None

    @property
    def spread(self) -> np.ndarray:
        """Each coordinate's deviation, from its quartiles unless they coincide."""
        quartiles = np.ptp(np.quantile(self.data, [0.25, 0.75], axis=0), axis=0) / 1.349
        sd = self.data.std(axis=0)
        return np.where(quartiles > 0, quartiles, np.where(sd > 0, sd, 1))

    def draws(self, x: Particles, key: Key, count: int) -> Array:
        """Shape (n, count, width), differentiable in x. A mean over a particle's draws must be unbiased."""
        raise NotImplementedError

    def scaled_draws(self, x: Particles, key: Key, count: int = 1) -> Array:
        """Centred and in length scales, as `atoms` are."""
        y = (self.draws(x, key, count) - self.centre) / self.length_scale
        return y * jnp.where(jnp.isfinite(y), 1, jnp.nan)  # overflow must not pass for a far draw

    def data_gradient(self, x: Particles, key: Key, exact: bool) -> Particles:
        n, factor = len(x), EXACT_FACTOR if exact else 1
        count, (first, second) = self.n_simulations * factor, random.split(key)

        y, pull_back = jax.vjp(lambda x: self.scaled_draws(x, first, count), x)
        # Independent of y, or each draw's pairing with itself would bias the estimate.
        others = self.scaled_draws(x, second, -(-POOL * factor // n) if self.posterior == "pcuq" else count)
        others, weights = within_reach(others, jnp.full(others.shape[:2], 1 / others.shape[1]))
        block = max(1, 2**18 // (count * others.shape[1]))
        slope = jax.lax.map(lambda own: embedding(*own)[1], (y, others, weights), batch_size=block)
        flat = y.reshape(n * count, -1)
        if self.posterior == "pcuq":
            pooled = embedding(flat, others.reshape(-1, y.shape[2]), weights.ravel())[1]
            slope = (pooled.reshape(y.shape) - slope) / (n - 1)
        if self.table is None:
            shares = jnp.full(len(self.atoms), 1 / len(self.data))
            slope -= embedding(flat, jnp.asarray(self.atoms), shares)[1].reshape(y.shape)
        else:
            slope -= look_up(self.table, y)[1]
        return pull_back(slope / count)[0]

    def predictive_draws(self, x: Particles) -> Array:
        """With the same random numbers for every cloud."""
        return self.draws(x, stream_key("metrics"), -(-SCORED_DRAWS // len(x)))

    def held_out(self) -> Scores:
        if self.test is None:
            return {}
        simulate = bound(self, "predictive_draws")
        return simulated_scores(lambda x, w: _pooled(simulate(x), w), self.test[None], self.spread)

    def forecasts(self, x: np.ndarray, weights: np.ndarray) -> list[Forecast]:
        """Each coordinate's predictive density, as a smoothed histogram, which has no band."""
        (draws,), weights = _pooled(bound(self, "predictive_draws")(x), weights)
        if not np.isfinite(draws).all():
            return []
        panels = []
        for c, (data, spread) in enumerate(zip(self.data.T[:MAX_PANELS], self.spread, strict=False)):
            shown = data[np.abs(data - self.centre[c]) <= 8 * spread]
            edges = np.linspace(shown.min() - spread, shown.max() + spread, 302)
            y, gap = (edges[1:] + edges[:-1]) / 2, edges[1] - edges[0]
            masses = np.histogram(draws[:, c], edges, weights=weights)[0]
            density = gaussian_filter1d(masses, 0.1 * spread / gap) / gap
            label = _columns(len(self.centre))[c]
            panels.append(Forecast(label, "density", y, density, density, density, None, rug(data, y)))
        return panels


class Simulator(Simulated):
    """`simulate(key, theta)` returns one observation, as a JAX function that is differentiable in theta."""

    simulate: Callable[[Key, Array], Array]
    labels: tuple[str, ...] | None = eqx.field(static=True)

    def __init__(
        self,
        simulate: Callable[[Key, Array], Array],
        dim: int,
        data: Any,
        posterior: str = "pcuq",
        test_data: Any = None,
        beta: Any = None,
        length_scale: Any = None,
        n_simulations: int = 32,
        names: Sequence[str] | None = None,
        **common: Any,
    ) -> None:
        self.simulate, dim = simulate, whole("dim", dim, high=MAX_DIM)
        self.labels = as_names(names, dim)
        check_indices("simulate", lambda: simulate(stream_key("data"), np.ones(dim)))  # type: ignore[arg-type]
        one = jax.eval_shape(lambda: simulate(stream_key("data"), jnp.zeros(dim)))
        if getattr(one, "ndim", 2) > 1 or not jnp.issubdtype(one.dtype, jnp.floating):
            raise InputError(
                f"simulate(key, theta) must return one observation, a float or a vector of floats, not {one}."
            )
        seen = read_observations(data, test_data, _columns(one.size))
        super().__init__(dim, seen, posterior, length_scale, n_simulations, beta=beta, **common)
        # Such a coordinate would keep its prior whatever the data said.
        ignored = bound(self, "_insensitive")(self.start.draw(stream("data"), 64))
        if ignored.any():
            raise InputError(
                f"simulate has no gradient in theta{np.flatnonzero(ignored).tolist()}. Write it as a smooth "
                "function of theta and of noise that does not depend on theta."
            )

    @property
    def names(self) -> tuple[str, ...] | None:
        return self.labels

    @property
    def features(self) -> frozenset[str]:
        return frozenset()

    def draws(self, x: Particles, key: Key, count: int) -> Array:
        keys = jax.random.split(key, (len(x), count))
        return jax.vmap(jax.vmap(self.simulate, (0, None)))(keys, x).reshape(len(x), count, -1)

    def simulated_density(self) -> Callable[[Particles, Key, int], PerParticle] | None:
        return self._simulated_density if self.posterior == "mmd_bayes" else None

    def _simulated_density(self, x: Particles, key: Key, count: int) -> PerParticle:
        """With the loss ½E k(y, y′) − E μ_n(y), which is ½MMD² less a constant."""
        noise_key, data_key = random.split(key)
        atoms = jnp.asarray(self.atoms)[jax.random.randint(data_key, (PARTNERS, count), 0, len(self.atoms))]

        def kernel(y: Array, others: Array) -> Array:
            return jnp.exp(-sum((y[:, c] - others[..., c]) ** 2 for c in range(y.shape[1])) / 2).mean()

        def loss(theta: Array) -> Array:
            y = (self.draws(theta[None], noise_key, count)[0] - self.centre) / self.length_scale
            own = kernel(y, jnp.stack([jnp.roll(y, shift + 1, axis=0) for shift in range(PARTNERS // 2)]))
            if self.table is None:
                return own / 2 - kernel(y, atoms) * (len(self.atoms) / len(self.data))
            return own / 2 - look_up(self.table, y)[0].mean()

        return self.log_prior(x) - self.beta * jax.vmap(loss)(x)

    def kernel_means(self, x: Particles, key: Key, landmarks: Array, count: Array, batches: Array) -> Array:
        """Each μ(P_θ) at the first `count` landmarks, from so many batches of simulations. The kernel is in float32."""
        landmarks = landmarks.astype(jnp.float32)

        def add_batch(index: Array, sums: Array) -> Array:
            y = self.scaled_draws(x, jax.random.fold_in(key, index), BATCH).astype(jnp.float32).T

            def add_landmark(row: Array, sums: Array) -> Array:
                squares = sum((column - value) ** 2 for column, value in zip(y, landmarks[row], strict=True))
                return sums.at[row].add(jnp.ones(BATCH, jnp.float32) @ jnp.exp(-squares / 2))

            return jax.lax.fori_loop(0, count, add_landmark, sums)

        return jax.lax.fori_loop(0, batches, add_batch, jnp.zeros((len(landmarks), len(x)))).T / (batches * BATCH)

    def _insensitive(self, x: Particles) -> Array:
        y, pull_back = jax.vjp(lambda x: self.draws(x, stream_key("data"), 16), x)
        return (pull_back(random.normal(stream_key("pilot"), y.shape))[0] == 0).all(axis=0)


def _columns(width: int) -> list[str]:
    return ["y"] if width == 1 else [f"y{c + 1}" for c in range(width)]


def _pooled(draws: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return draws.reshape(1, -1, draws.shape[2]), np.repeat(weights / draws.shape[1], draws.shape[1])
