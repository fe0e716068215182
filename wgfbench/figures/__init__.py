"""The paper figures, a file for each. The named ones are the experiments in `conf/` with a `figure` block."""

from wgfbench.figures.base import Claim, PaperFigure, Points

__all__ = ["Claim", "PaperFigure", "Points"]
