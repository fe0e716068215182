"""ODE models observed with Gaussian noise, as in Shen, Knoblauch, Power and Oates (arXiv 2410.11637)."""

from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple

import equinox as eqx
import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array
from scipy import special

from wgfbench.core.arrays import Key, Particles, PerParticle, bound, precision
from wgfbench.core.errors import InputError, positive
from wgfbench.core.streams import stream
from wgfbench.core.target import Chart, Forecast, per_coordinate, scales
from wgfbench.targets.observations import is_synthetic, read_observations
from wgfbench.targets.simulators.gaussian_noise import GaussianNoise
from wgfbench.targets.simulators.predictive import LEVELS, Scores, gaussian_scores, quantiles
from wgfbench.targets.simulators.solvers import adaptive, fixed_steps, schedule

# Shen et al.'s weight on the KL term, against an MMD² that is summed over the times.
LAMBDA = 1e-3
REPEATS = 16
PLOTTED_TIMES = 181
PLOTTED_DRAWS = 2048


class Series(NamedTuple):
    times: np.ndarray
    values: np.ndarray  # (times, repeats, species)


class OdeModel(GaussianNoise):
    """All species are observed at each time, and the rates are sigmoid(θ). The clock starts at `initial`."""

    solves_can_fail: ClassVar[bool] = True
    species: ClassVar[tuple[str, ...]]
    true_rates: ClassVar[tuple[float, ...]]
    # Of the built-in data: how many times, the last one, and how far forecasts go.
    design: ClassVar[tuple[int, float, float]]
    # A fixed step whose estimated error is larger has failed. Set it by how much the ODE amplifies errors.
    max_step_error: ClassVar[float]
    # For the built-in data: the deviation of the prior, which is centred on the true rates, and β for each observation.
    known_to: ClassVar[float]
    weight: ClassVar[float]

    initial: np.ndarray
    times: np.ndarray
    steps: np.ndarray
    stops: np.ndarray  # the number of steps to each time
    test: Series | None
    truth: Series | None

    def __init__(
        self,
        posterior: str,
        misspecified: bool,
        data: Any,
        test_data: Any,
        initial: Any,
        noise_sd: Any,
        solver_step: float,
        prior_mean: Any,
        prior_sd: Any,
        **common: Any,
    ) -> None:
        """The built-in data's prior and β let a plain sampler converge. Other data get those of Shen and others."""
        self.initial = per_coordinate("initial", initial, len(self.species))
        noise_sd, step = scales("noise_sd", noise_sd, len(self.species)), positive("solver_step", solver_step)
        if is_synthetic(data, test_data, misspecified):
            fitted, self.test, self.truth = self.synthetic(self.true_path(misspecified), noise_sd, stream("data"))
            notes: tuple[str, ...] = ()
            mean, sd, weight = special.logit(self.true_rates), self.known_to, self.weight
        else:
            rows, held_out, notes = read_observations(data, test_data, ("t", *self.species))
            fitted, self.test, self.truth = _series(rows), None if held_out is None else _series(held_out), None
            mean, sd, weight = 0.0, 1.0, 1 / LAMBDA
        self.times = fitted.times
        self.steps, self.stops = schedule(self.times, lambda t: step * self.step_share(t))
        super().__init__(
            len(self.true_rates),
            fitted.values[:, 0],
            noise_sd,
            posterior=posterior,
            count=len(self.times),
            weight=weight,
            prior_mean=mean if prior_mean is None else prior_mean,
            prior_sd=sd if prior_sd is None else prior_sd,
            remarks=notes,
            **common,
        )

    @staticmethod
    def field(state: Any, rates: Any, initial: Any) -> Any:
        """The derivative of the solver's state, shape (species, n), which starts from zero."""
        raise NotImplementedError

    @staticmethod
    def amounts(states: Any, initial: Any) -> Any:
        """The species, from the solver's states."""
        raise NotImplementedError

    def true_path(self, misspecified: bool) -> Callable[[np.ndarray], np.ndarray]:
        """What the built-in data observe: from times to (times, species)."""
        raise NotImplementedError

    def step_share(self, t: float) -> float:
        """The part of `solver_step` to take at this time."""
        return 1.0

    def synthetic(
        self, path: Callable[[np.ndarray], np.ndarray], noise_sd: np.ndarray, rng: np.random.Generator
    ) -> tuple[Series, Series, Series]:
        """Data; held-out data, between its times and on to the horizon; and the path itself."""
        count, last, horizon = self.design

        def observe(times: np.ndarray, repeats: int, sd: Any) -> Series:
            noise = sd * rng.standard_normal((len(times), repeats, len(self.species)))
            return Series(times, path(times)[:, None] + noise)

        return (
            observe(np.arange(1, count + 1) * last / count, 1, noise_sd),
            observe(np.arange(last / count / 2, horizon, last / count), REPEATS, noise_sd),
            observe(np.linspace(0, horizon, PLOTTED_TIMES), 1, 0),
        )

    def means(self, x: Particles) -> Array:
        initial = jnp.asarray(self.initial)[:, None]
        states = fixed_steps(self.field, jax.nn.sigmoid(x.T), initial, jnp.asarray(self.steps), self.max_step_error)
        return self.amounts(states[self.stops], initial)

    def finer(self) -> OdeModel:
        return eqx.tree_at(lambda m: (m.steps, m.stops), self, ((self.steps / 8).repeat(8), 8 * self.stops))

    def loss(self, x: Particles) -> PerParticle:
        return self._retried(lambda model: (GaussianNoise.loss(model, x),))[0]

    def loss_and_gradient(self, x: Particles) -> tuple[PerParticle, Particles]:
        return self._retried(lambda model: GaussianNoise.loss_and_gradient(model, x))

    def data_gradient(self, x: Particles, key: Key, exact: bool) -> Particles:
        def evaluate(model: OdeModel) -> tuple[Particles]:
            gradient = GaussianNoise.data_gradient(model, x, key, exact)
            return (_spoilt_together(gradient) if self.posterior == "pcuq" else gradient,)

        return self._retried(evaluate)[0]

    def solvable(self, x: Particles) -> Array:
        return jnp.isfinite(self._retried(lambda model: (model.means(x),))[0]).all()

    def _retried(self, evaluate: Callable[[OdeModel], Any]) -> Any:
        """With finer steps where a solve fails.

        A chain would reject the NaN and so truncate the posterior, and any other sampler would be blamed for it.
        """

        def retry(state: Any) -> Any:
            return False, jax.tree.map(lambda a, b: jnp.where(jnp.isnan(a), b, a), state[1], evaluate(self.finer()))

        # A loop of at most one pass, as `cond` would run both branches under `vmap`.
        quick = evaluate(self)
        return jax.lax.while_loop(lambda state: state[0], retry, (jnp.isnan(quick[0]).any(), quick))[1]

    def sensitivities(self, x: Particles) -> tuple[Array, Array]:
        """The means' derivatives in θ along a last axis, by forward mode, and the means."""
        return jax.jacfwd(lambda shift: (self.means(x + shift),) * 2, has_aux=True)(jnp.zeros(self.dim))

    def linearised(self, x: Particles) -> tuple[Array, Callable[[Array], Particles]]:
        if self.dim > 4:  # reverse mode costs about four solves
            return super().linearised(x)
        slopes, means = self.sensitivities(x)
        return means, lambda slope: jnp.sum(slope[..., None] * slopes, axis=(0, 1))

    def chart(self) -> Chart:
        """Coordinates z about the start in which a posterior is nearly round.

        Rates trade off along lines that the logit would bend, so z is the rates, whitened by a Gauss-Newton
        fit, with the walls at 0 and 1 softened so that no chain can hit them. The Jacobian is up to a constant.
        """
        slopes = bound(self, "sensitivities")(self.start.mean[None])[0][:, :, 0] / self.noise_sd[:, None]
        slopes, middle = np.nan_to_num(slopes.reshape(-1, self.dim)), special.expit(self.start.mean)
        covariance = np.linalg.inv(slopes.T @ slopes + np.diag(self.prior_sd**-2))
        root = (middle * (1 - middle))[:, None] * np.linalg.cholesky(covariance)
        low, high = middle / 4, (1 - middle) / 4

        def soft_logit(rates: Array) -> Array:
            return jnp.log(low * jax.nn.softplus(rates / low) / (high * jax.nn.softplus((1 - rates) / high)))

        def place(z: Array) -> tuple[Array, Array]:
            theta, slope = jax.jvp(soft_logit, (middle + z @ root.T,), (jnp.ones_like(z),))
            return theta, jnp.log(slope).sum(axis=-1)

        return place

    def trajectories(self, x: np.ndarray, times: np.ndarray, factors: Any = 1.0) -> np.ndarray:
        """Each particle's path without noise, shape (times, n, species), with the rates times `factors`."""
        rates, initial = (special.expit(x) * factors).T, self.initial[:, None]
        with precision("float64"):
            return self.amounts(np.asarray(adaptive(self.field, rates, initial, times)), initial).mT

    def scores_on(self, test: Series, factors: Any = 1.0) -> Scores:
        solvable = bound(self, "solvable")

        def predict(x: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
            # Where the sampler's own solve fails, no better solver may give the cloud a score.
            return self.trajectories(x, test.times, factors) if solvable(x) else np.array(np.nan), weights

        return gaussian_scores(predict, test.values, self.noise_sd)

    def held_out(self) -> Scores:
        return {} if self.test is None else self.scores_on(self.test)

    def bands(self, x: np.ndarray, weights: np.ndarray, truth: Series | None, factors: Any = 1.0) -> list[Forecast]:
        """For each species, the predictive mean and the central 90% of new observations."""
        last = max(self.times[-1], 0 if self.test is None else self.test.times[-1])
        times = np.linspace(0, last, PLOTTED_TIMES) if truth is None else truth.times
        paths, repeats = self.trajectories(x, times, factors), -(-PLOTTED_DRAWS // len(x))
        if not np.isfinite(paths).all():
            return []
        levels = (stream("metrics").permutation(len(x) * repeats) + 0.5) / (len(x) * repeats)
        draws = np.repeat(paths, repeats, axis=1) + special.ndtri(levels)[:, None] * self.noise_sd
        curves = np.stack([weights @ paths, *quantiles(draws, np.repeat(weights, repeats), LEVELS)]).T
        return [
            Forecast("time", name, times, centre, low, high, None if truth is None else truth.values[:, 0, c])
            for c, (name, (centre, low, high)) in enumerate(zip(self.species, curves.mT, strict=True))
        ]

    def forecasts(self, x: np.ndarray, weights: np.ndarray) -> list[Forecast]:
        panels = zip(self.bands(x, weights, self.truth), self.observed.T, strict=False)
        return [panel._replace(data_x=self.times, data_y=data) for panel, data in panels]

    def notes(self) -> list[str]:
        if np.abs(self.start.mean - special.logit(self.true_rates)).max() + self.start.sd.max() > 0.25:
            return super().notes()
        return [
            *super().notes(),
            "Runs start near the true rates of the built-in data, so they say nothing about convergence "
            "from the prior.",
        ]


def _spoilt_together(values: Array) -> Array:
    """Under PCUQ, one particle's failure spoils the pull on all the others."""
    return jnp.where(jnp.isnan(values).any(), jnp.nan, values)


def _series(rows: np.ndarray) -> Series:
    rows = rows[np.argsort(rows[:, 0], kind="stable")]
    if rows[0, 0] < 0:
        raise InputError("Times must not be negative. Measure them from the initial state.")
    return Series(rows[:, 0], rows[:, None, 1:])
