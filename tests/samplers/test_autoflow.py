"""`autoflow` and `precondition=true`, which share a warm-up. One family of targets serves both, and so one program."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from scipy import stats

import wgfbench as wb
from wgfbench.core.arrays import precision
from wgfbench.core.errors import Unsupported
from wgfbench.core.frame import Frame
from wgfbench.core.streams import stream_key
from wgfbench.core.target import Target
from wgfbench.runs.budget import Budget
from wgfbench.runs.driver import Options, drive
from wgfbench.runs.preconditioning import prepared
from wgfbench.runs.problem import Problem
from wgfbench.samplers.adapters.host import GeneratorSampler
from wgfbench.samplers.parts import chains
from wgfbench.samplers.parts.funnels import Funnel, fitted_funnel, slid
from wgfbench.samplers.scouting.modes import grouped, one_mode
from wgfbench.samplers.scouting.points import Points, evaluated

N, DIM, SHAPE = 512, 3, 4.0
ROTATION = stats.special_ortho_group.rvs(DIM, random_state=0)
# The condition number of the covariance is 10¹⁴.
DISTORTION = np.diag([1e-3, 1.0, 1e2]) @ ROTATION @ np.diag([1e-1, 1.0, 1e1])


class Skewed(Target):
    """x = matrix · y + offset, for independent log-gamma y. A share of the mass is `gap` further along y₀."""

    inverse: np.ndarray
    offset: np.ndarray
    gap: float
    share: float
    wall: float  # the density is NaN for y₁ beyond it

    def __init__(self, matrix=None, offset=0.0, gap=0.0, share=0.5, wall=np.inf):
        super().__init__(DIM, reference="none")
        self.inverse, self.offset = np.linalg.inv(np.eye(DIM) if matrix is None else matrix), offset + np.zeros(DIM)
        self.gap, self.share, self.wall = gap, share, wall

    def plain(self, x):
        return (x - self.offset[None]) @ self.inverse.T

    def log_density(self, x):
        y = self.plain(x)
        near, far = (jnp.sum(SHAPE * y - jnp.exp(y), axis=1) for y in (y, y.at[:, 0].set(self.gap - y[:, 0])))
        far = jnp.where(self.gap > 0, far + jnp.log(self.share), -jnp.inf)
        return jnp.where(y[:, 1] > self.wall, jnp.nan, jnp.logaddexp(near + jnp.log1p(-self.share), far))


PROGRAMS = {}
ULA, AUTOFLOW = wb.make_sampler("ula"), wb.make_sampler("autoflow")


def problem_of(target):
    problem = Problem(target, N)
    # Its arrays are arguments of the programs, and it has a step of its own in the frame: no pilot is needed.
    problem.fingerprint, problem.programs, problem._pilot = "skewed", PROGRAMS, None
    return problem


def run(target, sampler, seed=0, budget=None, init=None):
    options = Options(precondition=sampler is not AUTOFLOW)
    return drive(problem_of(target), sampler, budget or Budget(300), seed, "float64", init, options)


def distance(y):
    """Kolmogorov's, for the worst coordinate. Exact draws stay under 0.085 in 99.7% of cases."""
    return max(stats.kstest(column, stats.loggamma(SHAPE).cdf).statistic for column in y.T)


