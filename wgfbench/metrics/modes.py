"""How well a cloud shares its mass among a mixture's components."""

import numpy as np

from wgfbench.arrays import bound
from wgfbench.metrics.base import Metric, Scorer, Setting
from wgfbench.targets.mixture import Mixture


class ModeWeightError(Metric):
    """The total variation between a mixture's weights and the cloud's mean responsibilities."""

    def bind(self, setting: Setting) -> Scorer | None:
        target = setting.target
        if not isinstance(target, Mixture):
            return None
        # Responsibilities average to the weights even where components overlap; nearest modes do not.
        shares = bound(target, "responsibilities")
        return lambda cloud: float(np.abs(cloud.weights @ shares(cloud.x) - target.weights).sum() / 2)
