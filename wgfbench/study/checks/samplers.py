"""What every sampler must do."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, cached_property

import jax
import numpy as np

from wgfbench.core.arrays import Key
from wgfbench.core.errors import Unsupported
from wgfbench.core.sampler import Sampler
from wgfbench.core.streams import stream_key
from wgfbench.metrics.mean_discrepancy import MMD
from wgfbench.runs.budget import Budget
from wgfbench.runs.driver import Trace, drive
from wgfbench.runs.problem import Problem
from wgfbench.runs.scoring import cloud_at, values
from wgfbench.samplers.adapters.host import HostSampler
from wgfbench.study.checks import Fault, Finding, findings
from wgfbench.study.checks.keys import keys_used
from wgfbench.study.checks.probe import Probe

N_PARTICLES = 256
SEEDS = range(3)
# Wide enough for sampling noise and a default step's bias; too narrow for a noise variance halved or doubled.
VARIANCE_RATIOS = 0.7, 1.4
MEAN_ERROR = 0.25
MMD_RATIO = 3


@cache
def _problem() -> Problem:
    return Problem(Probe(), N_PARTICLES)


def check_sampler(sampler: Sampler, budget: Budget | None = None) -> Iterator[Finding]:
    suite = _Suite(sampler, budget or Budget())
    return findings(
        {
            "runs": suite.runs,
            "moves": suite.moves,
            "repeats": suite.repeats,
            "keys": suite.keys,
            "cost": suite.cost,
            "float64": suite.float64,
            "known answer": suite.known_answer,
        }
    )


class _Suite:
    def __init__(self, sampler: Sampler, budget: Budget) -> None:
        self.sampler, self.budget, self.problem = sampler, budget, _problem()

    @cached_property
    def traces(self) -> list[Trace]:
        return [drive(self.problem, self.sampler, self.budget, seed) for seed in SEEDS]

    def runs(self) -> None:
        for trace in self.traces:
            if trace.status != "ok":
                raise Fault(f"It diverged on a 2-D Gaussian: {trace.reason}. Check the drift's sign and the step.")

    def moves(self) -> None:
        trace = self.traces[0]
        still = np.isclose(trace.particles[-1], self.problem.start(0), rtol=0, atol=1e-6).all(axis=1).mean()
        if still > 0.1 and trace.weights is None:
            raise Fault(
                f"The chain is frozen: {still:.0%} of the particles end where they began. "
                "Return the new state from step, and check that proposals are ever accepted."
            )

    def repeats(self) -> None:
        first, second = (drive(self.problem, self.sampler, Budget(20, n_checkpoints=k), 0) for k in (1, 5))
        if not np.array_equal(first.particles[-1], second.particles[-1]):
            raise Fault("One seed gave two results. Draw only from the key or rng given, and keep no state outside.")

    def keys(self) -> None:
        if isinstance(self.sampler, HostSampler):
            raise Unsupported("a loop in Python has no keys")
        sampler, target = self.problem.with_step_size(self.sampler), self.problem.target

        def run(x: jax.Array, keys: list[Key]) -> None:
            state, _ = sampler.init(target, x, keys[0])
            for key in keys[1:]:
                state, _ = sampler.step(target, state, key)

        keys = [stream_key("check", index) for index in range(3)]
        for count, fault in (
            (
                2,
                "two draws in one step share it. Split it: one key for each draw, and one for target.drift",
            ),
            (3, "two steps draw from the same key, so they repeat the noise. Use the key that step is given"),
        ):
            used = keys_used(run, self.problem.start(0)[: sampler.chains(N_PARTICLES)], keys[:count])
            # One key for several drifts is common random numbers, which a method may want.
            drifts = {key for name, key in used if name == "stochastic_drift"}
            uses = Counter([*drifts, *(key for name, key in used if name != "stochastic_drift")])
            if max(uses.values(), default=0) > 1:
                raise Fault(f"A key is reused: {fault}.")

    def cost(self) -> str:
        curve = self.traces[0].curve
        grads, densities = (spent[-1] / max(curve.step[-1], 1) for spent in (curve.grad_evals, curve.density_evals))
        return f"{grads:.4g} gradient and {densities:.4g} density evaluations for each step of {N_PARTICLES} particles"

    def float64(self) -> None:
        cloud = drive(self.problem, self.sampler, Budget(5, n_checkpoints=1), 0, "float64").particles
        if not np.isfinite(cloud).all() or np.array_equal(cloud, cloud.astype(np.float32)):
            raise Fault("With precision=float64 the cloud is not finite, or is rounded to float32.")

    def known_answer(self) -> str:
        target, clouds = self.problem.target, [cloud_at(self.problem, trace, -1) for trace in self.traces]
        assert isinstance(target, Probe)
        means = [cloud.weights @ cloud.x for cloud in clouds]
        variances = np.mean([c.weights @ (c.x - mean) ** 2 for c, mean in zip(clouds, means, strict=True)], axis=0)
        ratio = float(np.mean(variances / np.diag(target.cov)))
        offset = float(np.max(np.abs(np.mean(means, axis=0) - target.mean) / np.sqrt(np.diag(target.cov))))
        own = self._mmd([Trace.of_cloud(cloud.x, cloud.weights) for cloud in clouds])
        relative = own / self._mmd([Trace.of_cloud(self.problem.iid(seed)) for seed in SEEDS])
        found = f"On a Gaussian: variance {ratio:.2f}× the truth, mean {offset:.2f} sd off, mmd {relative:.1f}× iid"
        if offset > MEAN_ERROR:
            raise Fault(f"{found}. It has not reached the target: check the drift term, or give it more n_steps.")
        if not VARIANCE_RATIOS[0] < ratio < VARIANCE_RATIOS[1]:
            raise Fault(
                f"{found}. The noise scale is the usual cause (Langevin's is √(2h); √h halves the variance), "
                "or a step too long, or too little repulsion."
            )
        if relative > MMD_RATIO:
            raise Fault(f"{found}. The moments are right but the shape is not: do particles share their noise?")
        return found

    def _mmd(self, traces: list[Trace]) -> float:
        return float(np.mean([values(self.problem, trace, MMD(), "mmd") for trace in traces]))
