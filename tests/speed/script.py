"""What a user would write instead of `python -m wgfbench -m sampler=svgd,ula`: python script.py PARTICLES SEEDS

BlackJAX samplers, each compiled once as a loop; POT and NumPy for W2 and MMD at the same twelve checkpoints;
one plot. It has no other metric, no store and no report.
"""

import sys
import time

import blackjax
import jax
import jax.numpy as jnp
import numpy as np
import optax
import ot
from matplotlib.figure import Figure
from scipy.spatial.distance import cdist, pdist

MEANS = np.array([[-2.0, 0.0], [2.0, 1.5], [1.5, -2.0]])
COVARIANCES = np.array([[[0.8, 0.3], [0.3, 0.8]], [[0.6, -0.2], [-0.2, 0.4]], [[0.3, 0.0], [0.0, 0.3]]])
WEIGHTS = np.array([0.5, 0.3, 0.2])
CHECKPOINTS = np.geomspace(1, 1000, 12).round().astype(int)


def log_density(x):
    squares = jnp.einsum("kd,kde,ke->k", x - MEANS, np.linalg.inv(COVARIANCES), x - MEANS)
    return jax.nn.logsumexp(np.log(WEIGHTS) - (squares + np.linalg.slogdet(COVARIANCES)[1]) / 2)


def draws(rng, n):
    k = rng.choice(3, n, p=WEIGHTS)
    return MEANS[k] + np.einsum("nde,ne->nd", np.linalg.cholesky(COVARIANCES)[k], rng.normal(size=(n, 2)))


def main(n, n_seeds):
    reference = draws(np.random.default_rng(99), 4096)
    whiten = np.linalg.inv(np.linalg.cholesky(np.cov(reference.T))).T
    y = reference @ whiten
    pairs = pdist(y, "sqeuclidean")
    bandwidths = np.quantile(pairs, [0.01, 0.1, 0.5])

    def kernel(squares):
        return np.mean([np.exp(-squares / h).mean() for h in bandwidths])

    own = kernel(pairs) * (1 - 1 / len(y)) + 1 / len(y)

    def scores(x):
        z = x @ whiten
        squared = kernel(cdist(z, z, "sqeuclidean")) - 2 * kernel(cdist(z, y, "sqeuclidean")) + own
        return np.sqrt(ot.emd2([], [], ot.dist(x, reference[:n]))), np.sqrt(squared)

    svgd = blackjax.svgd(jax.grad(log_density), optax.rmsprop(0.0263))
    ula = blackjax.sgld(lambda x, _: jax.vmap(jax.grad(log_density))(x))
    samplers = {
        "svgd": (lambda x: svgd.init(x, {"length_scale": 1.0}), lambda key, state: svgd.step(state)),
        "ula": (lambda x: x, lambda key, x: ula.step(key, x, None, 0.0553)),
    }
    figure = Figure()
    axes = figure.subplots(1, 2)
    print("iid", np.mean([scores(draws(np.random.default_rng(seed), n)) for seed in range(n_seeds)], axis=0))
    for name, (init, step) in samplers.items():

        @jax.jit
        def advance(state, key, first, last, step=step):
            return jax.lax.fori_loop(first, last, lambda i, s: step(jax.random.fold_in(key, i), s), state)

        curves = np.zeros((n_seeds, len(CHECKPOINTS), 3))
        for seed in range(n_seeds):
            state, seconds = init(jnp.asarray(np.random.default_rng(seed).normal(0, 0.5, (n, 2)))), 0
            for index, span in enumerate(zip([0, *CHECKPOINTS], CHECKPOINTS, strict=False)):
                began = time.perf_counter()
                state = jax.block_until_ready(advance(state, jax.random.key(seed), *map(np.int32, span)))
                seconds += time.perf_counter() - began
                curves[seed, index] = seconds, *scores(np.asarray(getattr(state, "particles", state), float))
        mean = curves.mean(axis=0)
        print(name, mean[-1, 1:])
        for column, ax in enumerate(axes, 1):
            ax.loglog(mean[:, 0], mean[:, column], label=name)
    figure.savefig("curves.png")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
