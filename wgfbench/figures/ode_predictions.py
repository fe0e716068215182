"""What the two figures on ODE models share: bands of predicted paths, and their held-out scores."""

from typing import Any

import numpy as np

from wgfbench.figures.running import clouds
from wgfbench.study.job import Job

QUARTILE = 0.674  # in deviations


def predictions(job: Job, **interventions: tuple[Any, Any]) -> dict[str, Any]:
    """Each seed's scores, at the end and halfway; and the first seed's paths, for each (true path, rate factors)."""
    model: Any = job.built_target()
    steps, weights = [job.budget.n_steps // 2, job.budget.n_steps], np.full(job.n_particles, 1 / job.n_particles)
    halfway, found = np.stack([clouds(job, seed, steps) for seed in job.seeds], axis=1)
    measured: dict[str, Any] = {}
    for name, score in model.held_out().items():
        measured |= {name: [score(x, weights) for x in found], f"halfway_{name}": [score(x, weights) for x in halfway]}
    for name, (truth, factors) in interventions.items():
        paths = np.array([model.trajectories(x, truth.times, factors) for x in found])
        mean, margin, true = paths.mean(axis=2), QUARTILE * paths.std(axis=2), truth.values[:, 0]
        measured |= {
            name: np.stack([mean[0], margin[0], true]).astype(np.float32),
            f"{name}_width": (margin / model.noise_sd).mean(),
            f"{name}_covered": (np.abs(mean - true) <= margin)[:, 1:].mean(),
        }
    return measured | {"t": model.truth.times, "data_t": model.times, "data_y": model.observed}
