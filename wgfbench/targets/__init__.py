"""Distributions to sample from. The named ones are the YAML files in `conf/target`."""

from wgfbench.core.target import Start, Target
from wgfbench.targets.closed_over import convert_arrays_afresh
from wgfbench.targets.gibbs import GeneralisedPosterior
from wgfbench.targets.log_density import LogDensity
from wgfbench.targets.numpy_density import NumpyDensity
from wgfbench.targets.numpyro_model import NumPyroModel
from wgfbench.targets.simulators.simulator import Simulator

__all__ = ["GeneralisedPosterior", "LogDensity", "NumPyroModel", "NumpyDensity", "Simulator", "Start", "Target"]

convert_arrays_afresh()
