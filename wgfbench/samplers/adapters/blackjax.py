"""A way in for any Markov kernel of BlackJAX, with a warm-up. BlackJAX itself is imported when first needed."""

import inspect
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, ClassVar, NamedTuple

import equinox as eqx
import jax
import jax.numpy as jnp
from jaxtyping import Array

from wgfbench import random
from wgfbench.core.arrays import Key, Particles
from wgfbench.core.errors import InputError, flag, fraction, numbers, one_of, optional, whole
from wgfbench.core.frame import Frame
from wgfbench.core.sampler import Cost
from wgfbench.core.target import Target
from wgfbench.samplers.adapters import warmup
from wgfbench.samplers.adapters.pointwise import pointwise
from wgfbench.samplers.adapters.warmup import Averaging, Draw, Tuning, Warmup
from wgfbench.samplers.mcmc import MCMC

MALA_ACCEPTANCE = 0.57
# These take the density for a likelihood and add a prior of their own, or keep a whole orbit of weighted points.
UNFIT_KERNELS = "elliptical_slice", "mgrad_gaussian", "orbital_hmc"


class Chain(NamedTuple):
    point: Any  # the kernel's own state, in the frame
    tuning: Tuning

    @property
    def x(self) -> Array:
        return self.tuning.frame.point(self.point.position)


class Chains(NamedTuple):
    x: Particles
    chains: Chain
    warmups: Warmup | None
    warming_up: Array | None


class WarmedUp(MCMC):
    """Independent chains of a BlackJAX kernel. Each warms up its own frame and step size, and then keeps them.

    Define `algorithm`. It runs in the frame, so it needs no mass matrix of its own.
    """

    # True for a kernel whose moves are no longer where the density is steep. MALA then makes the climb from the start.
    climbs_slowly: ClassVar[bool] = False
    averaging: ClassVar[Averaging] = Averaging()

    warmup_steps: int | None = eqx.field(
        default=None, converter=optional(partial(whole, low=0, high=10**8), "warmup_steps"), kw_only=True
    )
    max_rank: int = eqx.field(default=32, converter=partial(whole, "max_rank", low=0), kw_only=True)
    vectorise: bool = eqx.field(default=False, converter=partial(flag, "vectorise"), kw_only=True)

    def algorithm(self, log_density: Callable[[Array], Array], tuning: Tuning) -> Any:
        """BlackJAX's pair of `init` and `step`."""
        raise NotImplementedError

    def feedback(self, info: Any, dim: int) -> Array:
        """From the info of a step: 0 on average at the right step size, and above 0 at a shorter one."""
        raise NotImplementedError

    def rank(self, dim: int) -> int:
        return min(self.max_rank, dim)

    @property
    def needs_one_device(self) -> str:  # type: ignore[override]
        return "" if self.vectorise else "its chains step one after another unless sampler.vectorise=true"

    def init(self, target: Target, x: Particles, key: Key) -> tuple[Chains, Cost]:
        chains, warmups = jax.vmap(partial(self._begun, target))(x, _keys(key, len(x)))
        return Chains(x, chains, warmups, None if warmups is None else jnp.array(True)), Cost()

    def step(self, target: Target, state: Chains, key: Key) -> tuple[Chains, Cost]:
        chains, warmups, keys = state.chains, state.warmups, _keys(key, len(state.x))

        def moved(move: Callable[..., Any], points: Any) -> Any:
            # Side by side, each chain pays for as many gradients as the one that needs most.
            return (jax.vmap if self.vectorise else _in_turn)(partial(move, target))(Chain(points, chains.tuning), keys)

        climbing = jnp.array(False)
        if self.climbs_slowly and warmups is not None:
            climbing = ~warmups.has_climbed.all()
            both = _when(climbing, lambda both: moved(_climbed, both[0]), (chains.point, jnp.zeros(len(keys))))
            points, feedback = _when(~climbing, lambda both: moved(self._moved, both[0]), both)
        else:
            points, feedback = moved(self._moved, chains.point)
        chains = chains._replace(point=points)
        x = jax.vmap(lambda chain: chain.x)(chains)
        if warmups is None:
            return Chains(x, chains, None, None), Cost()
        warming_up, adapt = ~warmups.over.all(), _in_turn(partial(self._adapted, target, climbing))
        chains, warmups = _when(warming_up, lambda both: adapt(*both, feedback), (chains, warmups))
        return Chains(x, chains, warmups, warming_up), Cost()

    def warming_up(self, state: Chains) -> Array | None:
        return state.warming_up

    def default_step_size(self, target: Target, curvature: float) -> float | None:
        """Half of leapfrog's stability limit, unless warm-up will find the step."""
        return curvature**-0.5 if self.warmup_steps == 0 else None

    def _begun(self, target: Target, x: Array, key: Key) -> tuple[Chain, Warmup | None]:
        step_size = warmup.FIRST_STEP if self.step_size is None else self.step_size
        tuning = Tuning.plain(target.dim, step_size)
        chain = Chain(self.algorithm(pointwise(target), tuning).init(x, key), tuning)
        if self.warmup_steps == 0:
            return chain, None
        draw = _draw(target, chain)
        tuning, begun = warmup.begun(tuning, draw, self.rank(target.dim), self.warmup_steps)
        return Chain(_placed(chain.point, draw, tuning.frame), tuning), begun

    def _moved(self, target: Target, chain: Chain, key: Key) -> tuple[Any, Array]:
        point, info = self.algorithm(_in_frame(target, chain), chain.tuning).step(key, chain.point)
        return point, self.feedback(info, target.dim)

    def _adapted(
        self, target: Target, climbing: Array, chain: Chain, state: Warmup, feedback: Array
    ) -> tuple[Chain, Warmup]:
        def adapt() -> tuple[Chain, Warmup]:
            draw = _draw(target, chain)
            tuning, after = warmup.adapted(
                chain.tuning, state, draw, feedback, target.budget_spent, climbing, self.averaging
            )
            return Chain(_placed(chain.point, draw, tuning.frame), tuning), after

        return jax.lax.cond(state.over, lambda: (chain, state), adapt)


