"""Seconds for a Fokker-Planck flow, error check included. Run as `python tests/speed/flows.py`."""

import time

import numpy as np

from wgfbench import flows
from wgfbench.flows import Grid, Normal

TIMES = np.linspace(0.5, 5, 10)
# Name, guide in seconds, grid, start, target.
CASES = [
    ("1,000 cells", 1, Grid(-7, 8, 1000), Normal(-2, 0.25), Normal(1, 1)),
    (
        "128×128 cells",
        10,
        Grid(-6, 7, [128, 128]),
        Normal([-1, 1], 0.5),
        Normal([1, 0], [[1, 0.5], [0.5, 1]]),
    ),
]


def main() -> None:
    for name, guide, grid, start, target in CASES:
        seconds = []
        for _ in range(4):
            began = time.perf_counter()
            flow = flows.solve(flows.KL(target.log_density), grid.density(start.log_density), TIMES)
            seconds.append(time.perf_counter() - began)
        exact = [grid.density(flows.gaussian.flow(start, target, t).log_density) for t in TIMES]
        error = max(np.abs(mu.mass - nu.mass).sum() for mu, nu in zip(flow.densities, exact, strict=True))
        print(f"{name}: {np.median(seconds[1:]):.2f} s after compiling (guide: {guide} s), L1 error {error:.1e}")


if __name__ == "__main__":
    main()
