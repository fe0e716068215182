"""How figures run a job's sampler and score its clouds."""

from collections.abc import Iterable

import numpy as np

from wgfbench.core.errors import InputError
from wgfbench.flows import Density, Grid, Normal
from wgfbench.runs.budget import Budget
from wgfbench.runs.driver import Trace, drive
from wgfbench.runs.scoring import values
from wgfbench.study.job import Job


def run(job: Job, seed: int, steps: Iterable[int] | None = None, step_factor: float = 1.0) -> Trace:
    """One seed, with checkpoints at `steps` if they are given, and with its step size times a factor."""
    problem, sampler = job.problem(), job.built_sampler()
    if step_factor != 1:
        sampler = sampler.at_step_size(step_factor * problem.with_step_size(sampler).step_size)
    stops = None if steps is None else tuple(map(int, steps))
    budget = job.budget if stops is None else Budget(stops[-1], stops=stops)
    return drive(problem, sampler, budget, seed, job.precision, options=job.options)


def clouds(job: Job, seed: int, steps: Iterable[int] | None = None, step_factor: float = 1.0) -> np.ndarray:
    """The (checkpoints, n, d) particles of a run that must end well."""
    return _particles(job, run(job, seed, steps, step_factor))


def at_times(job: Job, times: Iterable[float]) -> np.ndarray:
    """The particles of the job's only seed at these times of the gradient flow."""
    step_size, times = job.problem().with_step_size(job.built_sampler()).step_size, np.array(times)
    trace = run(job, only_seed(job), np.round(times / (step_size or 1)))
    particles = _particles(job, trace)
    if len(trace.curve.flow_time or []) != len(times) or not np.allclose(trace.curve.flow_time or [], times, rtol=1e-3):
        raise InputError("This figure needs a sampler whose step is its flow time, as ula's is, and divides the times.")
    return particles


def only_seed(job: Job) -> int:
    if len(job.seeds) > 1:
        raise InputError("This figure shows one run. Leave n_seeds at 1; seed=3 chooses another.")
    return job.seeds[0]


def require_standard_normal(job: Job) -> None:
    """For figures that compare with closed forms."""
    if (job.target.name, job.target.settings.get("mean"), job.target.settings.get("cov")) != ("gaussian", 0, 1):
        raise InputError("This figure compares with formulas for N(0, I). Leave the target, its mean and its cov.")


def _particles(job: Job, trace: Trace) -> np.ndarray:
    if trace.status != "ok":
        raise InputError(f"{job.sampler.name} diverged on {job.target.name}: {trace.reason}. Lower its step size.")
    return trace.particles.astype(np.float64)


def final_score(job: Job, trace: Trace, metric: str) -> float:
    """NaN for a run that diverged."""
    return float(values(job.problem(), trace, job.built_metrics[metric], metric)[-1])


def start_density(job: Job, grid: Grid) -> Density:
    """The job's start on a one-dimensional grid."""
    mean, sd = job.built_target().start
    return grid.density(Normal(mean, sd**2).log_density) if sd.all() else grid.deposit(mean)
