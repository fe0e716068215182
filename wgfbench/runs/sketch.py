"""The small arrays that plots are drawn from, stored with a run so that reports need no target."""

import numpy as np

from wgfbench.core.files import Arrays
from wgfbench.core.metric import Cloud, thinned
from wgfbench.metrics.energy import in_batches
from wgfbench.runs.problem import Problem

POINTS = 1000
GRID = 96


def sketch(problem: Problem, cloud: Cloud) -> Arrays:
    """The first two coordinates of the final cloud, and what it predicts."""
    points, weights = thinned(cloud.points, cloud.weights, POINTS)
    names = problem.target.names or [f"x{i + 1}" for i in range(points.shape[1])]
    arrays = {"points": points[:, :2], "weights": weights, "names": np.array(names[:2])}
    for index, panel in enumerate(problem.target.forecasts(*thinned(cloud.x, cloud.weights, POINTS))):
        arrays |= {f"forecast/{index}/{k}": np.asarray(v) for k, v in panel._asdict().items() if v is not None}
    return {f"sketch/{name}": array for name, array in arrays.items()}


def backdrop(problem: Problem) -> Arrays:
    """The density of the first two coordinates: exact if there are no more, else the reference's."""
    if problem.reference is None:
        return {}
    target, points = problem.target, problem.reference[:, :2]
    low, high = np.quantile(points, [0.005, 0.995], axis=0)
    margin = np.where(high > low, 0.2 * (high - low), 1)
    edges = np.linspace(low - margin, high + margin, GRID + 1).T
    axes = (edges[:, 1:] + edges[:, :-1]) / 2
    if target.dim <= 2 and "density" in target.features and target.constrain(points) is points:
        nodes = np.stack(np.meshgrid(*axes, indexing="ij"), axis=-1)
        logs = in_batches(problem.bound("log_density", "float64"), nodes.reshape(-1, target.dim))
        logs = logs.reshape(nodes.shape[:-1])
        density = np.nan_to_num(np.exp(logs - np.nanmax(logs)))
    else:
        from scipy.ndimage import gaussian_filter

        density = gaussian_filter(np.histogramdd(points, list(edges))[0], 2.5)
    return {"sketch/axes": axes, "sketch/density": density.astype(np.float32)}
