"""Pathfinder, from Optax's L-BFGS and BlackJAX's Gaussians."""

from functools import partial
from typing import Any, NamedTuple

import equinox as eqx
import jax
import jax.numpy as jnp
import optax
from jaxtyping import Array

from wgfbench import random
from wgfbench.core.arrays import Key, Particles, PerParticle
from wgfbench.core.errors import optional, whole
from wgfbench.core.sampler import Cost, Sampler
from wgfbench.core.target import Target
from wgfbench.samplers.adapters.pointwise import pointwise

LINE_SEARCH_STEPS = 20
# A path ends when the score promises less than this rise in the log density, or after this many iterations in a row
# in which rounding hides the rise. In float32, a narrow valley hides it until L-BFGS has learnt the valley's length.
LEAST_RISE, PATIENCE = 1e-12, 8


class Fit(NamedTuple):
    """The Gaussian at a point of a path: N(x + H score, H), for L-BFGS's estimate H of the inverse Hessian."""

    x: Array
    score: Array
    diagonal: Array  # H before the updates
    moves: Array  # (history, d), the latest changes in x
    turns: Array  # and those in −score

    def advanced(self, x: Array, score: Array) -> Fit:
        from blackjax.optimizers.lbfgs import lbfgs_recover_alpha

        move, turn = x - self.x, self.score - score
        diagonal, convex = lbfgs_recover_alpha(self.diagonal, move, turn)
        moves, turns = (
            jnp.where(convex, jnp.concatenate([old[1:], new[None]]), old)
            for old, new in ((self.moves, move), (self.turns, turn))
        )
        return Fit(x, score, diagonal, moves, turns)

    def weighed_draws(self, target: Target, key: Key, count: int) -> tuple[Particles, PerParticle]:
        """Draws and their log importance weights, whose mean estimates the ELBO."""
        from blackjax.optimizers.lbfgs import bfgs_sample, lbfgs_inverse_hessian_factors

        factors = lbfgs_inverse_hessian_factors(self.moves.T, self.turns.T, self.diagonal)
        draws, log_proposal = bfgs_sample(key, count, self.x, self.score, self.diagonal, *factors)
        log_weights = target.log_density(draws) - log_proposal
        return draws, jnp.where(jnp.isfinite(log_weights), log_weights, -jnp.inf)


class Path(NamedTuple):
    iteration: Array
    patience: Array  # what is left of it
    optimiser: Any
    log_density: Array
    latest: Fit
    best: Fit
    best_elbo: Array


class Pool(NamedTuple):
    x: Particles
    priority: PerParticle  # log weight plus Gumbel noise: the highest n are a weighted sample without replacement
    starts: Particles
    paths: Array


class Pathfinder(Sampler):
    """Gaussians along paths of L-BFGS, and importance resampling of their draws (Zhang and others 2022).

    One step is one path, from the next of the start's points, and n draws from its Gaussian of highest ELBO.
    BlackJAX's whole routine would pay for the ELBO at `max_iterations` points, however short the path.
    """

    needs = frozenset({"density"})
    needs_one_device = "its work is one path at a time"

    n_paths: int | None = eqx.field(default=None, converter=optional(whole, "n_paths"))
    history: int = eqx.field(default=6, converter=partial(whole, "history", high=1000))
    elbo_draws: int = eqx.field(default=5, converter=partial(whole, "elbo_draws", high=10**5))
    max_iterations: int = eqx.field(default=1000, converter=partial(whole, "max_iterations"))

    def init(self, target: Target, x: Particles, key: Key) -> tuple[Pool, Cost]:
        return Pool(x, jnp.full(len(x), -jnp.inf, x.dtype), x, jnp.int32(0)), Cost()

    def step(self, target: Target, state: Pool, key: Key) -> tuple[Pool, Cost]:
        if self.n_paths is None:
            return self._grown(target, state, key), Cost()
        return jax.lax.cond(state.paths < self.n_paths, lambda: self._grown(target, state, key), lambda: state), Cost()

    def default_step_size(self, target: Target, curvature: float) -> None:
        return None

    def _grown(self, target: Target, pool: Pool, key: Key) -> Pool:
        n = len(pool.x)
        path_key, draw_key, gumbel_key = random.split(key, 3)
        fit = self._best_fit(target, pool.starts[pool.paths % n], path_key)
        draws, log_weights = fit.weighed_draws(target, draw_key, n)
        priority = log_weights - jnp.log(-jnp.log(random.uniform(gumbel_key, (n,))))
        priority, kept = jax.lax.top_k(jnp.concatenate([pool.priority, priority]), n)
        return Pool(jnp.concatenate([pool.x, draws])[kept], priority, pool.starts, pool.paths + 1)

    def _best_fit(self, target: Target, x: Array, key: Key) -> Fit:
        search = optax.scale_by_zoom_linesearch(LINE_SEARCH_STEPS, initial_guess_strategy="one")
        lbfgs = optax.lbfgs(memory_size=self.history, linesearch=search)

        def energy(point: Array) -> Array:
            return -pointwise(target)(point)

        def iterate(path: Path) -> Path:
            x, gradient = path.latest.x, -path.latest.score
            move, optimiser = lbfgs.update(
                gradient, path.optimiser, x, value=-path.log_density, grad=gradient, value_fn=energy
            )
            # The line search has already evaluated the point that it chose.
            log_density, score = -optax.tree.get(optimiser, "value"), -optax.tree.get(optimiser, "grad")
            fit = path.latest.advanced(x + move, score)
            elbo = fit.weighed_draws(target, random.fold_in(key, path.iteration), self.elbo_draws)[1].mean()
            rising = log_density - path.log_density > 10 * jnp.finfo(x.dtype).eps * jnp.abs(log_density)
            patience = jnp.where(-move @ gradient > LEAST_RISE, jnp.where(rising, PATIENCE, path.patience - 1), 0)
            # Where the support is bounded, every ELBO may be −∞. The path's end is then the best guess.
            better = (elbo > path.best_elbo) | (rising & (path.best_elbo == -jnp.inf))
            best = jax.tree.map(partial(jnp.where, better), (fit, elbo), (path.best, path.best_elbo))
            return Path(path.iteration + 1, patience, optimiser, log_density, fit, *best)

        (log_density,), (score,) = target.density_and_score(x[None])
        no_changes = jnp.zeros((self.history, len(x)), x.dtype)
        first = Fit(x, score, jnp.ones_like(x), no_changes, no_changes)
        path = Path(jnp.int32(0), jnp.int32(PATIENCE), lbfgs.init(x), log_density, first, first, jnp.full((), -jnp.inf))
        end = jax.lax.while_loop(lambda now: (now.patience > 0) & (now.iteration < self.max_iterations), iterate, path)
        return end.best
