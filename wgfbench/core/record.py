"""The record of one run: what ran, what it cost, and how it scored."""

import math
import time
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

# How runs are charged and ranked. Protocol 1 took a sampler's word for its cost, and ranked by `mmd`.
PROTOCOL = 2
# A run counts as solved while its `error` is at most this.
SOLVED = 2.0
# What a density evaluation costs, in gradient evaluations.
DENSITY_PRICE = 0.5

# All that a result depends on besides its settings: a hash or a version under each label.
type Inputs = dict[str, str]
type Settings = dict[str, Any]
type Status = Literal["ok", "diverged", "skipped", "error"]
# What made the cloud: a sampler run here, the reference's own draws (the iid row), or another program.
type Source = Literal["sampler", "baseline", "outside"]


@dataclass
class Curve:
    """An entry for each checkpoint. Costs are cumulative, and NaN where they are not known."""

    step: list[int]
    seconds: list[float]
    grad_evals: list[float]
    density_evals: list[float]
    kernel_evals: list[float]
    flow_time: list[float] | None = None  # if the sampler follows the gradient flow from the start
    log_z: list[float] | None = None  # if it estimates that
    warming_up: list[bool] | None = None  # if it declares a warm-up; such a checkpoint has no scores

    @property
    def cost(self) -> list[float]:
        pairs = zip(self.grad_evals, self.density_evals, strict=True)
        return [grads if math.isnan(densities) else grads + DENSITY_PRICE * densities for grads, densities in pairs]


@dataclass
class Score:
    """One metric over a run's checkpoints."""

    inputs: Inputs
    values: list[float | None] | None = None  # None if the metric gave nothing
    parts: list[str | None] | None = None  # for a worst of several parts: the one that set each value
    higher_is_better: bool = False
    ceiling: float | None = None  # values from here up say only that a cloud is far off
    caveat: str | None = None
    reason: str = ""  # why values are missing; empty if the metric is simply not for this kind of target
    failed: bool = False  # the metric's own code raised; a later sweep tries it again


@dataclass
class Pooled:
    """The `error` of several seeds' final clouds, taken as one."""

    seeds: list[int]
    value: float | None
    part: str | None
    inputs: Inputs


@dataclass
class Tuning:
    """What it cost to find a row's settings."""

    trials: int
    seeds: int
    grad_evals: float
    seconds: float
    metric: str
    keys: list[str]
    on_edge: list[str]
    side_by_side: bool = False


@dataclass(kw_only=True)
class Record:
    """A problem is a target at one cloud size. A row is a method on a problem; it has a record for each seed."""

    target: str
    sampler: str
    source: Source
    seed: int
    problem: str  # a hash of the target's name and the settings that are not its defaults
    row: str  # a hash of the problem, the sampler's name and the other such settings
    problem_settings: Settings  # `n_particles` and `target.KEY`
    settings: Settings  # the budget, `precision` as it was asked for, and `sampler.KEY`; empty for the iid row
    changed: list[str]  # the keys of both that are not at their defaults
    problem_inputs: Inputs
    row_inputs: Inputs

    status: Status
    reason: str = ""
    curve: Curve | None = None  # None if the run never began
    compile_seconds: float = math.nan
    precision: str | None = None  # float32 or float64, as it ran
    step_size: float | None = None
    step_source: str | None = None  # default, given, tuned or none
    uses_draws: bool = False  # it had the target's exact draws, and so is not ranked
    on_host: bool = False  # its loop ran outside JAX, which its seconds show
    effective_draws: float | None = None  # of its chains at the end, in the worst coordinate
    tuning: Tuning | None = None
    colour: str | None = None

    protocol: int = PROTOCOL
    scores: dict[str, Score] = field(default_factory=dict)
    pooled: Pooled | None = None  # on one record of a row; it stands for the row if its seeds are the row's
    ranking: str | None = None  # `error`; without a reference, a held-out score; under protocol 1, `mmd`
    reference: dict[str, Any] | None = None  # its certificate, with `method` and `size`
    refutation: str = ""  # how this run's cloud shows that the reference lacks mass
    spread: float | None = None  # the root of the reference's total variance
    notes: list[str] = field(default_factory=list)

    hardware: str
    side_by_side: bool = False
    versions: dict[str, str]
    created: float = field(default_factory=time.time)
    beside: str | None = None  # a published study whose rows are to be shown with this problem

    # Set when it is read, and never stored.
    path: Path | None = None
    published: str | None = None  # the published study that it comes from
    outdated: bool = False  # it ran on an earlier version of its code or data

    @property
    def is_baseline(self) -> bool:
        return self.source == "baseline"

    def as_json(self) -> dict[str, Any]:
        return {key: value for key, value in asdict(self).items() if key not in ("path", "published", "outdated")}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Record:
        """Raises TypeError if a field is missing or unknown."""
        nested = {"curve": Curve, "pooled": Pooled, "tuning": Tuning}
        parts = {name: kind(**stored[name]) for name, kind in nested.items() if stored.get(name)}
        scores = {name: Score(**score) for name, score in stored.get("scores", {}).items()}
        fields: dict[str, Any] = stored | parts | {"scores": scores}
        return cls(**fields)
