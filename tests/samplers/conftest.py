import numpy as np
import pytest

import wgfbench as wb


@pytest.fixture
def sample():
    """A run without scores, of a sampler given by name and settings."""

    def run(target, name, n=256, n_steps=1000, seed=0, init=None, dtype="float32", **settings):
        sampler, n = wb.make_sampler(name, **settings), n if init is None else None
        done = wb.run(target, sampler, n, n_steps, seed, init=init, metrics=[], n_checkpoints=1, precision=dtype)
        assert done.status == "ok", done.reason
        return done

    return run


@pytest.fixture(scope="session")
def mean():
    return np.array([1.0, -2.0])


@pytest.fixture(scope="session")
def cov():
    """Its eigenvalues are 0.5 and 2."""
    return np.array([[1.25, 0.75], [0.75, 1.25]])


@pytest.fixture(scope="session")
def gaussian(mean, cov):
    return wb.make_target("gaussian", mean=mean.tolist(), cov=cov.tolist())


@pytest.fixture(scope="session")
def start():
    return np.random.default_rng(0).standard_normal((12, 2)) * [0.7, 1.2]


@pytest.fixture
def assert_law(mean):
    """Independent points have the Gaussian's mean and this covariance, to four standard errors."""

    def check(x, cov):
        z = np.linalg.solve(np.linalg.cholesky(cov), (x - mean).T)
        np.testing.assert_allclose(z.mean(1), 0, atol=4 / len(x) ** 0.5)
        np.testing.assert_allclose(np.cov(z), np.eye(2), atol=4 * (2 / len(x)) ** 0.5)

    return check
