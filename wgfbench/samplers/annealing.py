"""Any sampler, run on a target that starts hot and cools (D'Angelo and Fortuin 2021, for SVGD)."""

from collections.abc import Generator
from typing import Any, NamedTuple

import equinox as eqx
import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array

from wgfbench import random
from wgfbench.core.arrays import Key, Particles, PerParticle, Scalar
from wgfbench.core.errors import Unsupported
from wgfbench.core.sampler import Cost, Sampler, checked_result
from wgfbench.core.target import Target
from wgfbench.core.tensors import as_numpy
from wgfbench.samplers.adapters.host import HostSampler, NumpyTarget, Shown
from wgfbench.targets.annealed import Tempered

# Raise it when the schedule changes, which outdates annealed results.
VERSION = 1
# β rises from FIRST_POWER by equal factors, over HOT_STAGES equal stages that take HOT_SHARE of the budget.
FIRST_POWER = 0.01
HOT_STAGES = 8
HOT_SHARE = 0.5


class Stage(NamedTuple):
    index: Any  # HOT_STAGES for the last, in which β is 1
    power: Any  # β
    spent: Any  # the share of this stage's own budget


def stage_at(budget_spent: Scalar, reached: Scalar = 0, xp: Any = jnp) -> Stage:
    """Never one before the stage `reached`. `xp` is NumPy or JAX's version of it."""
    position = budget_spent / HOT_SHARE * HOT_STAGES
    index = xp.clip(xp.floor(position), reached, HOT_STAGES)
    spent = xp.where(index < HOT_STAGES, position - index, (budget_spent - HOT_SHARE) / (1 - HOT_SHARE))
    return Stage(index, FIRST_POWER ** (1 - index / HOT_STAGES), xp.maximum(spent, 0))


def annealed(sampler: Sampler, n_particles: int) -> Sampler:
    """The annealed form of a sampler whose step size is settled."""
    if "draws" in sampler.needs:
        raise Unsupported("needs exact draws, which an annealed target lacks")
    if isinstance(sampler, HostSampler):
        return AnnealedOnHost(sampler)
    return Annealed(sampler, keeps_draws=sampler.chains(n_particles) is not None)


class Cooling(NamedTuple):
    inner: Any
    stage: Stage


class Annealed(Sampler):
    """Each stage is a run of its own, which `init` begins from where the particles stand.

    A state may hold densities, scores or an adaptation for the old β, and `init` is the one way to renew them that
    every sampler has. The cloud follows no gradient flow, and gives no log Z, as an estimate may rest on the start.
    """

    sampler: Sampler
    keeps_draws: bool = eqx.field(static=True)

    def init(self, target: Target, x: Particles, key: Key) -> tuple[Cooling, Cost]:
        stage = stage_at(jnp.zeros((), x.dtype))
        inner, cost = checked_result(self.sampler.init(Tempered(target, stage.power), x, key))
        return Cooling(inner, stage), cost

    def step(self, target: Target, state: Cooling, key: Key) -> tuple[Cooling, Cost]:
        init_key, step_key = random.split(key)
        # Idle steps use up a budget of cost only until the sampler spends again, so the share can fall.
        stage = stage_at(jnp.asarray(target.budget_spent, state.stage.power.dtype), state.stage.index)
        tempered, zero = Tempered(target, stage.power, stage.spent), jnp.zeros_like(stage.power)

        def begin_again() -> tuple[Any, Array]:
            inner, cost = self.sampler.init(tempered, self.particles(state), init_key)
            return inner, zero + cost.kernel_evals

        inner, kernel_evals = jax.lax.cond(stage.index != state.stage.index, begin_again, lambda: (state.inner, zero))
        inner, cost = checked_result(self.sampler.step(tempered, inner, step_key))
        return Cooling(inner, stage), Cost(kernel_evals=kernel_evals + cost.kernel_evals)

    def particles(self, state: Cooling) -> Particles:
        return self.sampler.particles(state.inner)

    def weights(self, state: Cooling) -> PerParticle | None:
        return self.sampler.weights(state.inner)

    def chains(self, n_particles: int) -> int | None:
        return self.sampler.chains(n_particles)

    def warming_up(self, state: Cooling) -> Array | None:
        """Draws from a hot target are never kept. Chains that declare no warm-up lose half of the last stage too."""
        own = self.sampler.warming_up(state.inner)
        if own is None and not self.keeps_draws:
            return None
        return (state.stage.index < HOT_STAGES) | (state.stage.spent < 0.5 if own is None else own)


class AnnealedOnHost(HostSampler):
    """As `Annealed`: the sampler's loop begins anew at each stage. So does one that ends while the target is hot."""

    sampler: HostSampler

    def clouds(self, target: NumpyTarget, x: np.ndarray, rng: np.random.Generator) -> Generator[Shown]:
        stage = stage_at(0.0, xp=np)
        tempered = _tempered(target, float(stage.power))
        steps = self.sampler.clouds(tempered, x, rng)
        cloud = next(steps)
        while True:
            latest = as_numpy(cloud.x).astype(np.float64)
            yield cloud
            reached, stage = stage.index, stage_at(target.budget_spent, stage.index, xp=np)
            tempered.budget_spent = float(stage.spent)
            following = next(steps, None) if stage.index == reached else None
            if following is None and reached == HOT_STAGES:
                return
            if following is None:
                tempered = _tempered(target, float(stage.power), float(stage.spent))
                steps = self.sampler.clouds(tempered, latest, rng)
                next(steps)
            cloud = following or next(steps)


def _tempered(target: NumpyTarget, power: float, budget_spent: float = 0.0) -> NumpyTarget:
    def density_and_score(x: Any) -> tuple[Any, Any]:
        log_density, score = target.density_and_score(x)
        return power * log_density, power * score

    return NumpyTarget(
        target.dim,
        lambda x: power * target.drift(x),
        lambda x: power * target.log_density(x),
        density_and_score,
        budget_spent,
    )
