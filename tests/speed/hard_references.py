"""References against answers that share no code with them: `python tests/speed/hard_references.py [NAME…]`.

It takes some minutes. `erk`, which needs `reference=long`, runs if named. A distance is the largest Kolmogorov
distance over the coordinates; 4,096 exact draws give about 0.02. For true seconds, give WGFBENCH_CACHE an empty folder.
"""

import sys
import time
from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
import numpyro.distributions as dist
from numpyro import factor, sample
from scipy import special, stats

import wgfbench as wb
from wgfbench.references.clouds import cloud_draws
from wgfbench.references.evaluation import evaluator
from wgfbench.runs.problem import Problem


def computed(target):
    problem = Problem(target, 256)
    print(" ", getattr(problem.truth, "certificate", problem.truth))
    return problem.reference_x


def distance(x, points, weights=None):
    """From the draws x to weighted points."""
    weights, gaps = np.ones(len(points)) if weights is None else weights, []
    for ours, theirs in zip(x.T, points.T, strict=True):
        order = np.argsort(theirs)
        cdf = (np.cumsum(weights[order]) - weights[order] / 2) / weights.sum()
        gaps.append(stats.kstest(ours, partial(np.interp, xp=theirs[order], fp=cdf)).statistic)
    return max(gaps)


def arma():
    """ARMA(1, 1), whose chains stall where the moving average is not invertible."""
    noise, y = 0.2 * np.random.default_rng(0).normal(size=201), [0.0]
    for now, before in zip(noise[1:], noise, strict=False):
        y.append(0.9 * y[-1] + now - 0.1 * before)

    def model():
        mu, sigma = sample("mu", dist.Normal(0, 10)), sample("sigma", dist.HalfCauchy(2.5))
        phi, theta = sample("phi", dist.Normal(0, 2)), sample("theta", dist.Normal(0, 2))
        surprises = np.array(y[1:]) - mu - phi * jnp.append(mu, np.array(y[1:-1]))
        errors = jax.lax.scan(lambda error, surprise: (surprise - theta * error,) * 2, 0.0, surprises)[1]
        sample("errors", dist.Normal(0, sigma), obs=errors)

    against_importance_sampling(wb.targets.NumPyroModel(model))


def hidden_markov():
    """Two states with ordered means, whose chains stall where one state explains everything."""
    rng = np.random.default_rng(0)
    y = rng.normal(np.where(np.cumsum(rng.random(100) < 0.2) % 2, 9, 3))

    def model():
        moves = jnp.log(sample("moves", dist.Dirichlet(jnp.ones((2, 2)))))
        mu = sample("mu", dist.ImproperUniform(dist.constraints.positive_ordered_vector, (), (2,)))
        levels = dist.Normal(mu, 1).log_prob(y[:, None])

        def forward(before, level):
            return jax.nn.logsumexp(before[:, None] + moves, axis=0) + level, None

        likelihood = jax.nn.logsumexp(jax.lax.scan(forward, levels[0], levels[1:])[0])
        factor("posterior", likelihood + dist.Normal(jnp.array([3.0, 10.0]), 1).log_prob(mu).sum())

    against_importance_sampling(wb.targets.NumPyroModel(model))


def against_importance_sampling(target):
    """From a Student distribution twice as wide as the reference, so it cannot see a far mode."""
    x = computed(target)
    proposal = stats.multivariate_t(x.mean(axis=0), 4 * np.cov(x.T), df=5, seed=0)
    points = proposal.rvs(100_000)
    weights = special.softmax(evaluator(target)(points)[0] - proposal.logpdf(points))
    print(f"  distance to {1 / np.sum(weights**2):.0f} effective importance draws: {distance(x, points, weights):.3f}")


def simulator():
    """PCUQ for y ~ N(θ, I) in three dimensions, on data from two clusters, against mirror descent on a grid."""
    rng = np.random.default_rng(0)
    data = rng.normal(size=(200, 3)) + np.where(rng.random((200, 1)) < 0.3, [-2, 1, 0], [1, 0, 0.5])
    x = computed(
        wb.targets.Simulator(lambda key, theta: theta + jax.random.normal(key, (3,)), 3, data, length_scale=2.0)
    )
    axis = np.linspace(-4.5, 4.5, 61)

    def kernel(points, variance):
        return np.sqrt(4 / variance) * np.exp(-((axis[:, None] - points) ** 2) / (2 * variance))

    squares, pairs = axis**2, kernel(axis, 4 + 2)
    fixed = np.einsum("an,bn,cn->abc", *(kernel(column, 4 + 1) for column in data.T), optimize=True)
    fixed -= (squares[:, None, None] + squares[:, None] + squares) / 2
    logs = np.zeros_like(fixed)
    for _ in range(600):
        mass = special.softmax(logs)
        logs += 0.02 * (fixed - 200 * np.einsum("abc,ia,jb,kc->ijk", mass, *[pairs] * 3, optimize=True) - logs)
    marginals = mass.sum(axis=(1, 2)), mass.sum(axis=(0, 2)), mass.sum(axis=(0, 1))
    print(f"  distance to the grid: {max(distance(x[:, [c]], axis[:, None], marginals[c]) for c in range(3)):.3f}")


def lotka_volterra():
    """PCUQ from clouds, against the grid that this target gets by default."""
    target = wb.make_target("lotka_volterra")
    certificate, draws = cloud_draws(target, 4096)
    print(f"  {certificate}\n  distance to the grid: {distance(draws['reference'], computed(target)):.3f}")


def g_and_k():
    for misspecified in (False, True):
        computed(wb.make_target("g_and_k", posterior="pcuq", misspecified=misspecified))


def erk():
    computed(wb.make_target("erk", reference="long"))


if __name__ == "__main__":
    for name in sys.argv[1:] or ("arma", "hidden_markov", "simulator", "lotka_volterra", "g_and_k"):
        print(name, flush=True)
        began = time.process_time()
        globals()[name]()
        print(f"  {time.process_time() - began:.0f} CPU seconds in all", flush=True)
