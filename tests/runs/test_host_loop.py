"""Generator functions and NumPy steps as samplers."""

import time

import jax
import numpy as np
import pytest

import wgfbench as wb
from wgfbench.core.errors import InputError
from wgfbench.store.records import Store

GAUSSIAN = wb.make_target("gaussian")
START = np.array([[3.0, 1.0], [-1.0, 2.0]])


def run(sampler, **keys):
    return wb.run(GAUSSIAN, sampler, init=START, metrics=[], **keys)


def heavy_ball(target, x, rng, step_size=0.1, momentum=0.5):
    velocity = np.zeros_like(x)
    while True:
        velocity = momentum * velocity + step_size * target.drift(x)
        x += velocity
        yield x


class HeavyBall(wb.samplers.NumpySampler):
    def init(self, target, x, rng):
        return {"x": x, "velocity": np.zeros_like(x)}

    def update(self, target, state, rng):
        velocity = 0.5 * state["velocity"] + 0.1 * target.drift(state["x"])
        return {"x": state["x"] + velocity, "velocity": velocity}


@pytest.mark.parametrize("sampler", [heavy_ball, HeavyBall()])
def test_a_state_lasts_across_checkpoints_and_each_step_is_taken_once(sampler):
    found, steps = run(sampler, checkpoints=[0, 1, 4, 10]), [0, 1, 4, 10]
    factors = [np.linalg.matrix_power([[0.9, 0.5], [-0.1, 0.5]], step)[0, 0] for step in steps]
    np.testing.assert_allclose(found.trajectory, np.multiply.outer(factors, START), atol=1e-6)
    assert found.curve.grad_evals.tolist() == [2 * step for step in steps]


def test_every_call_is_counted_and_held_to_the_budget():
    shares = []

    def busy(target, x, rng):
        target.drift(np.zeros((10, 2)))
        while True:
            shares.append(target.budget_spent)
            assert target.log_density(x[0]).shape == ()
            np.testing.assert_allclose(target.density_and_score(x)[1], -x)
            yield x

    last = run(busy, max_grad_evals=20).curve.iloc[-1]
    assert last[["step", "grad_evals", "density_evals", "cost"]].tolist() == [4, 18, 4, 20]
    assert shares == [0, 12.5 / 20, 15 / 20, 17.5 / 20] and np.isnan(last.kernel_evals)


def test_a_loop_may_end_and_may_have_weights():
    def short(target, x, rng):
        for _ in range(3):
            yield {"x": x + 0 * target.drift(x), "weights": [1, 3]}

    found = run(short, checkpoints=[0, 2, 50])
    assert (found.status, found.curve.step.iloc[-1], found.weights.tolist()) == ("ok", 3, [0.25, 0.75])
    assert "after 3 steps" in found.reason


def test_annealing_begins_a_loop_anew_at_each_stage():
    def cached(target, x, rng):
        power = -target.drift(np.ones(2))[0]
        while True:
            yield x + power

    powers = 0.01 ** (1 - np.arange(9) / 8)
    np.testing.assert_allclose(run(cached, n_steps=32, anneal=True).particles, START + powers.sum(), rtol=1e-6)


def returns(target, x, rng):
    return x


def yields_a_pair(target, x, rng):
    yield x, np.ones(len(x))


def compiles(target, x, rng):
    yield jax.jit(lambda x: target.drift(x))(x)


@pytest.mark.parametrize(("sampler", "message"), [(returns, "yield x"), (yields_a_pair, "alone"), (compiles, "jit")])
def test_slips_are_named(sampler, message):
    with pytest.raises(InputError, match=message):
        run(sampler)


def test_from_a_yaml_file_with_the_default_step(afresh, folder):
    code = """
    def own(target, x, rng, step_size, factor=1):
        while True:
            yield 0 * target.drift(x) + {} * factor * step_size
    """
    folder("mine/sampler/own.yaml", "_target_: loops.own\nstep_size: null\nfactor: 1")
    line = "-m -cd mine target=gaussian sampler=own sampler.factor=10,20 n_particles=8 n_steps=1 seed=0"
    for edit in (1, 3):
        folder("mine/loops.py", code.format(edit))
        assert afresh(f"{line} metrics=[mean_error]").status == 0
        errors = wb.load("results/local").query("sampler == 'own'").mean_error
        np.testing.assert_allclose(errors, np.sqrt(2) * np.array([2, 4]) * edit, rtol=0.01)
    assert all(record.on_host != record.is_baseline for record in Store("results/local").records())


def test_compiling_for_part_of_the_cloud_is_not_timed(monkeypatch):
    real, traces = time.perf_counter, []
    monkeypatch.setattr(time, "perf_counter", lambda: real() + 100 * len(traces))

    class Slow(wb.targets.Target):
        def log_density(self, x):
            traces.append(len(x))
            return -(x**2).sum(axis=1)

    def one_by_one(target, x, rng):
        while True:
            target.log_density(x[:1])
            yield x

    target = Slow(2, reference="none")
    last = wb.run(target, one_by_one, init=START, n_steps=3, metrics=[], precision="float32").curve.iloc[-1]
    assert last.seconds < 100 <= last.compile_seconds and last.density_evals == 3
