"""A row for each speed goal: python goals.py [PART…] [FOLDER]

The parts are svgd, langevin, ksd, sweeps, startup, scoring and release; with none, all run. `release` compares with the
checkout of version 0.1.0 in FOLDER, and is left out if there is none.
"""

from timing import header, per_step, row  # isort: skip

import compileall
import contextlib
import io
import os
import runpy
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import commands
import numpy as np

from wgfbench.core.digests import PACKAGE

SVGD_SIZES = [(100, 2), (256, 50), (777, 5), (1100, 17), (1000, 50), (4000, 2)]
KSD_SIZES = [(256, 2), (256, 50), (1000, 10), (1531, 7), (4000, 25)]
SWEEPS = {"The main command, cold": (256, 5, "10×"), "A sweep at n = 500, cold": (500, 3, "20×")}
# The metrics that both versions have. The pieces are an eighth of the pairs, and a sixth of the steps and checkpoints.
SHARED_METRICS = "metrics=[mmd,ksd,w2,sliced_w2,mean_error,variance_ratio,mode_weight_error]"
QUICK = "-m experiment=quick target=ring,banana,ill_conditioned sampler=mala,svgd,blob"
MILLION = "n_particles=1000000 seed=0 n_steps=167 n_checkpoints=2"


def spread(ratios):
    """The range, and each size's own."""
    each = "; ".join(f"{size}: {ratio:.1f}" for size, ratio in ratios.items())
    return f"{min(ratios.values()):.1f}× to {max(ratios.values()):.1f}×", each


def svgd():
    from svgd_step import numpy_peer, our_steps

    default, fixed = {}, {}
    for n, d in SVGD_SIZES:
        x, ours = np.random.default_rng(0).standard_normal((n, d), np.float32), our_steps(n, d)
        default[n, d], fixed[n, d] = per_step(numpy_peer(x, None)) / ours[0], per_step(numpy_peer(x, d)) / ours[1]
        if (n, d) == (1100, 17):
            row("SVGD step at n = 1100, d = 17", "as fast as on JAX 0.10", f"{1e3 * ours[0]:.2f} ms", "")
    row("SVGD step, defaults", "4× NumPy", *spread(default))
    row("SVGD step, fixed bandwidth", "4× NumPy", *spread(fixed))


def langevin():
    from langevin_step import SIZES, logistic

    seconds = {size: logistic(*size) for size in SIZES}
    for index, (name, goal) in enumerate([("ULA", 3), ("MALA", 2), ("SGLD", 2)]):
        ratios = {size: pairs[index][0] / pairs[index][1] for size, pairs in seconds.items()}
        row(f"{name} step on logistic regression", f"{goal}× BlackJAX", *spread(ratios))


def ksd():
    from scores import compare, sklearn_ksd

    import wgfbench as wb

    clouds = {size: np.random.default_rng(0).normal(0.1, size=size) for size in KSD_SIZES}
    ratios = {size: compare(sklearn_ksd, wb.metrics.ksd, x, -x)[2] for size, x in clouds.items()}
    row("KSD", "3× scikit-learn and NumPy", *spread(ratios))


def sweeps():
    for name, (n, seeds, goal) in SWEEPS.items():
        _, peer, cold, stored = commands.against_script(n, seeds)
        details = f"{cold:.1f} s against {peer:.1f} s; {stored:.1f} s once stored"
        row(name, f"{goal} `script.py`", f"{peer / cold:.1f}×", details)


def startup():
    with TemporaryDirectory() as folder:
        imports = min(commands.timed(folder, "-c", "import jax, pandas, seaborn") for _ in range(3))
        np.save(f"{folder}/x.npy", np.random.default_rng(0).normal(size=(4000, 2)))
        for line in ("list", "score x.npy target=gaussian"):
            cold, *warm = (commands.ours(folder, line) for _ in range(3))
            details = f"{min(warm):.1f} s against {imports:.1f} s; {cold:.1f} s cold"
            row(f"`{line.split()[0]}`, warm", "under 1 of the imports' time", f"{min(warm) / imports:.2f}", details)


def print_scoring_seconds(words):
    """Of one command, in a process of its own. References and the compiling of metrics count as scoring."""
    from wgfbench.study import execute, run

    spans = []

    def clocked(function):
        def call(*arguments):
            began = time.perf_counter()
            result = function(*arguments)
            spans.append(time.perf_counter() - began)
            return result

        return call

    run.add_scores, execute.pooled = clocked(run.add_scores), clocked(execute.pooled)
    sys.argv[1:] = words
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            runpy.run_module("wgfbench", run_name="__main__")
    finally:
        print(sum(spans))


def scoring():
    shares = {}
    for name, line in {"the main command": "-m sampler=svgd,ula", "a piece of `quick`": QUICK}.items():
        with TemporaryDirectory() as folder:
            environment, began = os.environ | {"WGFBENCH_CACHE": f"{folder}/cache"}, time.perf_counter()
            arguments = [sys.executable, Path(__file__).absolute(), "clock", *line.split()]
            seconds = float(subprocess.check_output(arguments, cwd=folder, env=environment))
            shares[name] = seconds / (time.perf_counter() - began)
    details = "; ".join(f"{name}: {share:.0%}" for name, share in shares.items())
    measured = f"{min(shares.values()):.0%} to {max(shares.values()):.0%}"
    row("Scoring's share of a cold sweep", "under a third", measured, details)


def release(checkout):
    for name, line in {"A piece of `experiment=quick`": QUICK, "A million particles": MILLION}.items():
        with TemporaryDirectory() as one, TemporaryDirectory() as other:
            before = commands.ours(one, f"{line} {SHARED_METRICS}", PYTHONPATH=str(checkout))
            now = commands.ours(other, f"{line} {SHARED_METRICS}")
        row(name, "4× version 0.1.0", f"{before / now:.1f}×", f"{now:.1f} s against {before:.1f} s")


def main(words):
    parts = {part.__name__: part for part in (svgd, langevin, ksd, sweeps, startup, scoring)}
    for folder in [word for word in words if Path(word, "wgfbench").is_dir()]:
        parts["release"] = lambda folder=folder: release(Path(folder).absolute())
        words.remove(folder)
    if not set(words) <= set(parts):
        sys.exit(__doc__)
    compileall.compile_dir(PACKAGE, quiet=1)  # as installing does, and has done for the peers
    header("Work", "Goal", "Measured", "Details")
    for name in words or parts:
        parts[name]()


if __name__ == "__main__":
    if sys.argv[1:2] == ["clock"]:
        print_scoring_seconds(sys.argv[2:])
    else:
        main(sys.argv[1:])
