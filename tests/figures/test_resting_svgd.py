import jax
import numpy as np

import wgfbench as wb
from wgfbench.core.arrays import precision
from wgfbench.core.streams import stream_key
from wgfbench.figures.resting_svgd import linearised, to_rest


def test_the_jacobian_is_that_of_svgds_velocity_which_vanishes_at_the_end():
    x, target = np.random.default_rng(0).normal(size=(8, 2)), wb.make_target("gaussian")
    with precision("float64"):
        direction = jax.jit(lambda x: wb.make_sampler("svgd").direction(target, x, stream_key("test"))[0])
        velocity, jacobian = linearised(x)
        np.testing.assert_allclose(velocity, direction(x).ravel(), atol=1e-12)
        nudge = 1e-6 * np.random.default_rng(1).normal(size=x.shape)
        change = (direction(x + nudge) - direction(x - nudge)).ravel() / 2
        np.testing.assert_allclose(jacobian @ nudge.ravel(), change, atol=1e-13)
        assert np.abs(direction(to_rest(x)[-1])).max() < 1e-12
