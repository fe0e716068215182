"""Microseconds for a step of ULA, MALA and SGLD in float32, against BlackJAX."""

from timing import header, looped, our_step, per_step, row  # isort: skip

import blackjax
import jax
import jax.numpy as jnp

import wgfbench as wb

STEP = 1e-4
BATCH = 50
SIZES = [(256, 569, 31), (256, 1000, 2), (777, 351, 13), (1000, 1000, 25), (4000, 208, 50)]


def ula_peer(gradient, x, n_rows=None):
    """BlackJAX's SGLD, on chains side by side or on the cloud as one position, whichever is faster."""

    def batches(key):
        """One for each chain, as ours has."""
        return (
            None if n_rows is None else jax.random.randint(jax.random.fold_in(key, len(x)), (len(x), BATCH), 0, n_rows)
        )

    chain, cloud = blackjax.sgld(gradient), blackjax.sgld(jax.vmap(gradient))
    steps = (
        lambda key, x: jax.vmap(chain.step, (0, 0, 0, None))(jax.random.split(key, len(x)), x, batches(key), STEP),
        lambda key, x: cloud.step(key, x, batches(key), STEP),
    )
    return min(per_step(looped(step, x)) for step in steps)


def mala_peer(log_density, x):
    mala = blackjax.mala(log_density, STEP)
    step = jax.vmap(mala.step)
    return per_step(looped(lambda key, s: step(jax.random.split(key, len(x)), s)[0], jax.vmap(mala.init)(x)))


def logistic(n, n_rows, d):
    """For each sampler, BlackJAX's seconds and ours."""
    target = wb.make_target("logistic", n_rows=n_rows, n_features=d - 1)
    signed, x = jnp.asarray(target.signed), jnp.zeros((n, d))

    def log_density(w, rows=None):
        data = signed if rows is None else signed[rows]
        return n_rows / len(data) * jnp.sum(jax.nn.log_sigmoid(data @ w)) - w @ w / 2

    peers = ula_peer(jax.grad(log_density), x), mala_peer(log_density, x), ula_peer(jax.grad(log_density), x, n_rows)
    samplers = ("ula", {}), ("mala", {}), ("sgld", {"batch_size": BATCH})
    ours = [our_step(target, wb.make_sampler(name, step_size=STEP, **keys), n) for name, keys in samplers]
    return list(zip(peers, ours, strict=True))


def main():
    header(
        "n, rows, d", *(f"{name}{who}" for name in ("ULA", "MALA", "SGLD") for who in (": BlackJAX", ": ours", ": ×"))
    )
    for size in SIZES:
        row(", ".join(map(str, size)), *(v for a, b in logistic(*size) for v in (1e6 * a, 1e6 * b, a / b)))
    header("n, d", "ULA on N(0, I): BlackJAX", "ours", "×")
    for n, d in [(16, 2), (100, 2), (256, 2), (256, 50), (1531, 7), (1000, 50), (4000, 25), (100_000, 10)]:
        peer = ula_peer(lambda point, _: -point, jnp.zeros((n, d)))
        ours = our_step(wb.make_target("gaussian", dim=d), wb.make_sampler("ula", step_size=0.1), n)
        row(f"{n}, {d}", 1e6 * peer, 1e6 * ours, peer / ours)


if __name__ == "__main__":
    main()
