"""A job is one row of a table: a target, a sampler and their settings, over some seeds."""

import weakref
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from wgfbench.core import machine
from wgfbench.core.arrays import traced_leaves
from wgfbench.core.digests import digest
from wgfbench.core.errors import InputError, flag, one_of, whole
from wgfbench.core.metric import Metric
from wgfbench.core.record import PROTOCOL, Inputs, Record, Settings, Source, Status, Tuning
from wgfbench.core.sampler import Sampler
from wgfbench.core.target import Target
from wgfbench.core.tracks import OUT_OF_THE_BOX
from wgfbench.references import reference
from wgfbench.runs.budget import Budget
from wgfbench.runs.driver import Options
from wgfbench.runs.fingerprint import step_fingerprint
from wgfbench.runs.limits import MAX_PARTICLES, require_room_for_run
from wgfbench.runs.problem import Problem
from wgfbench.samplers import annealing
from wgfbench.samplers.adapters.host import HostSampler
from wgfbench.samplers.scouting import warm_up
from wgfbench.store.identity import RUN_DEFAULTS, changed_settings, prefixed, problem_name, row_name, still_hold
from wgfbench.store.records import Store
from wgfbench.study.component import Component

# The sampler whose row stands in every table.
BASELINE = "iid"
KEPT_PROBLEMS = 8
_problems: dict[Hashable, Problem] = {}


