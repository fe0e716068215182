"""A lower bound on the mass that a reference lacks, from a cloud that points to it.

For any affine map T and draws X from the reference, p(TX)·|det T|/p(X) averages to at most the mass where the TX
land, relative to the mass that the reference covers. The cloud only suggests T. So a bad cloud can make the bound
useless, but cannot make it wrong. The bounds of several maps add up, if each counts only in a region of its own.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from wgfbench.core.frame import Frame
from wgfbench.references.evaluation import Evaluate
from wgfbench.references.frame import fit_frame

ANCHORS = 1024  # reference points that say where it is
PROBES = 512  # others, which say how far from those a point of its own can lie, and which T moves
MAX_PARTICLES = 4096
# Groups of strays are tried from the highest down, until so many in a row have shown less than USEFUL_RATIO each.
MAX_GROUPS, PATIENCE, USEFUL_RATIO = 128, 4, 1e-4
VALLEY = 3.0  # the dip in the log density that parts two modes
PART_WAY = 0.38  # where to look for it between two strays. On a lattice of modes, the midpoint may be a third.
# The largest ratios are cut down to this one's, so that no lucky few can make the bound.
CLIPPED_RANK = 8
LEAST_SHARE = 0.05
# A region with so many of the probes' worth of mass, and none of them, is no accident.
LEAST_PROBES = 20


class Region(NamedTuple):
    """The probes, moved onto a group of strays."""

    frame: Frame
    leader: np.ndarray  # the highest of the strays
    moved: np.ndarray
    ratios: np.ndarray  # their mean is at most the mass there, relative to the reference's

    def log_density(self, x: np.ndarray) -> np.ndarray:
        return np.log(self.ratios.mean()) - self.frame.log_volume - _radii(self.frame, x) ** 2 / 2


class Coverage:
    """Where a reference has points, and what the target's density is there."""

    def __init__(self, evaluate: Evaluate, x: np.ndarray) -> None:
        """Draws of a chain come in its order, so that no probe has its neighbour among the anchors."""
        first, second = np.array_split(x, 2)
        self.anchors, self.probes = first[:: -(-len(first) // ANCHORS)], second[:: -(-len(second) // PROBES)]
        self.centre, self.scale = x.mean(axis=0), np.where(np.ptp(x, axis=0) > 0, x.std(axis=0), 1)
        # Both ways round, as a mode that only one half's chains visit is no less the reference's own.
        gaps = self._remoteness(self.probes, self.anchors), self._remoteness(self.anchors, self.probes)
        self.reach = np.vstack(gaps).max(axis=0)
        self.evaluate = evaluate

    def lacking(self, cloud: np.ndarray) -> tuple[float, np.ndarray] | None:
        """A share of the target's mass that is surely missing, and a point among it. None if the cloud shows none."""
        regions = self._regions(cloud[:: 1 + len(cloud) // (MAX_PARTICLES + 1)])
        if not regions:
            return None
        heaviest = max(regions, key=lambda region: region.ratios.mean())
        # A point counts only for the region whose Gaussian is highest there, so no mass counts twice.
        moved = np.vstack([region.moved for region in regions])
        owners = np.argmax([region.log_density(moved) for region in regions], axis=0).reshape(len(regions), -1)
        together = sum(np.mean(region.ratios * (owners[i] == i)) for i, region in enumerate(regions))
        ratio = float(max(together, heaviest.ratios.mean()))
        share = ratio / (1 + ratio)
        return (share, heaviest.leader) if share >= max(LEAST_SHARE, LEAST_PROBES / len(self.probes)) else None

    def _regions(self, cloud: np.ndarray) -> list[Region]:
        strays = np.unique(cloud[self._outside(cloud)], axis=0)
        if len(strays) == 0:
            return []
        values, score = self.evaluate(strays)
        left, misses = np.flatnonzero(np.isfinite(values)), 0
        regions: list[Region] = []
        for _ in range(MAX_GROUPS):
            if len(left) == 0 or misses == PATIENCE:
                break
            best = left[values[left].argmax()]
            leader = strays[best]
            group = left[
                self._neighbours(strays[left], leader, within=self._remoteness(leader[None], self.anchors)[0, 0])
            ]
            between = leader + PART_WAY * (strays[group] - leader)
            chord = values[best] + PART_WAY * (values[group] - values[best])
            group = group[self.evaluate(between)[0] >= chord - VALLEY]
            region = self._region(self._local_frame(strays[group], score[group], self._own[0].scale), leader)
            left = np.setdiff1d(left, [best, *group])
            if region.ratios.mean() < USEFUL_RATIO:
                misses += 1
                continue
            # The rest of this mode's strays would only find the same mass again.
            left = left[_radii(region.frame, strays[left]) > np.sqrt(len(leader)) + 3]
            regions, misses = [*regions, region], 0
        return regions

    def _region(self, frame: Frame, leader: np.ndarray) -> Region:
        own_frame, own_values = self._own
        moved = frame.point(own_frame.coordinates(self.probes))
        log_ratios = self.evaluate(moved)[0] - own_values + frame.log_volume - own_frame.log_volume
        log_ratios = np.where(self._outside(moved) & np.isfinite(own_values), log_ratios, -np.inf)
        clipped = np.minimum(log_ratios, min(np.sort(log_ratios)[-CLIPPED_RANK], 50))
        return Region(frame, leader, moved, np.exp(clipped))

    @cached_property
    def _own(self) -> tuple[Frame, np.ndarray]:
        """The frame of the reference's highest mode, and the probes' log densities."""
        values, score = self.evaluate(self.anchors)
        group = self._neighbours(self.anchors, self.anchors[values.argmax()])
        return self._local_frame(self.anchors[group], score[group], self.scale), self.evaluate(self.probes)[0]

    def _local_frame(self, x: np.ndarray, score: np.ndarray, fallback: np.ndarray) -> Frame:
        """Centred by a Newton step, as the points may lie to one side of their mode."""
        frame = fit_frame(x, score, fallback)
        return frame._replace(centre=frame.point(frame.gradient(score.mean(axis=0))))

    @np.errstate(over="ignore")
    def _neighbours(self, x: np.ndarray, point: np.ndarray, within: float = np.inf) -> np.ndarray:
        """Enough of the nearest points for a frame, if there are so many `within` that squared distance."""
        distances = np.sum(((x - point) / self.scale) ** 2, axis=1)
        return np.argsort(distances)[: np.clip(np.sum(distances <= within), 1, 2 * len(point) + 8)]

    def _outside(self, x: np.ndarray) -> np.ndarray:
        return (self._remoteness(x, self.anchors) > self.reach).any(axis=1)

    @np.errstate(all="ignore")
    def _remoteness(self, x: np.ndarray, anchors: np.ndarray) -> np.ndarray:
        """The squared distance to the nearest anchor, and, as many dimensions blur that, the worst coordinate's."""
        z, anchors = (x - self.centre) / self.scale, (anchors - self.centre) / self.scale
        nearest = np.sum(z**2, axis=1) + (np.sum(anchors**2, axis=1) - 2 * z @ anchors.T).min(axis=1)
        beyond = np.maximum(z - anchors.max(axis=0), anchors.min(axis=0) - z).max(axis=1)
        return np.column_stack([nearest, beyond.clip(0)])


@np.errstate(all="ignore")
def _radii(frame: Frame, x: np.ndarray) -> np.ndarray:
    return np.linalg.norm(frame.coordinates(x), axis=1)
