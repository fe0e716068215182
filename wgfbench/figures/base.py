"""What a paper figure is: a measurement at each point of an experiment's grid, a drawing, and verdicts."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from matplotlib.figure import Figure

from wgfbench.core.groups import grouped
from wgfbench.study.job import Job


class Claim(NamedTuple):
    claim: str  # what the source says, and the test of it
    measured: str
    holds: Any  # true or false


class Points(list):
    """Points of a grid. Each has its measurements and settings as attributes: `sampler`, `dim`, `step_size`."""

    def where(self, **settings: Any) -> Points:
        return Points(p for p in self if all(getattr(p, key, None) == value for key, value in settings.items()))

    def one(self, **settings: Any) -> Any:
        (point,) = self.where(**settings)
        return point

    def by(self, setting: str) -> dict[Any, Points]:
        return {value: Points(own) for value, own in grouped(self, lambda point: getattr(point, setting)).items()}

    def stack(self, name: str) -> np.ndarray:
        return np.array([getattr(point, name) for point in self])


class PaperFigure:
    """Define all three. The constructor takes the keys of the experiment's `figure` block.

    Editing `claims`, `draw` or what only they use does not void what was measured.
    """

    def measure(self, job: Job) -> dict[str, Any]:
        """Numbers and small arrays, for one point of the grid and all of its seeds."""
        raise NotImplementedError

    def draw(self, figure: Figure, points: Points) -> None:
        raise NotImplementedError

    def claims(self, points: Points) -> Iterator[Claim]:
        raise NotImplementedError


@dataclass
class StudyFigure(PaperFigure):
    """A figure of one track of the leaderboard. It measures nothing, and its points are ranked tables."""

    track: str
