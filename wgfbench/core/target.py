"""What a target is: a drift on a cloud of particles, and whatever else it can offer."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Protocol

import equinox as eqx
import jax
import numpy as np
from jaxtyping import Array

from wgfbench.core.arrays import Key, Particles, PerParticle, Scalar
from wgfbench.core.errors import InputError, numbers, one_of, whole

MAX_DIM = 10_000

# What a sampler may need: the method that provides it, and its name in the reason for a skip.
FEATURES = {
    "density": ("log_density", "a log density"),
    "draws": ("from_uniform", "exact draws"),
    "minibatches": ("minibatch_drift", "minibatches of data"),
}


class Start(NamedTuple):
    """The Gaussian that all samplers start from, with independent coordinates."""

    mean: np.ndarray
    sd: np.ndarray

    def draw(self, rng: np.random.Generator, n: int, widen: float = 1.0) -> np.ndarray:
        return self.mean + widen * self.sd * rng.standard_normal((n, len(self.mean)))


class Forecast(NamedTuple):
    """One panel of a predictive plot: a curve with a band, over the data and the truth where known."""

    x_label: str
    y_label: str
    x: np.ndarray
    centre: np.ndarray
    low: np.ndarray
    high: np.ndarray
    truth: np.ndarray | None = None
    data_x: np.ndarray | None = None
    data_y: np.ndarray | None = None


class Modes(NamedTuple):
    """The modes of a target, in independent groups: a mixture has one group, a product one for each factor."""

    weights: np.ndarray  # (groups, k); each row sums to 1
    # From particles (n, d) to each one's share in each mode, (n, groups, k). Under the target their mean is `weights`.
    shares: Callable[[np.ndarray], np.ndarray]


# From points z, along their last axis, to x and log|∂x/∂z|.
type Chart = Callable[[Array], tuple[Array, Array]]


class GridModel(Protocol):
    """A free energy F(q) = ∫U dq + ½∬ c·mean_t exp(−|z_t − z′_t|²/2) dq dq + ∫q log q, to minimise on a grid."""

    @property
    def dim(self) -> int: ...

    def free_energy_terms(self, x: Particles) -> tuple[PerParticle, Array, Array]:
        """U, z of shape (n, conditions, coordinates), and c."""

    def search_box(self) -> tuple[np.ndarray, np.ndarray, int]:
        """A box that holds the minimiser, and the cells along each axis that would see any part of it."""

    def finer(self) -> GridModel:
        """The same model, with a slower solver that fails less often."""


class Target(eqx.Module):
    """The minimiser of a free energy F(q) = E(q) + ∫ q log q.

    Define `log_density`, or `drift` if there is no density; the rest is optional. Hold arrays as NumPy
    float64: the driver passes them to compiled code in the precision of the run.
    """

    # True if a NaN from this target means that a numerical solve failed. The harness then counts them.
    solves_can_fail: ClassVar[bool] = False

    dim: int = eqx.field(static=True)
    start: Start
    reference: str | np.ndarray

    def __init__(self, dim: int, start: Mapping[str, Any] | None = None, reference: Any = "auto") -> None:
        """`start` has `mean` and `sd`. `reference` is "auto", "long", "none", draws, or their file."""
        self.dim = whole("dim", dim, high=MAX_DIM)
        if start is not None and not isinstance(start, Mapping):
            raise InputError("start must have the keys mean and sd, as in {mean: 0, sd: 1}.")
        given = {"mean": 0, "sd": 1} | dict(start or {})
        for key in given:
            one_of("key of start", key, Start._fields)
        self.start = Start(*(per_coordinate(f"start.{key}", given[key], self.dim) for key in Start._fields))
        if (self.start.sd < 0).any():
            raise InputError("start.sd must not be negative.")
        self.reference = reference if isinstance(reference, str) else numbers("reference", reference)

    @property
    def features(self) -> frozenset[str]:
        """The names in FEATURES that this target offers: by default, those whose method it defines."""
        return frozenset(
            feature
            for feature, (method, _) in FEATURES.items()
            if getattr(type(self), method) is not getattr(Target, method)
        )

    def drift(self, x: Particles, key: Key) -> Particles:
        """−∇_W E(q)(x_i) for the cloud q: the score, if there is a density. May be an unbiased estimate."""
        return self.density_and_score(x)[1]

    def exact_drift(self, x: Particles, key: Key) -> Particles:
        """The drift with as little noise as the target can manage, for scoring."""
        return self.drift(x, key)

    def minibatch_drift(self, x: Particles, key: Key, batch_size: int) -> tuple[Particles, float]:
        """An unbiased estimate of the drift, and the share of the data that it used."""
        raise NotImplementedError

    def log_density(self, x: Particles) -> PerParticle:
        """Up to a constant."""
        raise NotImplementedError

    def density_and_score(self, x: Particles) -> tuple[PerParticle, Particles]:
        """The log density and its exact gradient, for the price of one gradient evaluation each."""
        values, pull_back = jax.vjp(self.log_density, x)
        return values, pull_back(jax.numpy.ones_like(values))[0]

    @property
    def uniform_dim(self) -> int:
        """How many uniforms make one exact draw."""
        return self.dim

    def from_uniform(self, u: Array) -> Particles:
        """Exact draws from uniforms on (0, 1), shape (n, uniform_dim)."""
        raise NotImplementedError

    def log_z(self) -> float | None:
        """The log of the integral of exp(log_density), if it is known."""
        return None

    def modes(self) -> Modes | None:
        """The modes and their weights, if they are known."""
        return None

    @property
    def budget_spent(self) -> Scalar:
        """For a sampler's schedules: the share of the run's budget that was spent before this step, from 0 to 1."""
        return 0.0

    def curvature(self) -> float | None:
        """The largest curvature that sets default step sizes; None has it measured by a pilot run."""
        return None

    def constrain(self, x: np.ndarray) -> np.ndarray:
        """Particles in the model's own coordinates, in which results are scored and shown."""
        return x

    def unconstrain(self, points: np.ndarray) -> np.ndarray:
        """The inverse of `constrain`."""
        return points

    @property
    def width(self) -> int:
        """The number of the model's own coordinates; a simplex, for one, has more than it has dimensions."""
        return self.constrain(np.zeros((1, self.dim))).shape[1]

    @property
    def names(self) -> tuple[str, ...] | None:
        """The names of the model's own coordinates, if they have any."""
        return None

    def grid_model(self) -> GridModel | None:
        """For a reference: the free energy, if a grid can hold its minimiser."""
        return None

    def chart(self) -> Chart | None:
        """For a reference: coordinates about the start's mean in which the target is nearly round, if any are known."""
        return None

    def simulated_density(self) -> Callable[[Particles, Key, int], PerParticle] | None:
        """For a reference: an unbiased estimate of the log density, from a key and a number of simulations.

        It must be smooth in the particle, and use the same noise for all of them.
        """
        return None

    def held_out(self) -> dict[str, Callable[[np.ndarray, np.ndarray], float]]:
        """Scores of (particles, weights) on held-out data, by the name of their metric.

        The first one ranks samplers where there is no reference.
        """
        return {}

    def forecasts(self, x: np.ndarray, weights: np.ndarray) -> list[Forecast]:
        """What a cloud predicts, as the panels of a predictive plot."""
        return []

    def notes(self) -> list[str]:
        """What a reader of the results must know about this target, such as how labels were coded."""
        return []


def per_coordinate(name: str, value: Any, dim: int) -> np.ndarray:
    """One number for all coordinates, or one for each."""
    array = numbers(name, value)
    if array.shape not in ((), (dim,)):
        raise InputError(f"{name} must be one number or a list of {dim}, but has shape {array.shape}.")
    return np.broadcast_to(array, (dim,)).copy()


def scales(name: str, value: Any, count: int) -> np.ndarray:
    """One positive number for all coordinates, or one for each."""
    array = per_coordinate(name, value, count)
    if array.min() <= 0:
        raise InputError(f"{name} must be positive, not {value!r}.")
    return array


def as_names(names: Sequence[str] | None, dim: int) -> tuple[str, ...] | None:
    if names is not None and len(names) != dim:
        raise InputError(f"names has {len(names)} entries, but dim is {dim}.")
    return None if names is None else tuple(map(str, names))
