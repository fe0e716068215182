"""What a sampler is: a pure `init` and `step` on a cloud of particles."""

from typing import Any, ClassVar, NamedTuple, Self

import equinox as eqx
import jax
from jaxtyping import Array

from wgfbench.core.arrays import Key, Particles, PerParticle, Scalar
from wgfbench.core.errors import InputError, optional, positive
from wgfbench.core.target import FEATURES, Target


class Cost(NamedTuple):
    """The kernel work of one call of `init` or `step`, and how far along the gradient flow it went."""

    grad_evals: Scalar = 0  # never believed: the driver counts the calls of the target itself
    kernel_evals: Scalar = 0  # ordered pairs
    flow_time: Scalar = 0


class Sampler(eqx.Module):
    """Define `step`. The state is the (n, d) cloud, unless `init` makes a pytree with the cloud as `x`.

    Settings are dataclass fields. Floats are traced, so that changing one compiles nothing; integers,
    strings and booleans are static. Check settings in `__check_init__` or a field's converter.
    """

    # Names from `FEATURES`. Only with "draws" does it see more of the target than its density and drift.
    needs: ClassVar[frozenset[str]] = frozenset()
    # True if the cloud's law follows the Wasserstein gradient flow of F, at the sum of `Cost.flow_time`.
    follows_flow: ClassVar[bool] = False
    # Why sharing the particles among several devices would not share its work, if it would not.
    needs_one_device: ClassVar[str] = ""
    # True if it looks for the mass itself: it may start where most of the density is not finite, and go far from there.
    finds_mass: ClassVar[bool] = False

    # None is replaced by `default_step_size` before the run. Typed Any, as it is a float by then.
    step_size: Any = eqx.field(default=None, converter=optional(positive, "step_size"), kw_only=True)

    def init(self, target: Target, x: Particles, key: Key) -> tuple[Any, Cost]:
        return x, Cost()

    def step(self, target: Target, state: Any, key: Key) -> tuple[Any, Cost]:
        raise NotImplementedError

    def particles(self, state: Any) -> Particles:
        return state if isinstance(state, jax.Array) else state["x"] if isinstance(state, dict) else state.x

    def weights(self, state: Any) -> PerParticle | None:
        """Non-negative weights in any scale, or None for equal ones."""
        return None

    def log_z(self, state: Any) -> Scalar | None:
        """An estimate of the log of the integral of exp(log_density). It is asked for at checkpoints only."""
        return None

    def chains(self, n_particles: int) -> int | None:
        """How many Markov chains make the cloud from their history, or None if `particles` is the cloud itself.

        With chains, `init` gets that many of the start's points and `particles` gives their positions. The driver
        keeps their draws, and thins them to `n_particles` at each checkpoint.
        """
        return None

    def warming_up(self, state: Any) -> Array | bool | None:
        """Whether this state is still one of warm-up, which is charged and never scored.

        None declares no warm-up; chains then lose the earlier half of their draws.
        """
        return None

    def default_step_size(self, target: Target, curvature: float) -> float | None:
        """The step to take when none is given, or None if the method has no step size.

        This one is a tenth of Euler's stability limit: Langevin's variance is then at most 11% too high.
        """
        return 0.2 / curvature

    def for_round_target(self) -> Self:
        """The sampler as `precondition=true` runs it, on a target that is nearly a standard normal."""
        return self

    def at_step_size(self, step_size: float) -> Self:
        return eqx.tree_at(lambda sampler: sampler.step_size, self, step_size, is_leaf=lambda leaf: leaf is None)

    def misfit(self, target: Target, n_particles: int) -> str | None:
        """Why this sampler cannot run on the target, if it cannot."""
        missing = [FEATURES[feature][1] for feature in sorted(self.needs - target.features)]
        return f"needs {' and '.join(missing)}, which this target lacks" if missing else None


def checked_result(result: Any) -> tuple[Any, Cost]:
    if not (isinstance(result, tuple) and len(result) == 2 and isinstance(result[1], Cost)):
        raise InputError("A sampler's init and step must return a pair: the state, and a Cost.")
    return result
