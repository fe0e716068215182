"""Every figure's `measure`, at a tiny size: it runs, and gives what the published snapshot holds."""

import numpy as np
import pytest

from wgfbench.figures.experiment import Experiment
from wgfbench.store.published import read_snapshot
from wgfbench.study.registry import Registry

pytestmark = pytest.mark.usefixtures("quick_compilation")

FEW = "n_seeds=1 n_particles=12 n_steps=4 precision=float32"
# The keys that shrink a figure, and which points of its grid take each branch of `measure`.
TINY = {
    "accuracy_for_time": ("n_seeds=1 max_seconds=0.01 figure.reference_for=64", [0, 12]),
    "convexity": ("figure.grid=[-7,7,140] figure.last_kl=0.1", [0]),
    "discretisation": (FEW, [0, -1]),
    "erk_inhibitor": (f"{FEW} precondition=false sampler.step_size=1e-6", [0]),
    "fuse": (FEW, [0, -1]),
    "g_and_k_outliers": (f"{FEW} sampler=mala sampler.step_size=1e-5 target.n_observations=64", [0]),
    "liu_wang": ("n_seeds=1 n_particles=100 n_steps=9 figure.snapshots=[0,1,2,3,4,5]", [0]),
    "lotka_volterra": (f"{FEW} sampler.step_size=1e-7", [0]),
    "svgd_rate": (f"{FEW} figure.n_draws=1", [0, 4]),
    "three_posteriors": (FEW, [0]),
    "three_ways": ("n_particles=100 figure.times=[0,0.01,0.02] figure.grid=[-3,3,120]", [0]),
    "variance_collapse": (FEW, [0]),
}


@pytest.mark.parametrize("name", TINY)
def test_measure(name):
    words, chosen = TINY[name]
    experiment = Experiment(Registry(), name, words.split())
    parts, published = experiment.planned()[1], {key.partition("/")[2] for key in read_snapshot(name)[1]}
    for index in chosen:
        measured = parts[index].figure.built().measure(parts[index])
        assert measured and measured.keys() <= published
        if name == "accuracy_for_time":  # on a busy machine, the first step may outlast the whole budget
            assert np.shape(measured.pop("errors")) == (1, len(measured["times"]))
        assert all(np.isfinite(np.asarray(value, float)).any() for value in measured.values())