@dataclass
class Job:
    target: Component
    sampler: Component
    metrics: list[Component]
    n_particles: int
    budget: Budget
    precision: str
    seeds: list[int]
    space: dict[str, Any] = field(default_factory=dict)  # what `tune` may vary
    tuning: Tuning | None = None
    anneal: bool = False
    precondition: bool = False
    devices: int = 1
    init: np.ndarray | None = None
    init_name: str = "given"  # rows that differ only in their starts are told apart by it
    outside: bool = False  # samples made elsewhere
    side_by_side: bool = False
    beside: str | None = None  # a published study whose rows are to be shown with it
    track: str | None = None
    device: str = field(default_factory=machine.device)
    _problem: weakref.ref[Problem] | None = field(default=None, init=False, repr=False)

    def __post_init__(self) -> None:
        self.n_particles = whole("n_particles", self.n_particles, high=MAX_PARTICLES)
        self.anneal, self.precondition = flag("anneal", self.anneal), flag("precondition", self.precondition)
        self.devices = whole("devices", self.devices)
        one_of("precision", self.precision, ("auto", "float32", "float64"))
        one_of("device", self.device, ("cpu", "gpu", "tpu"))

    @property
    def source(self) -> Source:
        return "outside" if self.outside else "baseline" if self.sampler.name == BASELINE else "sampler"

    @cached_property
    def run_settings(self) -> Settings:
        """Those of the row that are not its sampler's."""
        if self.source != "sampler":
            return {}
        settings = self.budget.settings() | {"precision": self.precision, "device": self.device}
        start = {} if self.init is None else {"init": self.init_name}
        options = changed_settings(self.options._asdict(), Options()._asdict())
        return settings | start | options | {"tuned": self.tuning is not None}

    @property
    def options(self) -> Options:
        return Options(self.anneal, self.precondition, self.devices, charge_pilot=self.track == OUT_OF_THE_BOX)

    @cached_property
    def run_changes(self) -> Settings:
        return changed_settings(self.run_settings, {k: v for k, v in RUN_DEFAULTS.items() if k in self.run_settings})

    @cached_property
    def problem_settings(self) -> Settings:
        return self._framing | prefixed("target", self.target.settings)

    @property
    def _framing(self) -> Settings:
        """Those of the problem that are not its target's."""
        return {"n_particles": self.n_particles} | ({"track": self.track} if self.track else {})

    @cached_property
    def settings(self) -> Settings:
        return self.run_settings | prefixed("sampler", self.sampler.settings)

    @cached_property
    def changed_keys(self) -> list[str]:
        changed = prefixed("target", self.target.changed) | self.run_changes | prefixed("sampler", self.sampler.changed)
        return [*self._framing, *(key for key in changed if key in self.problem_settings | self.settings)]

    @cached_property
    def problem_id(self) -> str:
        return problem_name(self.target.name, self._framing | prefixed("target", self.target.naming))

    @cached_property
    def row_id(self) -> str:
        return row_name(self.problem_id, self.sampler.name, self.run_changes | prefixed("sampler", self.sampler.naming))

    @cached_property
    def problem_inputs(self) -> Inputs:
        """Those that are known before it runs, as are `row_inputs`."""
        return self.target.static_inputs() | _traced(self.target, lambda: self.problem().trace)

    @cached_property
    def row_inputs(self) -> Inputs:
        inputs = {"protocol": str(PROTOCOL)} | self.sampler.static_inputs() | _traced(self.sampler, self._sampler_trace)
        if "anneal" in self.run_settings:
            inputs["anneal"] = str(annealing.VERSION)
        if "precondition" in self.run_settings:
            inputs["precondition"] = str(warm_up.VERSION)
        start = {} if self.init is None else {f"init of seed {seed}": digest(self.init) for seed in self.seeds}
        return inputs | start | ({"reference": str(reference.VERSION)} if self.source == "baseline" else {})

    def note_inputs(self) -> None:
        """Before running objects that may change themselves."""
        _ = self.problem_inputs, self.row_inputs, [metric.static_inputs() for metric in self.metrics]

    def _sampler_trace(self) -> str | None:
        sampler = self.built_sampler()
        if isinstance(sampler, HostSampler):
            return None
        sampler = sampler.at_step_size(sampler.step_size or 1e-3)  # any will do for a default one
        return digest(
            traced_leaves(sampler)[0], step_fingerprint(sampler, self.built_target(), self.problem().start(0))
        )

    def record(self, seed: int, status: Status, reason: str = "") -> Record:
        """A record with all that the job says of it, and nothing yet of the run."""
        return Record(
            target=self.target.name,
            sampler=self.sampler.name,
            source=self.source,
            seed=seed,
            problem=self.problem_id,
            row=self.row_id,
            problem_settings=self.problem_settings,
            settings=self.settings,
            changed=list(self.changed_keys),
            problem_inputs=self.target.inputs() | self.problem_inputs,
            row_inputs=self.sampler.inputs() | self.row_inputs,
            status=status,
            reason=reason,
            tuning=self.tuning,
            colour=self.sampler.colour,
            hardware=machine.hardware(),
            side_by_side=self.side_by_side,
            versions=machine.versions(),
            beside=self.beside,
        )

    def stored(self, store: Store) -> dict[int, Record]:
        """The records of its row that are still right, by seed; other seeds than its own too."""
        return store.reusable(self.row_id, self.problem_inputs, self.row_inputs)

    def baseline(self, iid: Component) -> Job:
        return replace(self, sampler=iid, space={}, tuning=None, init=None, outside=False)

    def built_target(self) -> Target:
        return _of_kind(self.target, Target)

    def built_sampler(self, **values: Any) -> Sampler:
        """With these of its settings replaced."""
        return _of_kind(self.sampler.with_values(values) if values else self.sampler, Sampler)

    @cached_property
    def built_metrics(self) -> dict[str, Metric]:
        return {metric.name: _of_kind(metric, Metric) for metric in self.metrics}

    def problem(self) -> Problem:
        """Shared among equal jobs, and held weakly, so that a long sweep keeps only the latest problems."""
        problem = None if self._problem is None else self._problem()
        if problem is None:
            key: Hashable = self.target.name, self.n_particles, self.target.present_state()
            if not self.target.is_built_in:  # its code may read what nothing else shows
                problem = Problem(self.built_target(), self.n_particles, digest(self.target.static_inputs()))
                key = key, problem.trace
            shared = _problems.pop(key, None)
            shared = shared if shared and still_hold(shared.sources, {}) else None
            problem = shared or problem or Problem(self.built_target(), self.n_particles)
            _problems[key] = problem
            if len(_problems) > KEPT_PROBLEMS:
                del _problems[next(iter(_problems))]
            self._problem = weakref.ref(problem)
        return problem

    def validate(self) -> None:
        """Raise InputError for whatever can be seen to be wrong without sampling."""
        if not self.outside:
            self.built_sampler()
        _ = self.built_metrics
        target = self.built_target()
        reference.given_draws(target)
        require_room_for_run(self.n_particles, target.dim, self.budget.n_checkpoints, self.precision)
        starts = self.source == "sampler" and self.init is None
        starts = starts and not (self.precondition or self.built_sampler().finds_mass)
        if starts and not self.target.is_built_in and not self.problem().starts_finite:
            raise InputError(
                f"target {self.target.name}: the density or its drift is not finite at the start. "
                "Move target.start, use unconstrained coordinates (log σ for σ), or for an ODE lower solver_step. "
                "If it is finite in some places, sampler=autoflow or precondition=true will find them."
            )


def _traced(component: Component, trace: Callable[[], str | None]) -> Inputs:
    """What a user's JAX code computes, which covers whatever it reads by any route while it is traced."""
    try:
        found = None if component.is_built_in else trace()
    except Exception:  # the run meets the same error, and records it
        found = None
    return {"trace": found} if found else {}


def _of_kind(component: Component, kind: type) -> Any:
    built = component.built()
    if not isinstance(built, kind):
        raise InputError(
            f"'{component.name}' is a {type(built).__name__}, "
            f"but must be a wgfbench.{kind.__name__.lower()}s.{kind.__name__}."
        )
    return built
