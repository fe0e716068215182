"""Eight posteriors on simulated data, of kinds that `autoflow` and `precondition` were not developed on.

Each starts from N(0, I), and its priors are flat unless one is written.
"""

import jax
import jax.numpy as jnp
import numpy as np
from jax.nn import log_sigmoid, sigmoid
from jax.scipy.stats import norm, t

import wgfbench as wb


def interval(x):
    """The log Jacobian of the sigmoid."""
    return jnp.sum(log_sigmoid(x) + log_sigmoid(-x))


def arma(rng):
    """A time series whose noise has the scale 0.001."""
    noise, y = 1e-3 * rng.normal(size=201), np.zeros(201)
    for i in range(1, 201):
        y[i] = 2e-3 + 0.7 * y[i - 1] + 0.4 * noise[i - 1] + noise[i]

    def log_density(x):
        phi, theta = 2 * sigmoid(x[1:3]) - 1
        _, errors = jax.lax.scan(lambda e, r: (r - theta * e,) * 2, 0 * x[0], y[1:] - x[0] - phi * y[:-1])
        return norm.logpdf(errors, 0, jnp.exp(x[3])).sum() + interval(x[1:3]) + x[3]

    return log_density, 4


def garch(rng):
    y, variance = np.zeros(300), 1.0
    for i in range(1, 300):
        variance = 0.3 + 0.3 * y[i - 1] ** 2 + 0.5 * variance
        y[i] = variance**0.5 * rng.normal()

    def log_density(x):
        shock, memory = sigmoid(x[2]), sigmoid(x[3]) * sigmoid(-x[2])
        inputs = jnp.exp(x[1]) + shock * (y[:-1] - x[0]) ** 2
        _, variances = jax.lax.scan(lambda v, new: (new + memory * v,) * 2, 1 + 0 * x[0], inputs)
        return norm.logpdf(y[1:], x[0], variances**0.5).sum() + x[1] + interval(x[2:]) + log_sigmoid(-x[2])

    return log_density, 4


def two_classes(rng):
    """A mixture of two normals with ordered means, at the scale 10,000."""
    y = np.where(rng.random(300) < 0.35, rng.normal(1e4, 2e3, 300), rng.normal(2.5e4, 4e3, 300))

    def log_density(x):
        means = jnp.array([x[0], x[0] + jnp.exp(x[1])])
        terms = norm.logpdf(y[:, None], means, jnp.exp(x[2:4])) + log_sigmoid(jnp.array([x[4], -x[4]]))
        prior = norm.logpdf(means, 0, 3e4).sum() + norm.logpdf(x[2:4], 8, 2).sum() + 2 * interval(x[4]) + x[1]
        return jax.nn.logsumexp(terms, axis=1).sum() + prior

    return log_density, 5


def hidden_markov(rng):
    states = np.cumsum(rng.random(150) < 0.15) % 2
    y = rng.normal(3.0 + 6 * states, 1.5)

    def log_density(x):
        means, stay = jnp.array([x[0], x[0] + jnp.exp(x[1])]), sigmoid(x[3:])
        moves = jnp.array([[stay[0], 1 - stay[0]], [1 - stay[1], stay[1]]])
        terms = norm.logpdf(y[:, None], means, jnp.exp(x[2]))

        def forward(belief, likelihoods):
            joint = belief @ moves * likelihoods
            return joint / joint.sum(), jnp.log(joint.sum())

        peaks = terms.max(axis=1, keepdims=True)
        _, evidence = jax.lax.scan(forward, jnp.full(2, 0.5, x.dtype), jnp.exp(terms - peaks))
        return evidence.sum() + peaks.sum() + norm.logpdf(means, 0, 10).sum() + x[1] + x[2] + interval(x[3:])

    return log_density, 5


def counties(rng):
    """A centred hierarchical regression: 30 groups of 4 rows."""
    group, u = np.repeat(np.arange(30), 4), rng.normal(size=120)
    y = 150 + 6 * rng.normal(size=30)[group] - 7 * u + 8 * rng.normal(size=120)

    def log_density(x):
        mean, slope, log_tau, log_sigma, effects = x[0], x[1], x[2], x[3], x[4:]
        fit = norm.logpdf(y, effects[group] + slope * u, jnp.exp(log_sigma)).sum()
        return fit + norm.logpdf(effects, mean, jnp.exp(log_tau)).sum() + 2 * log_tau + log_sigma

    return log_density, 34


def counts(rng):
    """A Poisson regression on raw covariates near 1,000, whose density overflows over much of the start."""
    design = np.column_stack([np.ones(200), rng.normal(1000, 200, 200), rng.normal(500, 300, 200), rng.random(200)])
    y = rng.poisson(np.exp(design @ [0.5, 1e-3, -1e-3, 0.4]))
    return lambda x: jnp.sum(y * (design @ x) - jnp.exp(design @ x)), 4


def calendar(rng):
    """A parabola in calendar years."""
    years = np.arange(1960.0, 2021)
    design = np.vander(years, 3)
    y = 320 + 0.8 * (years - 1960) + 0.012 * (years - 1960) ** 2 + 0.7 * rng.normal(size=61)
    return lambda x: norm.logpdf(y, design @ x[:3], jnp.exp(x[3])).sum() + x[3], 4


def growth(rng):
    """A saturating curve, with Student's noise."""
    age = rng.uniform(1, 30, 40)
    y = 2600 - 1000 * 0.87**age + 80 * rng.standard_t(4, 40)

    def log_density(x):
        curve = x[0] - x[1] * sigmoid(x[2]) ** age
        return t.logpdf(y, 4, curve, jnp.exp(x[3])).sum() + norm.logpdf(x[:2], 0, 3000).sum() + interval(x[2]) + x[3]

    return log_density, 4


def unseen():
    models = arma, garch, two_classes, hidden_markov, counties, counts, calendar, growth
    return {model.__name__: wb.targets.LogDensity(*model(np.random.default_rng(0))) for model in models}