def _keys(key: Key, count: int) -> Key:
    return jax.vmap(random.fold_in, (None, 0))(key, jnp.arange(count))


def _when[T](condition: Array, update: Callable[[T], T], state: T) -> T:
    """A loop that runs once or not at all. It updates in place, where a branch would copy the state at every step."""
    return jax.lax.fori_loop(0, condition.astype(int), lambda _, state: update(state), state)


def _in_turn(function: Callable[..., Any]) -> Callable[..., Any]:
    """As `jax.vmap`, but one chain after another."""
    return lambda *stacked: jax.lax.map(lambda one: function(*one), stacked)


def _in_frame(target: Target, chain: Chain) -> Callable[[Array], Array]:
    return lambda z: pointwise(target)(chain.tuning.frame.point(z))


def _climbed(target: Target, chain: Chain, key: Key) -> tuple[Any, Array]:
    """The kernel's state after a step of MALA, and the feedback."""
    from blackjax.mcmc import mala

    point = mala.MALAState(chain.point.position, chain.point.logdensity, chain.point.logdensity_grad)
    point, info = mala.build_kernel()(key, point, _in_frame(target, chain), chain.tuning.step_size)
    return chain.point._replace(**point._asdict()), info.acceptance_rate - MALA_ACCEPTANCE


def _draw(target: Target, chain: Chain) -> Draw:
    """A kernel that keeps no gradient pays for one here."""
    if hasattr(chain.point, "logdensity_grad"):
        return Draw(chain.x, chain.tuning.frame.score(chain.point.logdensity_grad), chain.point.logdensity)
    log_density, score = target.density_and_score(chain.x[None])
    return Draw(chain.x, score[0], log_density[0])


def _placed(point: Any, draw: Draw, frame: Frame) -> Any:
    """The kernel's state at the same draw, in a frame centred on it."""
    if hasattr(point, "logdensity_grad"):
        point = point._replace(logdensity_grad=frame.gradient(draw.score))
    return point._replace(position=jnp.zeros_like(draw.x))


def _keywords(given: Any) -> dict[str, Any]:
    if not isinstance(given, Mapping):
        raise InputError(f"parameters must hold the kernel's keywords and their values, not {given!r}.")
    return {name: numbers(name, value) if isinstance(value, list) else value for name, value in given.items()}


class BlackJAX(WarmedUp):
    """The kernel `blackjax.<kernel>(log_density, **parameters)`, whose `step_parameter` is the step size."""

    kernel: str
    parameters: dict[str, Any] = eqx.field(default_factory=dict, converter=_keywords)
    step_parameter: str | None = "step_size"
    target_acceptance: float = eqx.field(default=0.8, converter=partial(fraction, "target_acceptance"))

    def __check_init__(self) -> None:
        signature = inspect.signature(self._factory)
        if self.step_parameter in self.parameters:
            raise InputError(f"Give {self.step_parameter} as the sampler's step_size, not among its parameters.")
        try:
            signature.bind(None, **self._arguments(1, 1.0))
        except TypeError as error:
            raise InputError(
                f"parameters and step_parameter do not fit blackjax.{self.kernel} ({error}). "
                f"It takes: {', '.join(list(signature.parameters)[1:])}."
            ) from None

    def algorithm(self, log_density: Callable[[Array], Array], tuning: Tuning) -> Any:
        return self._factory(log_density, **self._arguments(len(tuning.frame.centre), tuning.step_size))

    def feedback(self, info: Any, dim: int) -> Array:
        if self.step_parameter is None or self.warmup_steps == 0:
            return jnp.zeros(())
        if not hasattr(info, "acceptance_rate"):
            raise InputError(
                f"blackjax.{self.kernel} reports no acceptance rate by which to tune its step. "
                f"Set step_parameter to null, and give {self.step_parameter} among its parameters."
            )
        return info.acceptance_rate - self.target_acceptance

    def default_step_size(self, target: Target, curvature: float) -> float | None:
        return None if self.step_parameter is None else super().default_step_size(target, curvature)

    @property
    def _factory(self) -> Callable[..., Any]:
        known = kernels()
        return known[one_of("BlackJAX kernel", self.kernel, known)]

    def _arguments(self, dim: int, step_size: Any) -> dict[str, Any]:
        takes = inspect.signature(self._factory).parameters
        masses = {name: jnp.ones(dim) for name in ("inverse_mass_matrix", "momentum_inverse_scale") if name in takes}
        return masses | self.parameters | ({} if self.step_parameter is None else {self.step_parameter: step_size})


def kernels() -> dict[str, Callable[..., Any]]:
    """BlackJAX's Markov kernels by name: those that take the whole log density, and keep one point."""
    import blackjax

    found = {name: getattr(blackjax, name) for name in sorted(blackjax.__all__) if name not in UNFIT_KERNELS}
    factories = {name: api.differentiable for name, api in found.items() if hasattr(api, "build_kernel")}
    factories["normal_random_walk"] = blackjax.normal_random_walk
    return {
        name: factory
        for name, factory in factories.items()
        if getattr(factory, "func", factory).__module__.startswith("blackjax.mcmc.")
        and next(iter(inspect.signature(factory).parameters)) == "logdensity_fn"
    }
