"""Seconds for whole processes. Cold means an empty folder and an empty cache."""

from timing import header, row  # isort: skip

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np


def timed(folder, *arguments, **variables):
    environment = os.environ | {"WGFBENCH_CACHE": f"{folder}/cache"} | variables
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], cwd=folder, env=environment, check=True, capture_output=True)
    return time.perf_counter() - began


def ours(folder, line, **variables):
    return timed(folder, "-m", "wgfbench", *line.split(), **variables)


def against_script(n, seeds):
    """The command, and the seconds of `script.py`, of the command, and of its repeat."""
    line = f"-m sampler=svgd,ula n_particles={n} n_seeds={seeds}"
    with tempfile.TemporaryDirectory() as folder:
        peer = timed(folder, str(Path(__file__).with_name("script.py").absolute()), str(n), str(seeds))
        return line, peer, ours(folder, line), ours(folder, line)


def main():
    header("work", "peer", "ours, cold", "×", "ours, all stored")
    for n, seeds in ((256, 5), (500, 3)):
        line, peer, cold, stored = against_script(n, seeds)
        row(f"`{line}`", peer, cold, peer / cold, stored)
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as other:
        single = "sampler=svgd n_seeds=2 n_checkpoints=1 metrics=[mmd] sampler.step_size={0:.3g} out={0:.3g}"
        separate = sum(ours(other, single.format(step)) for step in np.geomspace(1e-3, 1, 16))
        cold = ours(folder, "tune sampler=svgd")
        row("`tune sampler=svgd`, against 16 runs", separate, cold, separate / cold, ours(folder, "tune sampler=svgd"))
        np.save(f"{folder}/x.npy", np.random.default_rng(0).normal(size=(4000, 2)))
        for line in ("--help", "list", "check sampler=ula", "score x.npy target=gaussian", "report results/local"):
            row(f"`{line}`", "", ours(folder, line), "", ours(folder, line))


if __name__ == "__main__":
    main()
