"""Milliseconds for an SVGD step on N(0, I) in float32, against BlackJAX, NumPyro and NumPy matrices."""

from timing import best, header, looped, our_step, per_step, row  # isort: skip

import blackjax
import jax
import jax.numpy as jnp
import numpy as np
import numpyro
import optax
from blackjax.vi.svgd import rbf_kernel
from numpyro.contrib.einstein import SVGD, RBFKernel

import wgfbench as wb

SIZES = [(100, 2), (256, 2), (256, 50), (777, 5), (1000, 2), (1000, 50), (1531, 13), (4000, 2), (4000, 25)]


def numpy_peer(x, bandwidth):
    def run(steps):
        y = x
        for _ in range(steps):
            norms = np.sum(y * y, axis=1)
            squares = norms[:, None] + norms - 2 * y @ y.T
            h = bandwidth or np.median(squares) / np.float32(np.log(len(y) + 1))
            k = np.exp(-squares / h)
            y = y + 0.01 * (k @ -y + 2 / h * (k.sum(axis=1)[:, None] * y - k @ y)) / len(y)

    return run


def blackjax_peer(x, bandwidth):
    fixed = {} if bandwidth is None else {"update_kernel_parameters": lambda state: state}
    method = blackjax.svgd(lambda point: -point, optax.sgd(0.01), rbf_kernel, **fixed)
    return looped(
        lambda key, state: method.step(state), method.init(jnp.asarray(x), {"length_scale": bandwidth or 1.0})
    )


def numpyro_peer(x):
    def model():
        numpyro.sample("x", numpyro.distributions.Normal().expand(x.shape[1:]).to_event())

    method = SVGD(model, numpyro.optim.SGD(0.01), RBFKernel(), num_stein_particles=len(x))
    return looped(lambda key, state: method.update(state)[0], method.init(jax.random.key(0)))


def our_steps(n, d):
    """Seconds with the defaults, and with a bandwidth of d and plain steps."""
    target = wb.make_target("gaussian", dim=d, start={"mean": 0, "sd": 1})
    plain = wb.make_sampler("svgd", bandwidth=float(d), optimizer="sgd", step_size=0.01)
    return our_step(target, wb.make_sampler("svgd"), n), our_step(target, plain, n)


def machine_rates():
    a = np.random.default_rng(0).random((2048, 2048), np.float32)
    b = jnp.asarray(a)
    product = 2 * 2048**3 / min(best(lambda: a @ a), best(lambda: (b @ b).block_until_ready()))
    block = jnp.asarray(a[:512, :512])
    return product, block.size / per_step(looped(lambda key, x: jnp.exp(-x), block))


def main():
    flops, exps = machine_rates()
    print(f"This machine: {flops / 1e9:.0f} GFLOP/s in a large product, {exps / 1e9:.1f} billion exp/s.")
    names = "BlackJAX", "NumPyro", "NumPy", "ours", "× BlackJAX", "× fastest"
    header("n, d", *names, "fixed: BlackJAX", "NumPy", "ours", "× fastest", "share of the limit")
    for n, d in SIZES:
        x, h = np.random.default_rng(0).standard_normal((n, d), np.float32), float(d)
        peers = [1e3 * per_step(run) for run in (blackjax_peer(x, None), numpyro_peer(x), numpy_peer(x, None))]
        fixed = [1e3 * per_step(run) for run in (blackjax_peer(x, h), numpy_peer(x, h))]
        ours, plain = (1e3 * seconds for seconds in our_steps(n, d))
        # Two products and an exp for each ordered pair, at the rates above.
        limit = 1e3 * n**2 * (2 * (2 * d + 3) / flops + 1 / exps)
        ratios = peers[0] / ours, min(peers) / ours
        row(f"{n}, {d}", *peers, ours, *ratios, *fixed, plain, min(fixed) / plain, f"{limit / plain:.0%}")


if __name__ == "__main__":
    main()
