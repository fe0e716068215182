"""Known answers for the Langevin family."""

import jax.numpy as jnp
import numpy as np
import pytest
from scipy.linalg import expm, solve_discrete_lyapunov
from scipy.optimize import brentq

import wgfbench as wb
from wgfbench import random
from wgfbench.core.arrays import precision
from wgfbench.core.streams import stream, stream_key
from wgfbench.targets import LogDensity

N = 40_000


def test_ula_has_its_known_bias(sample, gaussian, cov, assert_law):
    h = 0.4
    expected = cov @ np.linalg.inv(np.eye(2) - h * np.linalg.inv(cov) / 2)
    assert_law(sample(gaussian, "ula", N, 100, step_size=h).particles, expected)


@pytest.mark.parametrize(("name", "step_size"), [("mala", 0.6), ("sla", 5.0), ("underdamped", 1.2)])
def test_no_bias_on_a_gaussian_at_a_long_step(sample, gaussian, cov, assert_law, name, step_size):
    assert_law(sample(gaussian, name, N, 150, step_size=step_size).particles, cov)


def test_sla_covers_twice_its_step(sample, gaussian, mean, cov):
    x = sample(gaussian, "sla", N, 5, step_size=0.05).particles
    expected = mean + expm(-0.5 * np.linalg.inv(cov)) @ (gaussian.start.mean - mean)
    np.testing.assert_allclose(x.mean(0), expected, atol=0.02)


@pytest.mark.parametrize("coupled", [False, True])
@pytest.mark.usefixtures("quick_compilation")
def test_implicit_step_solves_a_stiff_nonlinear_equation(coupled):
    x, shift = np.array([[-3.0], [0.1], [2.0]]), np.array([[1.0], [4.0], [-0.5]])
    sampler = wb.make_sampler("sla", step_size=2.0, tolerance=1e-10, max_iterations=200)
    with precision("float64"):
        y, calls = sampler.solve(lambda y: -(y**3), jnp.asarray(x), -(x**3), shift, coupled)
    expected = [brentq(lambda y, v=v: y + 2 * y**3 - v, -9, 9) for v in (x + shift)[:, 0]]
    np.testing.assert_allclose(np.asarray(y)[:, 0], expected, atol=1e-7)
    assert int(calls) < 200


def test_underdamped_mean_is_a_damped_oscillator(sample, gaussian, mean, cov):
    x = sample(gaussian, "underdamped", N, 60, step_size=0.05, friction=0.7).particles
    generator = np.block([[np.zeros((2, 2)), np.eye(2)], [-np.linalg.inv(cov), -0.7 * np.eye(2)]])
    expected = mean + expm(3 * generator)[:2, :2] @ (gaussian.start.mean - mean)
    np.testing.assert_allclose(x.mean(0), expected, atol=0.025)


def test_sgld_has_the_variance_of_its_batches(sample):
    """With 4000 rows the posterior is nearly Gaussian, and the chain a linear recursion."""
    target = wb.make_target("logistic", n_rows=4000, n_features=1, reference="none")
    rows, mode, h, batch = target.signed, np.zeros(2), 4e-4, 200
    for _ in range(20):
        miss = 1 / (1 + np.exp(rows @ mode))
        hessian = (rows.T * miss * (1 - miss)) @ rows + np.eye(2)
        mode += np.linalg.solve(hessian, miss @ rows - mode)
    noise = 4000**2 / batch * np.cov((miss[:, None] * rows).T)
    expected = solve_discrete_lyapunov(np.eye(2) - h * hessian, 2 * h * np.eye(2) + h**2 * noise)
    run = sample(target, "sgld", 2000, 150, step_size=h, batch_size=batch)
    assert (np.diag(expected) > 1.8 * np.diag(np.linalg.inv(hessian))).all()
    np.testing.assert_allclose(run.particles.var(0), np.diag(expected), rtol=0.12)
    assert run.curve.grad_evals.iloc[-1] == pytest.approx(2000 * 150 * batch / 4000)


@pytest.mark.usefixtures("quick_compilation")
def test_sgld_without_rows_is_ula_unless_a_batch_size_is_given(sample, gaussian):
    np.testing.assert_array_equal(*(sample(gaussian, name, 8, 5).particles for name in ("sgld", "ula")))
    assert "minibatches" in wb.make_sampler("sgld", batch_size=10).misfit(gaussian, 8)


def test_fuse_ula_follows_its_gaussian_recursion(gaussian, mean, cov):
    """Half steps are jointly Gaussian, so their distance follows from their cross-covariance."""
    r, p, eye = 0.05, np.linalg.inv(cov), np.eye(2)
    m, s, reach, squares, expected = np.full(2, 2.0), 0.25 * eye, r, 0.0, []
    for t in range(30):
        squares += (t > 0) * (np.trace(p @ p @ s) + np.sum((p @ (m - mean)) ** 2))
        eta = reach / squares**0.5 if t else r
        a = eye - eta * p
        m, s = mean + a @ (m - mean), a @ s @ a
        if t == 0:
            first_m, first_s, cross = m, s, s
        else:
            cross = a @ cross
        reach = max(reach, abs(np.sum((m - first_m) ** 2) + np.trace(s + first_s - 2 * cross)) ** 0.5)
        s = s + 2 * eta * eye
        expected.append(eta)

    sampler, key, steps = wb.make_sampler("fuse_ula", step_size=r), stream_key("test"), []
    state, _ = sampler.init(gaussian, jnp.asarray(gaussian.start.draw(stream("test"), N)), key)
    for step_key in random.split(key, 30):
        state, cost = sampler.step(gaussian, state, step_key)
        steps.append(cost.flow_time)
    np.testing.assert_allclose(steps, expected, rtol=0.015)
    np.testing.assert_allclose(np.cov(state.x.T), s, atol=0.04)


