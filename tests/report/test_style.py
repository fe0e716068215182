from itertools import pairwise

import numpy as np
import pytest
from matplotlib.figure import Figure

from wgfbench.report.style import log_axis, theme


@pytest.mark.parametrize("span", [3, 4.5, 9, 12, 90, 150, 3000])
def test_a_log_axis_of_milliseconds_has_labels_that_do_not_overlap(span):
    with theme():
        ax = Figure(figsize=(3.3, 2.5)).subplots()
        ax.set_xlim(4e-4, 4e-4 * span)
        log_axis(ax, "x")
        shown = [label for label in ax.get_xticklabels() if np.digitize(label.get_position()[0], ax.get_xlim()) == 1]
        boxes = [label.get_window_extent() for label in shown]
    assert len(boxes) >= 2
    assert all(left.x1 < right.x0 for left, right in pairwise(boxes))
