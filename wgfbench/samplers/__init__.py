"""Sampling methods. The named ones are the YAML files in `conf/sampler`."""

from wgfbench.samplers.base import Cost, Sampler
from wgfbench.samplers.descent import Descent
from wgfbench.samplers.host import NumpySampler

__all__ = ["Cost", "Descent", "NumpySampler", "Sampler"]