@pytest.mark.parametrize("sampler", [AUTOFLOW, ULA], ids=["autoflow", "precondition"])
class TestBoth:
    def test_an_affine_map_changes_nothing_after_warm_up(self, sampler):
        targets = Skewed(), Skewed(DISTORTION, [0.002, -3.0, 4e3])
        traces = [run(target, sampler, budget=Budget(300, stops=(200, 300))) for target in targets]
        for target, trace in zip(targets, traces, strict=True):
            assert trace.status == "ok" and distance(target.plain(trace.particles[-1])) < 0.085
        # The same pace in the target's own units: in its steps, or in the gradients of a trajectory.
        if sampler is ULA:
            assert traces[1].step_size == pytest.approx(traces[0].step_size, rel=0.5)
        else:
            first, second = (np.diff(trace.curve.cost)[0] for trace in traces)
            assert second == pytest.approx(first, rel=0.1)

    def test_both_modes_under_the_start_are_kept(self, sampler):
        target = Skewed(offset=[-6.0, 0, 0], gap=12.0, share=0.2)
        far = target.plain(run(target, sampler).particles[-1])[:, 0] > 6
        # Only autoflow weighs them. The start lies evenly on their slopes.
        assert far.mean() == pytest.approx(0.2 if sampler is AUTOFLOW else 0.5, abs=0.07)

    @pytest.mark.parametrize("seed", range(4))
    def test_a_negligible_mode_with_wide_slopes_ends_empty(self, sampler, seed):
        target = Skewed(offset=[-6.0, 0, 0], gap=12.0, share=1e-7)
        assert target.plain(run(target, sampler, seed).particles[-1])[:, 0].max() < 6

    def test_a_hard_boundary_through_the_mass_is_kept(self, sampler):
        """ULA itself steps over it, so its cloud is the warm-up's."""
        target, steps = Skewed(wall=1.0), 300 if sampler is AUTOFLOW else 0
        trace = run(target, sampler, budget=Budget(steps))
        assert trace.status == "ok" and trace.curve.cost[-1] < 1.2 * 300 * N
        law = stats.loggamma(SHAPE)
        assert stats.kstest(trace.particles[-1][:, 1], lambda y: law.cdf(y) / law.cdf(1)).statistic < 0.15

    def test_a_density_that_is_nan_over_most_of_the_start_is_sampled(self, sampler):
        target = Skewed(offset=[0, -6.0, 0], wall=4.2)
        assert np.isnan(target.log_density(jnp.asarray(problem_of(target).start(0)))).mean() > 0.9
        trace = run(target, sampler)
        assert trace.status == "ok" and distance(target.plain(trace.particles[-1])) < 0.085

    def test_a_density_that_is_nowhere_finite_gets_a_reason(self, sampler):
        trace = run(Skewed(wall=-np.inf), sampler, budget=Budget(20))
        assert trace.status == "diverged" and "density" in trace.reason

    def test_a_start_at_one_point_spreads_out(self, sampler):
        trace = run(Skewed(), sampler, init=np.zeros((N, DIM)))
        assert distance(trace.particles[-1]) < 0.085


def test_the_frame_of_a_distorted_target_is_the_distorted_frame():
    for target in (Skewed(), Skewed(DISTORTION, [0.002, -3.0, 4e3])):
        with precision("float64"):
            frame = prepared(problem_of(target), problem_of(target).start(0), 0).frame
        root = target.inverse @ frame.shift(np.eye(DIM)).T
        # The geometric mean of a log-gamma's variance, and the inverse of its score's.
        expected = (stats.loggamma(SHAPE).var() / SHAPE) ** 0.5
        assert np.linalg.eigvalsh(root @ root.T) == pytest.approx(expected, rel=0.6)


def test_the_warm_up_is_charged_and_cannot_overspend_unnoticed():
    curve = run(Skewed(), ULA, budget=Budget(10, stops=(0, 10))).curve
    assert curve.cost[0] > 9 * N and np.diff(curve.cost) == 10 * N and curve.flow_time is None
    matched = run(Skewed(), ULA, budget=Budget(max_grad_evals=40_000))
    assert 40_000 <= matched.curve.cost[-1] < 40_000 + N and not matched.reason
    assert "ended during warm-up" in run(Skewed(), ULA, budget=Budget(max_grad_evals=1000)).reason


def test_a_loop_in_python_runs_in_the_frame():
    def langevin(target, x, rng, step_size=None):
        while True:
            x = x + step_size * target.drift(x) + (2 * step_size) ** 0.5 * rng.normal(size=x.shape)
            yield x

    target = Skewed(DISTORTION)
    assert distance(target.plain(run(target, GeneratorSampler(langevin)).particles[-1])) < 0.085


def test_a_sampler_that_needs_exact_draws_is_skipped():
    problem = Problem(wb.make_target("gaussian"), 16)
    with pytest.raises(Unsupported, match="a preconditioned target lacks"):
        drive(problem, wb.make_sampler("mmd_flow"), Budget(), 0, options=Options(precondition=True))


class Attracting(Target):
    """E(q) = ½ E|A(x − m)|² + ½ |A(E x − m)|², whose minimiser is N(m, A⁻²). It has no density."""

    scales = (1e-3, 50.0)

    def drift(self, x, key):
        shifted = x - jnp.array([[0.01, 400.0]])
        return -(shifted + shifted.mean(axis=0, keepdims=True)) / jnp.array([self.scales]) ** 2


