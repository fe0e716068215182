"""A Gaussian fitted to points and their scores, as coordinates in which the target is round near them."""

import numpy as np

from wgfbench.core.frame import Frame, geometric_mean

MAX_RANK = 128
# Relative to the points' spread. It only keeps a direction in which they do not vary from dividing by zero.
RIDGE = 1e-6


def diagonal_frame(centre: np.ndarray, scale: np.ndarray) -> Frame:
    return Frame(centre, scale, np.zeros((len(centre), 0)), np.ones(0))


def stacked(frames: list[Frame], rank: int) -> Frame:
    """With a leading axis for the frames. Those of a lower rank get more axes, which stretch nothing."""
    centre, scale, axes, stretch = zip(*frames, strict=True)
    axes = tuple(np.pad(part, ((0, 0), (0, rank - part.shape[1]))) for part in axes)
    stretch = tuple(np.pad(part, (0, rank - len(part)), constant_values=1) for part in stretch)
    return Frame(*map(np.stack, (centre, scale, axes, stretch)))


def fit_frame(x: np.ndarray, score: np.ndarray, fallback: np.ndarray) -> Frame:
    """About the points' mean, with the covariance Cov[x] # Cov[score]⁻¹, a matrix geometric mean.

    That is exact for a Gaussian from any d + 1 points, wherever they lie. Too few points give its diagonal form,
    and a coordinate that they say nothing about gets the scale `fallback`.
    """
    with np.errstate(all="ignore"):
        scale = np.sqrt((x - x[0]).std(axis=0) / (score - score[0]).std(axis=0))
    known = np.isfinite(scale) & (scale > 0)
    frame = diagonal_frame(x.mean(axis=0), np.where(known, scale, fallback))
    if not known.all() or len(np.unique(x[:, 0])) < 2 * x.shape[1] + 4:
        return frame
    points, slopes = _factor((x - frame.centre) / scale), _factor((score - score.mean(axis=0)) * scale)
    axes, stretch, products = geometric_mean(points, slopes)
    if not products[-1] > np.finfo(float).eps * products[0]:  # the points lie on a cliff, which no Gaussian fits
        return frame
    kept = np.argsort(-np.abs(np.log(stretch)))[:MAX_RANK]
    return frame._replace(axes=axes[:, kept], stretch=stretch[kept])


def _factor(rows: np.ndarray) -> np.ndarray:
    return np.linalg.qr(np.vstack([rows, RIDGE * np.diag(np.linalg.norm(rows, axis=0))]), mode="r")
