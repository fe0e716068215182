"""Distributions to sample from. The named ones are the YAML files in `conf/target`."""

from wgfbench.targets.base import Start, Target
from wgfbench.targets.log_density import LogDensity

__all__ = ["LogDensity", "Start", "Target"]
