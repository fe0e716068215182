"""Cost is what a sampler does, not what it says."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest

import wgfbench as wb
from wgfbench.core.errors import InputError
from wgfbench.core.streams import stream_key
from wgfbench.runs.meter import measured
from wgfbench.runs.view import View
from wgfbench.samplers import Cost, NumpySampler, Sampler

pytestmark = pytest.mark.usefixtures("quick_compilation")

GAUSSIAN = wb.make_target("gaussian", dim=3)
KEY = stream_key("test")


def at_point(target):
    return lambda point: target.log_density(point[None])[0]


def looped(target, x, length):
    return jax.lax.while_loop(lambda s: s[0] < length, lambda s: (s[0] + 1, s[1] + target.drift(s[1], KEY) / 4), (0, x))


def scanned(target, x):
    return jax.lax.scan(lambda y, h: (y + h * target.drift(y, KEY), y.sum()), x, jnp.array([0.1, 0.2, 0.3]))


def newton_direction(target, x):
    drift, jacobian = jax.linearize(lambda y: target.drift(y, KEY), x)
    return jax.scipy.sparse.linalg.cg(lambda v: -jacobian(v), drift)[0]


# What is computed on 5 points in 3 dimensions, and the gradient and density evaluations that it takes.
CASES = {
    "drift": (lambda t, x: t.drift(x, KEY), 5, 0),
    "exact drift": (lambda t, x: t.exact_drift(x[:2], KEY), 2, 0),
    "density": (lambda t, x: t.log_density(x), 0, 5),
    "both": (lambda t, x: t.density_and_score(x), 5, 0),
    "grad of the density": (lambda t, x: jax.vmap(jax.value_and_grad(at_point(t)))(x), 5, 0),
    "Hessian": (lambda t, x: jax.hessian(at_point(t))(x[0]), 1 + 3, 0),
    "Jacobian by rows": (lambda t, x: jax.jacrev(lambda y: t.drift(y[None], KEY)[0])(x[0]), 1 + 3, 0),
    "Hessians of a batch": (lambda t, x: jax.vmap(jax.hessian(at_point(t)))(x), 5 * (1 + 3), 0),
    "Jacobians of a batch": (lambda t, x: jax.vmap(jax.jacrev(lambda y: t.drift(y[None], KEY)[0]))(x), 5 * (1 + 3), 0),
    # The drift, the first residual, and one iteration.
    "conjugate gradients": (newton_direction, 3 * 5, 0),
    "jit and checkpoint": (lambda t, x: jax.jit(jax.checkpoint(lambda y: t.log_density(y)))(x), 0, 5),
    "scan": (scanned, 15, 0),
    "grad through a scan": (lambda t, x: jax.grad(lambda y: scanned(t, y)[0].sum())(x), 30, 0),
    "while": (lambda t, x: looped(t, x, x[0, 2]), 10, 0),
    "batched while": (lambda t, x: jax.vmap(lambda y: looped(t, y[None], y[0]))(x), 5 * 12, 0),
    "test of a while": (lambda t, x: jax.lax.while_loop(lambda y: at_point(t)(y) < -1, lambda y: y / 2, x[0]), 0, 2),
    "branch not taken": (lambda t, x: jax.lax.cond(x[0, 0] > 0, lambda: t.drift(x, KEY), lambda: x), 0, 0),
    "branch taken": (lambda t, x: jax.lax.cond(x[0, 1] > 0, lambda: t.drift(x, KEY), lambda: x), 5, 0),
}


@pytest.mark.parametrize("case", CASES)
def test_the_meter_counts_and_changes_nothing(case):
    compute, gradients, densities = CASES[case]
    x = jnp.arange(15.0).reshape(5, 3)
    result, count = jax.jit(lambda x: measured(lambda: compute(View(GAUSSIAN, Sampler()), x)))(x)
    assert count.tolist() == [gradients, densities, 0]
    for found, expected in zip(
        *map(jax.tree.leaves, (result, jax.jit(lambda x: compute(GAUSSIAN, x))(x))), strict=True
    ):
        np.testing.assert_allclose(found, expected, rtol=1e-6)


def last(sampler, target=GAUSSIAN, **keys):
    return wb.run(target, sampler, 10, metrics=[], **keys).curve.iloc[-1]


class Modest(Sampler):
    def step(self, target, x, key):
        return x + self.step_size * target.drift(x, key), Cost(1)


def test_a_declared_cost_buys_no_steps():
    assert last(Modest(), max_grad_evals=500)[["step", "grad_evals", "cost"]].tolist() == [50, 500, 500]


class Walk(Sampler):
    def step(self, target, x, key):
        return x + 1e-3 * jnp.tanh(target.log_density(x))[:, None], Cost()


class NumpyWalk(NumpySampler):
    def update(self, target, x, rng):
        return x + 1e-3 * np.tanh(target.log_density(x))[:, None]


@pytest.mark.parametrize("sampler", [Walk(), NumpyWalk()])
def test_densities_cost_half_and_are_held_to_the_budget(sampler):
    found = last(sampler, max_grad_evals=500)[["step", "grad_evals", "density_evals", "cost"]]
    assert found.tolist() == [100, 0, 1000, 500]


class Spender(Sampler):
    """It pays in `init`, and in its first `paid` steps."""

    paid: float = 0.0

    def init(self, target, x, key):
        return {"x": x + target.drift(x, key), "age": 0.0}, Cost()

    def step(self, target, state, key):
        x = jax.lax.cond(
            state["age"] < self.paid, lambda: state["x"] + target.drift(state["x"], key), lambda: state["x"]
        )
        return {"x": x, "age": state["age"] + 1}, Cost()


@pytest.mark.parametrize("paid", [0, 7])
def test_a_sampler_that_stops_spending_gets_n_steps_more(paid):
    found = last(Spender(paid=float(paid)), max_grad_evals=1e6, n_steps=40)
    assert found[["step", "cost"]].tolist() == [paid + 40, 10 * (1 + paid)]


class Peeking(Sampler):
    at: str = ""

    def step(self, target, x, key):
        peeks = {"draws": lambda: target.from_uniform(wb.random.uniform(key, x.shape)), "mean": lambda: target.mean}
        return 0 * x + peeks[self.at](), Cost()


class Declaring(Peeking):
    needs = frozenset({"draws"})


@pytest.mark.parametrize("at", ["draws", "mean"])
def test_a_sampler_gets_only_what_it_declares(at):
    with pytest.raises(InputError, match="gives the answer away"):
        last(Peeking(at=at), n_steps=1)
    assert last(Declaring(at=at), n_steps=1)["status"] == "ok"


class Probing(Modest):
    def default_step_size(self, target, curvature):
        return 0.1 + float(target.drift(jnp.zeros((700, 3)), KEY).sum())


class Sidestepping(Sampler):
    def step(self, target, x, key):
        return x + self.step_size * GAUSSIAN.drift(x, key), Cost()


def test_no_route_to_the_target_is_free():
    assert last(Probing(), n_steps=2)["cost"] == 720
    found = last(Sidestepping(), n_steps=2)
    assert np.isnan(found["cost"]) and "cost is not known" in found["reason"]


class Schedule(Sampler):
    def step(self, target, x, key):
        return 0 * target.drift(x, key) + target.budget_spent, Cost()


@pytest.mark.parametrize("budget", [{"n_steps": 20}, {"max_grad_evals": 200}])
def test_a_schedule_learns_the_share_of_the_budget(budget):
    np.testing.assert_allclose(wb.run(GAUSSIAN, Schedule(), 10, metrics=[], **budget).particles, 19 / 20, rtol=1e-6)