@pytest.mark.parametrize(("sd", "away"), [(1, 1e4), (1e-10, 1e-8), (1e4, 0)])
def test_fuse_ula_finds_any_scale_from_its_default_in_float32(sample, sd, away):
    """Its first moves are far below the rounding of a distant start."""
    target = wb.make_target("gaussian", cov=sd**2, start={"mean": away, "sd": 0})
    z = sample(target, "fuse_ula", 256, 1000, dtype="float32").particles / sd
    assert np.abs(z.mean(axis=0)).max() < 0.25 and np.abs(z.std(axis=0) - 1).max() < 0.2


def test_fuse_ula_is_near_the_best_fixed_step_from_any_initial_value(sample):
    """The setting of Sharrock and Nemeth's figure 1."""
    rng = np.random.default_rng(0)
    m, v = rng.uniform(-2, 2, 10), rng.uniform(1, 5, 10)
    target = wb.make_target("gaussian", mean=m.tolist(), cov=v.tolist(), start={"mean": 0, "sd": 1})

    def kl(name, step_size):
        total = 0
        for seed in range(10):
            z = (sample(target, name, 100, 500, seed, step_size=step_size).particles - m) / v**0.5
            fitted = np.cov(z.T)
            total += np.trace(fitted) + np.sum(z.mean(0) ** 2) - 10 - np.linalg.slogdet(fitted)[1]
        return total / 20

    best = min(kl("ula", h) for h in np.geomspace(1e-6, 1, 20)[10:])
    ratios = [kl("fuse_ula", r) / best for r in np.geomspace(1e-6, 1, 7)]
    assert max(ratios) < 2


@pytest.mark.parametrize("adaptive", [True, False])
@pytest.mark.usefixtures("quick_compilation")
def test_aldi_is_indifferent_to_conditioning(sample, start, adaptive):
    """Under a lower triangular map the noise is mapped too, so even the paths agree."""
    shear = np.array([[30.0, 0], [20, 0.01]])
    plain, squeezed = (
        sample(target, "aldi", None, 200, init=init, dtype="float64", adaptive=adaptive).particles
        for target, init in (
            (wb.make_target("gaussian"), start),
            (wb.make_target("gaussian", cov=(shear @ shear.T).tolist()), start @ shear.T),
        )
    )
    np.testing.assert_allclose(np.linalg.solve(shear, squeezed.T).T, plain, atol=1e-6)


def test_aldi_is_right_with_few_particles(gaussian, mean, cov):
    """Without the term in (d + 1)/n, six exact draws would shrink to 0.4 of their variance."""
    sampler = wb.make_sampler("aldi", step_size=0.01, adaptive=False)
    starts = np.random.default_rng(0).multivariate_normal(mean, cov, (100, 6))
    clouds = [
        wb.run(gaussian, sampler, None, 1000, seed, init=x, metrics=[], n_checkpoints=1).particles
        for seed, x in enumerate(starts)
    ]
    ratios = [np.trace(np.linalg.solve(cov, np.cov(x.T))) / 2 for x in clouds]
    assert np.mean(ratios) == pytest.approx(1, abs=0.16)


def test_birth_death_recovers_weights_that_ula_cannot(sample):
    target = wb.make_target("mixture_1d", means=[-6.0, 6.0], weights=[1.0, 4.0])
    init = np.repeat([-6.0, 6.0], [800, 200])[:, None]

    def right(name, n_steps, **settings):
        return np.mean(sample(target, name, None, n_steps, init=init, step_size=0.05, **settings).particles > 0)

    assert right("ula", 300) == pytest.approx(0.2, abs=0.005)
    assert right("birth_death", 300) == pytest.approx(0.8, abs=0.05)
    # Along the Fisher-Rao flow the log odds relax at the rate 1: they are halfway at the time log 2.
    assert right("birth_death", 140, rate=0.1) == pytest.approx(0.5, abs=0.06)


@pytest.mark.usefixtures("quick_compilation")
def test_birth_death_removes_a_particle_outside_the_support_and_spares_the_rest(sample):
    target = LogDensity(lambda x: jnp.where(x[0] > 0, -(x[0] ** 2) / 2, -jnp.inf), 1, reference="none")
    init = np.append(np.linspace(1, 2, 199), -5)[:, None]
    x = sample(target, "birth_death", None, 1, init=init, step_size=1e-4).particles
    assert x.min() > 0
    assert len(np.unique(x)) >= 197


def test_birth_death_defaults_do_not_depend_on_the_units():
    def ratio(sd):
        target = wb.make_target("gaussian", cov=sd**2, start={"mean": 0, "sd": sd})
        return wb.run(target, wb.make_sampler("birth_death"), 512, 200, metrics=[]).particles.var() / sd**2

    assert ratio(10.0) == pytest.approx(ratio(1.0), abs=0.15)