def test_evenly_spaced_modes_are_told_apart():
    target = wb.make_target("mixture", means=[[-20], [0], [20]], covariances=[[[1]]] * 3, weights=[1, 1, 1])
    frame = Frame.diagonal(jnp.zeros(1), jnp.ones(1), 0)
    labels = jax.jit(lambda x: grouped(target, evaluated(target, x), frame))(jnp.array([[-20], [0.9], [20.1], [19]]))
    assert labels.tolist() == [0, 2, 1, 1]


def test_a_mean_field_target_is_preconditioned():
    run = wb.run(Attracting(2, reference="none"), ULA, N, 200, precondition=True, metrics=[], precision="float64")
    z = (run.particles - [0.01, 400]) / Attracting.scales
    assert np.abs(z.mean(axis=0)).max() < 0.12 and z.std(axis=0) == pytest.approx(1, abs=0.1)


def test_interacting_particles_are_not_thrown_onto_a_plateau():
    """All of this target's mass is within ±4. Beyond it, only a wide prior pulls."""
    target = wb.make_target("gaussian_location", misspecified=True, posterior="pcuq", reference="none")
    assert np.abs(wb.run(target, ULA, 128, 0, precondition=True, metrics=[], precision="float64").particles).max() < 5


def test_the_moves_leave_a_mixture_invariant_however_badly_they_are_tuned():
    target, count = wb.make_target("mixture"), 20_000
    x, fresh = (Problem(target, count).iid(seed) for seed in (0, 1))
    frame = Frame(np.zeros(2), np.array([0.6, 1.1]), np.array([[0.6], [0.8]]), np.array([1.5]))

    @jax.jit
    def moved(x, key):
        modes = one_mode(frame)
        modes = modes._replace(
            centres=modes.centres.at[:2].set(jnp.array([[-2.0, 0.3], [1.0, -2.0]])),
            widths=modes.widths.at[1].set(0.5),
            log_masses=modes.log_masses.at[1].set(-2.0),
        )
        funnel = Funnel(*jnp.array([[0, 0.5], [0, 0], [0, 0], [1, 0], [0, 0.4]]), reach=jnp.array(1.5))
        tuning = chains.Tuning(frame, jnp.array(0.9), jnp.array(2.0), jnp.array(1.0), funnel, modes)

        def once(age, points):
            return chains.moved(target, points, tuning, age, wb.random.fold_in(key, age))[0]

        return jax.lax.fori_loop(0, 30, once, evaluated(target, x)).x

    y = np.asarray(moved(x, stream_key("check")))
    assert np.corrcoef(x[:, 0], y[:, 0])[0, 1] < 0.1
    for direction in ([1, 0], [0, 1], [1, 1], [1, -1]):
        assert stats.ks_2samp(y @ direction, fresh @ direction).pvalue > 1e-3


def test_a_funnel_is_found_only_where_there_is_one():
    rng = np.random.default_rng(0)
    v, z = 2 * rng.normal(size=(200, 1)), rng.normal(size=(200, 4))
    fit = jax.jit(lambda x, score: fitted_funnel(Points(x, jnp.zeros(200), score)))
    # Three coordinates have the deviation exp(v/2) about 5, and one has nothing to do with v.
    x = np.column_stack([5 + z[:, :3] * np.exp(v / 2), v, z[:, 3]])
    pull = -v[:, 0] / 4 + np.sum(z[:, :3] ** 2 - 1, axis=1) / 2
    funnel = fit(x, np.column_stack([-z[:, :3] * np.exp(-v / 2), pull, -z[:, 3]]))
    assert funnel.velocity.tolist() == [0, 0, 0, 1, 0] and funnel.reach == pytest.approx(2 * 2, rel=0.25)
    assert np.asarray(funnel.rates) == pytest.approx([0.5, 0.5, 0.5, 0, 0], abs=0.05)
    # Now the last coordinate is the mean of the first three.
    x[:, :3] += 10 * z[:, 3:]
    shared = -z[:, 3] + 10 * np.sum(z[:, :3] * np.exp(-v / 2), axis=1)
    leaning = fit(x, np.column_stack([-z[:, :3] * np.exp(-v / 2), pull, shared]))
    assert leaning.velocity[3] == 1 and leaning.anchor.sum() == 1 and leaning.reach > 1
    moved, _ = slid(leaning, x, stream_key("check"))
    assert moved @ leaning.anchor == pytest.approx(x @ leaning.anchor)
    gaussian = rng.normal(size=(200, 5))
    assert not fit(gaussian, -gaussian).exists
