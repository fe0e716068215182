"""The modes that hold a target's mass, from where scouts end."""

from typing import NamedTuple

import numpy as np

from wgfbench.core.frame import Frame
from wgfbench.core.streams import stream
from wgfbench.core.target import Start
from wgfbench.references.coverage import VALLEY
from wgfbench.references.evaluation import BLOCK, Evaluate
from wgfbench.references.scouts import Scout, scout, scout_unexplained

MAX_MODES = 16
MAX_ROUNDS = 4
# A mode that fewer scouts found suggests that there are others which none did.
LEAST_FINDS = 4
# Log masses, relative to the largest: of a scout that has stalled, and of a mode that matters.
STALLED, WEIGHTY = np.log(1e-5), np.log(1e-2)


class Survey(NamedTuple):
    modes: list[list[Scout]]  # the scouts of each mode, heaviest first
    complete: bool  # whether the modes are few, and each was found often
    ends: np.ndarray  # the last point of every scout, stalled or not


def survey(evaluate: Evaluate, start: Start) -> Survey:
    scouts: list[Scout] = []
    for attempt in range(MAX_ROUNDS):
        scouts += scout(evaluate, start, stream("reference scouts", attempt))
        found = _surveyed(evaluate, scouts)
        if found.complete or len(found.modes) > MAX_MODES:
            break
    return found if len(found.modes) > MAX_MODES else _with_narrow_modes(evaluate, start, scouts, found)


def _with_narrow_modes(evaluate: Evaluate, start: Start, scouts: list[Scout], found: Survey) -> Survey:
    """A mode that was seldom found is left unexplained, so that it can be found again."""
    seldom = {id(one) for mode in _weighty(found.modes) if len(mode) < LEAST_FINDS for one in mode}
    known, late = [one for one in scouts if id(one) not in seldom] or scouts, []
    for attempt in range(MAX_ROUNDS):
        late += scout_unexplained(evaluate, start, known, stream("reference late scouts", attempt))
        wider = _surveyed(evaluate, scouts + late) if late else found
        if wider.complete or not late:
            break
    # Late scouts end in odd places, such as a funnel's neck, so they are used only if they add something.
    adds = len(_weighty(wider.modes)) > len(_weighty(found.modes)) or (wider.complete and not found.complete)
    return wider if adds else found


def _surveyed(evaluate: Evaluate, scouts: list[Scout]) -> Survey:
    scouts = sorted(scouts, key=lambda found: -found.log_mass)
    # The log density varies by √(d/2) within a mode, and a short chain's mean of it by nearly as much.
    least = scouts[0].log_mass + STALLED - np.sqrt(2 * scouts[0].draws.shape[1])
    modes = _grouped(evaluate, [found for found in scouts if found.log_mass >= least])
    complete = len(modes) == 1 or (len(modes) <= MAX_MODES and min(map(len, _weighty(modes))) >= LEAST_FINDS)
    return Survey(modes, complete, np.array([found.draws[-1] for found in scouts]))


def _weighty(modes: list[list[Scout]]) -> list[list[Scout]]:
    return [mode for mode in modes if mode[0].log_mass >= modes[0][0].log_mass + WEIGHTY]


def _grouped(evaluate: Evaluate, scouts: list[Scout]) -> list[list[Scout]]:
    """Scouts share a mode if a chain of them joins the two, with no valley between neighbours."""
    peaks = np.array([_peak(evaluate, found) for found in scouts])
    modes: list[list[int]] = []
    for index, peak in enumerate(peaks):
        joined = [i for i, mode in enumerate(modes) if not _parted(evaluate, peak, peaks[mode], scouts[mode[0]].frame)]
        if not joined:
            modes.append([index])
            continue
        modes[joined[0]].append(index)
        for i in reversed(joined[1:]):
            modes[joined[0]] += modes.pop(i)
    return [[scouts[index] for index in mode] for mode in modes]


def _parted(evaluate: Evaluate, peak: np.ndarray, others: np.ndarray, frame: Frame) -> bool:
    """Whether the density dips on the line from a peak to the nearest of the others."""
    nearest = others[np.sum((frame.coordinates(others) - frame.coordinates(peak[None])) ** 2, axis=1).argmin()]
    values = evaluate(np.linspace(peak, nearest, BLOCK))[0]
    rims = np.minimum(np.maximum.accumulate(values), np.maximum.accumulate(values[::-1])[::-1])
    return bool((values < rims - VALLEY).any())


def _peak(evaluate: Evaluate, found: Scout) -> np.ndarray:
    """A scout's highest point. From its tails, which lie half way down, a valley would look shallow."""
    points = np.vstack([found.draws[::3], found.frame.centre])
    return points[np.nan_to_num(evaluate(points)[0], nan=-np.inf).argmax()]
