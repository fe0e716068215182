import copy
import gc
import importlib
import os
import shlex
import subprocess
import sys
import textwrap
from contextlib import contextmanager, nullcontext
from pathlib import Path
from types import SimpleNamespace

import jax
import pytest
from hypothesis import settings
from threadpoolctl import threadpool_limits

import wgfbench as wb
from wgfbench.cli.main import main
from wgfbench.metrics import mean_discrepancy
from wgfbench.runs.driver import drive
from wgfbench.runs.problem import Problem
from wgfbench.store import published
from wgfbench.study.plan import use_compilation_cache
from wgfbench.study.registry import CONF, Registry

settings.register_profile("quick", derandomize=True, max_examples=25, deadline=None, database=None)
settings.load_profile("quick")

UNOPTIMISED_LOOPS = {}
# However short the run, `mmd` sums millions of pairs with the reference.
OPTIMISED_EMBEDDING = jax.jit(
    mean_discrepancy._embedding.__wrapped__,
    static_argnames="exact",
    compiler_options={"xla_backend_optimization_level": 2, "xla_cpu_prefer_vector_width": 512},
)


def pytest_configure(config):
    """A core for each worker. XLA and BLAS then start no threads that would spin against the other's."""
    if (worker := os.environ.get("PYTEST_XDIST_WORKER")) and hasattr(os, "sched_setaffinity"):
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, [cores[int(worker.removeprefix("gw")) % len(cores)]])
        threadpool_limits(1)


def pytest_collection_finish():
    """Tracing allocates so much that the collector would walk the imported modules again and again."""
    gc.freeze()
    gc.set_threshold(100_000)


def pytest_addoption(parser):
    parser.addoption("--pin", action="store_true", help="write the pins of new built-ins and of raised versions")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """References and compiled programs are shared by all test processes, and by nothing else."""
    base = tmp_path_factory.getbasetemp()
    os.environ["WGFBENCH_CACHE"] = str((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "cache")
    use_compilation_cache()
    # Under a size limit, JAX reads the whole folder before each write. It takes the setting at its first compilation.
    jax.config.update("jax_compilation_cache_max_size", -1)
    jax.jit(lambda: 0)()


@pytest.fixture(scope="session", autouse=True)
def composed_once():
    """Composing takes half of a small sweep, and gives the same for the same words and files."""
    compose, composed = Registry.compose, {}

    def remembered(registry, overrides, name="config"):
        has_own_conf = not registry.files["sampler"]["ula"].is_relative_to(CONF)
        if has_own_conf or any("hydra" in word for word in overrides):  # a launcher reads the working folder off it
            return compose(registry, overrides, name)
        files = [(path, path.read_bytes()) for own in registry.folders for path in sorted(own.rglob("*.yaml"))]
        key = name, *overrides, *files
        if key not in composed:
            composed[key] = compose(registry, overrides, name)
        return copy.deepcopy(composed[key])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Registry, "compose", remembered)
        yield


class Command:
    """The command line, run in this process."""

    def __init__(self, capsys):
        self.capsys = capsys

    def __call__(self, line, *more):
        self.capsys.readouterr()
        status = main([*shlex.split(line), *more])
        captured = self.capsys.readouterr()
        return SimpleNamespace(status=status, out=captured.out, err=captured.err)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder, and a way to write files in it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text), encoding="utf-8")
        return path

    return write


@pytest.fixture
def cli_with_plots(folder, capsys):
    return Command(capsys)


@pytest.fixture
def cli(cli_with_plots, monkeypatch):
    """Without figures, which take most of a small sweep's time."""
    monkeypatch.setattr("wgfbench.report.plots.MAX_PLOTTED", 0)
    return cli_with_plots


@pytest.fixture
def afresh(cli, tmp_path):
    """The command line, importing the user's modules again as a new process would."""

    def run(line):
        importlib.invalidate_caches()
        try:
            return cli(line)
        finally:
            for name, module in list(sys.modules.items()):
                if str(getattr(module, "__file__", "")).startswith(str(tmp_path)):
                    del sys.modules[name]

    return run


@pytest.fixture
def shell(folder):
    """The command line in a process of its own, for what a process alone can show."""

    def run(line, **options):
        command = [sys.executable, "-m", "wgfbench", *shlex.split(line)]
        done = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
        return SimpleNamespace(status=done.returncode, out=done.stdout, err=done.stderr)

    return run


@pytest.fixture
def own_conf(tmp_path, monkeypatch):
    """A copy of the built-in configs and published results, to edit as a contributor would."""
    root = tmp_path / "checkout"
    (root / "results" / "leaderboard").mkdir(parents=True)
    conf = CONF.copy(root / "conf")
    for module in ("study.registry", "study.plan", "figures.publishing"):
        monkeypatch.setattr(f"wgfbench.{module}.CONF", conf)
    monkeypatch.setattr(published, "SNAPSHOTS", published.SNAPSHOTS.copy(root / "results" / "snapshots"))
    monkeypatch.setattr(published, "shipped", lambda name: root / name)
    yield conf
    published._stored_records.cache_clear()


@pytest.fixture
def stamps():
    """When each record of a study was written, by its file."""
    return lambda out="results/local": {p.name: p.stat().st_mtime_ns for p in Path(out, "store/runs").glob("*.npz")}


@contextmanager
def unoptimised():
    """XLA compiles a third faster, to code that is several times slower and may round differently."""
    before = jax.config.read("jax_disable_most_optimizations")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JAX_DISABLE_MOST_OPTIMIZATIONS", "1")
        # Kept apart, or two runs that must agree exactly could get one kind of program each.
        patch.setattr("wgfbench.runs.stepper._programs", UNOPTIMISED_LOOPS)
        patch.setattr(mean_discrepancy, "_embedding", OPTIMISED_EMBEDDING)
        jax.config.update("jax_disable_most_optimizations", True)
        try:
            yield
        finally:
            jax.config.update("jax_disable_most_optimizations", before)


@pytest.fixture
def quick_compilation(request):
    """For tests that compile more than they compute. In a file of those, mark the exceptions with `long_run`."""
    with nullcontext() if request.node.get_closest_marker("long_run") else unoptimised():
        yield


@pytest.fixture(scope="session")
def pinned_problem():
    return Problem(wb.make_target("mixture"), 16)


@pytest.fixture
def short_run(pinned_problem):
    """A sampler's run in float64, whose program its pin and its contract share."""
    return unoptimised()(lambda sampler, budget: drive(pinned_problem, sampler, budget, 0, "float64"))
