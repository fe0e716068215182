"""How CPU time and peak memory grow at ten times the usual particles, dimension and jobs.

Each kind of growth has a process of its own, with an empty cache, in which the main command runs at a small size (to
pay for imports), at the usual size and at ten times that. Give `further` to go on to a hundred times, or `large` for
the largest sizes that have been tried. The exit status is 1 if anything grows faster than the work.
"""

from timing import header, row  # isort: skip

import contextlib
import io
import json
import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

import psutil


class Growth(NamedTuple):
    words: str  # with {} for the size
    usual: int
    power: int = 1  # of the size, in the work


GROWTHS = {
    "particles, ula": Growth("target=gaussian target.dim=10 seed=0 n_particles={}", 256),
    "particles, svgd": Growth("target=gaussian sampler=svgd n_steps=200 seed=0 metrics=[mmd] n_particles={}", 256, 2),
    "dimension, ula": Growth("target=gaussian seed=0 target.dim={}", 50),
    "jobs": Growth("-m target=gaussian seed=0 n_checkpoints=3 metrics=[mmd] n_steps=range(0,{})", 20),
}
API = "import numpy as np, wgfbench as wb; x, y = np.random.default_rng(0).normal(size=(2, 50_000, 10)); "
SVGD = "wb.run(wb.make_target('gaussian', dim=10), wb.make_sampler('svgd'), 50_000, 3, metrics=[])"
LARGE = {
    "svgd, n = 50,000, d = 10, 3 steps": ["-c", API + SVGD],
    "mmd, 50,000 against 50,000": ["-c", API + "wb.metrics.mmd(x, y)"],
    "ksd, n = 50,000": ["-c", API + "wb.metrics.ksd(x, -x)"],
    "ula, a million particles, all metrics": ["-m", "wgfbench", "n_particles=1e6", "seed=0"],
}


def peak_memory(usage):
    return usage.ru_maxrss * (1 if psutil.MACOS else 1024) / 1e9


def grow(name, *factors):
    """Prints, for each size, the CPU seconds and the peak GB above those of the imports."""
    import resource

    from wgfbench.cli.main import main

    import wgfbench.cli.sweep  # noqa: F401  isort: skip

    growth, imports = GROWTHS[name], peak_memory(resource.getrusage(resource.RUSAGE_SELF))
    for size in [growth.usual // 10, *(growth.usual * int(factor) for factor in factors)]:
        began = time.process_time()
        with contextlib.redirect_stdout(io.StringIO()):
            assert main([*growth.words.format(size).split(), f"out=size_{size}"]) == 0
        peak = peak_memory(resource.getrusage(resource.RUSAGE_SELF))
        print(json.dumps([size, time.process_time() - began, peak - imports]), flush=True)


def in_new_process(*arguments):
    """Its output, and what it used."""
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"WGFBENCH_CACHE": f"{folder}/cache"}
        process = subprocess.Popen([sys.executable, *arguments], cwd=folder, env=environment, stdout=subprocess.PIPE)
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return output, usage


def growths(factors):
    header("what grows", "size", "CPU seconds", "GB", "times the work", "times the seconds", "times the GB")
    too_fast = False
    for name, growth in GROWTHS.items():
        output, _ = in_new_process(os.path.realpath(__file__), "grow", name, *factors)
        _, before, *larger = map(json.loads, output.splitlines())
        row(name, *before, "", "", "")
        for now in larger:
            size, seconds, memory = (new / old for new, old in zip(now, before, strict=True))
            row(name, *now, size**growth.power, seconds, memory)
            too_fast |= seconds > size**growth.power or memory > size
            before = now
    return too_fast


def large():
    header("work", "CPU seconds", "peak GB")
    for name, arguments in LARGE.items():
        _, usage = in_new_process(*arguments)
        row(name, usage.ru_utime + usage.ru_stime, peak_memory(usage))


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["grow", *arguments]:
            grow(*arguments)
        case ["large"]:
            large()
        case ["further"]:
            sys.exit(growths(["1", "10", "100"]))
        case _:
            sys.exit(growths(["1", "10"]))
