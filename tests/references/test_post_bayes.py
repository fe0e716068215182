import jax
import numpy as np
import pytest

import wgfbench as wb
from wgfbench.core.streams import stream_key
from wgfbench.references.reference import build_reference

AXIS = np.linspace(-4, 4, 2001)


def assert_drawn_from(x, log_density):
    mass = np.exp(log_density - log_density.max())
    mean = np.average(AXIS, weights=mass)
    sd = np.sqrt(np.average((AXIS - mean) ** 2, weights=mass))
    assert x.mean() == pytest.approx(mean, abs=0.1 * sd)
    assert x.std() == pytest.approx(sd, rel=0.06)


def location_simulator(data, **keys):
    def simulate(key, theta):
        return theta[0] * np.ones(data.shape[1]) + jax.random.normal(key, data.shape[1:])

    return wb.targets.Simulator(simulate, 1, data, "mmd_bayes", length_scale=1.0, **keys)


def closed_form(data, theta):
    """For unit noise, prior and length scale, and β = n."""
    squares = np.sum((data - theta[:, None, None]) ** 2, axis=2)
    return np.exp(-squares / 4).sum(axis=1) / 2 ** (data.shape[1] / 2) - theta**2 / 2


def test_a_simulators_reference_is_the_closed_form_posterior(monkeypatch):
    """With more data than simulations in a step of NUTS, which uncorrected would be off by over a deviation."""
    monkeypatch.setattr("wgfbench.references.simulated.BATCHES", (256, 1024))
    data = np.random.default_rng(0).normal(1, 1, (500, 1))
    reference = build_reference(location_simulator(data), "simulator", 256)
    assert reference.certificate["simulations"] > 100 * len(data)
    assert_drawn_from(reference.x, closed_form(data, AXIS))


def test_the_simulated_density_of_vectors_is_unbiased():
    data, theta = np.sort(np.random.default_rng(0).normal(1, 1, (50, 2)), axis=0), np.array([-1.0, 0.3, 1.0])
    estimate = location_simulator(data).simulated_density()
    found = jax.jit(lambda x: estimate(x, stream_key("reference"), 2**17))(theta[:, None])
    np.testing.assert_allclose(np.diff(found), np.diff(closed_form(data, theta)), rtol=0.02)
