"""References by long NUTS runs, with a certificate of their quality."""

from typing import Any

import jax
import numpy as np
from jaxtyping import Array

from wgfbench.arrays import Key, compiled, precision, traced_leaves
from wgfbench.bench.files import Arrays
from wgfbench.random import stream, stream_key
from wgfbench.targets.base import Target

CHAINS = 16
MAX_R_HAT = 1.01
MIN_ESS_SHARE = 0.25
MAX_DIVERGENT_SHARE = 1e-3
# (warm-up steps, steps between kept draws, target acceptance): the second is tried if the first fails.
ATTEMPTS = ((400, 2, 0.85), (1000, 10, 0.97))
MAX_DENSE_DIM = 100


def nuts_draws(target: Target, size: int) -> tuple[dict[str, Any], Arrays]:
    """The certificate, and `size` draws each for the reference and the iid row, from separate chains."""
    # Chains that agree can still all miss a mode, so they start three times as spread as the samplers.
    spread = target.start._replace(sd=np.where(target.start.sd > 0, target.start.sd, 1))
    starts = spread.draw(stream("reference"), CHAINS, widen=3)
    for warm_up, thinning, acceptance in ATTEMPTS:
        draws, divergences = _chains(target, starts, 2 * size // CHAINS, warm_up, thinning, acceptance)
        certificate = _certificate(draws, divergences, draws.size // target.dim * thinning)
        if not certificate["failure"]:
            break
    halves = [stream("reference", 1).permutation(half) for half in draws.reshape(2, size, target.dim)]
    return certificate, dict(zip(("reference", "held_out"), halves, strict=True))


def _chains(
    target: Target, starts: np.ndarray, length: int, warm_up: int, thinning: int, acceptance: float
) -> tuple[np.ndarray, int]:
    import blackjax

    arrays, rebuild, _ = traced_leaves(target)

    def chain(arrays: list[Array], start: Array, key: Key) -> tuple[Array, Array]:
        density = _pointwise(rebuild(arrays))
        adapt_key, sample_key = jax.random.split(key)
        adaptation = blackjax.window_adaptation(
            blackjax.nuts,
            density,
            is_mass_matrix_diagonal=target.dim > MAX_DENSE_DIM,
            target_acceptance_rate=acceptance,
        )
        (state, parameters), _ = adaptation.run(adapt_key, start, warm_up)
        kernel = blackjax.nuts(density, **parameters)

        def step(state: Any, key: Key) -> tuple[Any, tuple[Array, Array]]:
            state, info = kernel.step(key, state)
            return state, (state.position, info.is_divergent)

        _, (positions, divergent) = jax.lax.scan(step, state, jax.random.split(sample_key, length * thinning))
        return positions[::thinning], divergent.sum()

    # One chain at a time: side by side, every chain would wait for the longest trajectory.
    program = compiled(chain)
    with precision("float64"):
        runs = [program(arrays, start, stream_key("reference", i)) for i, start in enumerate(starts)]
    return np.stack([draws for draws, _ in runs]), sum(int(count) for _, count in runs)


def _pointwise(target: Target) -> Any:
    """The log density of one point, with the target's own score as its gradient."""

    def forward(point: Array) -> tuple[Array, Array]:
        values, score = target.density_and_score(point[None])
        return values[0], score[0]

    density = jax.custom_vjp(lambda point: target.log_density(point[None])[0])
    density.defvjp(forward, lambda score, cotangent: (cotangent * score,))
    return density


def _certificate(draws: np.ndarray, divergences: int, transitions: int) -> dict[str, Any]:
    from blackjax import diagnostics

    with precision("float64"):
        r_hat = float(np.max(compiled(diagnostics.rhat)(draws)))
        ess = float(np.min(compiled(diagnostics.ess_bulk)(draws)))
    least_ess = MIN_ESS_SHARE * draws.shape[0] * draws.shape[1]
    checks = {
        f"R-hat is {r_hat:.3f}, not under {MAX_R_HAT}": r_hat < MAX_R_HAT,
        f"ESS is {ess:.0f}, under {least_ess:.0f}": ess >= least_ess,
        f"{divergences} of {transitions} transitions diverged": divergences
        <= MAX_DIVERGENT_SHARE * transitions,
    }
    failure = "; ".join(text for text, passed in checks.items() if not passed)
    return {"method": "NUTS", "r_hat": r_hat, "ess": ess, "divergences": divergences, "failure": failure}
