"""A stored result is reused only when that is sure to be right, and an edit that cannot alter numbers voids nothing."""

import textwrap
from pathlib import Path

import jax
import numpy as np
import pytest
from scipy.special import ndtri

import wgfbench as wb
from wgfbench.api.objects import component_of
from wgfbench.runs.budget import Budget
from wgfbench.samplers import Cost, NumpySampler, Sampler
from wgfbench.study.job import Job
from wgfbench.study.registry import Registry

pytestmark = pytest.mark.usefixtures("quick_compilation")

SMALL = "target=gaussian n_particles=8 n_steps=3 n_checkpoints=1 n_seeds=2"
GAUSSIAN = wb.make_target("gaussian")
HEAD = "import importlib, os\nimport numpy as np\nimport wgfbench as wb\n"
# The value that `read()` returns ends up in a column. Its file is not named by any constant in the code.
READ = "def read():\n    return float(open(''.join(['value', '.txt'])).read())\n"
USERS = {
    "a later step of a NumPy sampler": (
        "sampler",
        "mean_error",
        """
        class Own(wb.samplers.NumpySampler):
            def update(self, target, x, rng):
                return 0 * x + [read(), 0] if (x == 7).all() or (x[:, 1] == 0).all() else 0 * x + 7
        """,
    ),
    "default_step_size": (
        "sampler",
        "mean_error",
        """
        class Own(wb.samplers.Sampler):
            def default_step_size(self, target, curvature):
                return read()
            def step(self, target, x, key):
                return 0 * x + self.step_size * np.array([1, 0]), wb.samplers.Cost()
        """,
    ),
    "held_out": (
        "target",
        "test_mse",
        """
        class Own(wb.targets.Target):
            def __init__(self):
                super().__init__(1, reference="none")
            def log_density(self, x):
                return -x[:, 0] ** 2
            def curvature(self):
                return 2.0
            def held_out(self):
                value = read()
                return {"test_mse": lambda x, weights: value}
        """,
    ),
    "a metric's data": (
        "metric",
        "own",
        """
        class Own(wb.metrics.Metric):
            def bind(self, setting):
                value = read()
                return lambda cloud: value
        """,
    ),
    "data read on import": (
        "metric",
        "own",
        """
        VALUE = read()
        class Own(wb.metrics.Metric):
            def score(self, cloud, reference):
                return VALUE
        """,
    ),
    "a module that a metric imports late": (
        "metric",
        "own",
        """
        class Own(wb.metrics.Metric):
            def score(self, cloud, reference):
                return importlib.import_module("".join(["la", "te"])).VALUE
        """,
    ),
    "a folder that it lists": (
        "metric",
        "own",
        """
        class Own(wb.metrics.Metric):
            def score(self, cloud, reference):
                return max(map(int, os.listdir("values")))
        """,
    ),
    "a variable read on import": (
        "metric",
        "own",
        """
        VALUE = float(os.getenv("OWN_VALUE"))
        class Own(wb.metrics.Metric):
            def score(self, cloud, reference):
                return VALUE
        """,
    ),
    "an environment variable": (
        "metric",
        "own",
        """
        class Own(wb.metrics.Metric):
            def score(self, cloud, reference):
                return float(os.environ["OWN_VALUE"])
        """,
    ),
}


@pytest.mark.parametrize("case", USERS)
def test_whatever_a_users_code_reads_is_part_of_its_identity(afresh, folder, stamps, monkeypatch, case):
    group, column, source = USERS[case]
    folder(f"mine/{group}/own.yaml", "_target_: own.Own")
    folder("mine/own.py", HEAD + READ + textwrap.dedent(source))
    line = f"-cd mine {SMALL} metrics=[{column}]" + ("" if group == "metric" else f" {group}=own")
    for value in (2, 5):
        folder("value.txt", str(value))
        folder("mine/late.py", f"VALUE = {value}")
        folder(f"values/{value}", "")
        monkeypatch.setenv("OWN_VALUE", str(value))
        assert afresh(line).status == 0
        found = wb.load("results/local").query("sampler != 'iid'")[column]
        np.testing.assert_allclose(found, [value] * 2, atol=0.01)
    before = stamps()
    afresh(line)
    assert stamps() == before


def test_only_an_edit_of_the_syntax_voids_runs_and_tuning(afresh, folder, stamps):
    source = (
        HEAD + "class Own(wb.samplers.NumpySampler):\n    def update(self, target, x, rng):\n        return x / 2\n"
    )
    folder("mine/sampler/own.yaml", "_target_: own.Own\nstep_size: null\ntune: {step_size: {range: [0.1, 1]}}")
    folder("mine/own.py", source)
    line = f"-cd mine {SMALL} sampler=own tuned=true metrics=[mean_error]"
    assert afresh(f"tune {line} n_trials=2").status == afresh(line).status == 0
    before = stamps()
    folder(
        "mine/own.py", '"""A page."""\n# A remark.\n' + source.replace("return x / 2", '"Halve."\n        return (x/2)')
    )
    assert afresh(line).err == "" and stamps() == before
    folder("mine/own.py", source.replace("/ 2", "/ 3"))
    assert "has not been tuned" in afresh(line).err and len(stamps()) == len(before) + 2


def stored(target, sampler, seeds=(0,), **keys):
    for seed in seeds:
        run = wb.run(target, sampler, 8, 1, seed, metrics=["mean_error"], out="out", **keys)
    return run


def script(source):
    """The class `Own` of a script."""
    names = {"__name__": "__main__"}
    exec(HEAD + textwrap.dedent(source), names)
    return names["Own"]


JUMP = """
    PLACE = {}
    calls = []
    class Own(wb.samplers.NumpySampler):
        def update(self, target, x, rng):
            calls.append(1)
            return 0 * x + [PLACE {} 0, 0]
    """


@pytest.mark.parametrize("edit", [(5, "+"), (1, "+ 4 +")])
def test_a_row_never_mixes_two_versions_of_a_scripts_sampler(folder, caplog, edit):
    stored(GAUSSIAN, script(JUMP.format(1, "+"))(), range(3))
    stored(GAUSSIAN, script(JUMP.format(1, "+"))(), [3])
    assert len(wb.load("out").query("sampler == 'Own'")) == 4 and not caplog.text
    stored(GAUSSIAN, script(JUMP.format(*edit))(), range(2))
    assert "now stands in reports for an earlier version" in caplog.text
    current, every = (wb.load("out", superseded=flag).query("sampler == 'Own'") for flag in (False, True))
    assert current.mean_error.round().tolist() == [5, 5]
    assert sorted(every.mean_error.round()) == [1, 1, 1, 1, 5, 5] and every.method.nunique() == 2


def test_a_row_never_mixes_two_versions_of_a_file_that_the_script_writes(folder):
    own = script(READ + textwrap.dedent(JUMP.format(0, "+ read() +")))
    for value, seeds in ((1, range(3)), (5, [0])):
        folder("value.txt", str(value))
        stored(GAUSSIAN, own(), seeds)
    assert wb.load("out").query("sampler == 'Own'").mean_error.round().tolist() == [5]


def test_neither_a_callback_nor_a_field_outlives_its_run():
    moves = [None]

    class Calling(Sampler):
        def step(self, target, x, key):
            return jax.pure_callback(moves[0], jax.ShapeDtypeStruct(x.shape, x.dtype), x), Cost()

    class Remembering(NumpySampler):
        memory: list

        def update(self, target, x, rng):
            self.memory.append(1)
            return 0 * x + len(self.memory)

    remembering = Remembering([])
    for place in (1, 7):
        moves[0] = lambda x, place=place: np.full_like(x, place)
        ends = [wb.run(GAUSSIAN, sampler, 8, 1, metrics=[]).particles[0, 0] for sampler in (Calling(), remembering)]
        assert ends == [place, 1]


class Constant(wb.metrics.Metric):
    def __init__(self, value):
        self.value = value

    def score(self, cloud, reference):
        return self.value


def test_scores_are_neither_erased_by_a_rerun_nor_pooled_across_versions(folder):
    for seed, out in enumerate("ab"):
        wb.run(GAUSSIAN, wb.make_sampler("ula"), 8, 1, seed, metrics={"own": Constant(seed)}, out=out)
    wb.run(GAUSSIAN, wb.make_sampler("ula"), 8, 1, metrics=["mean_error"], out="a")
    merged = wb.load("a", "b").query("sampler == 'ula'")
    np.testing.assert_array_equal(merged[["own (a)", "own (b)"]], [[0, np.nan], [np.nan, 1]])


def test_a_global_that_from_uniform_reads():
    centre = [0.0]

    class Shifted(wb.targets.Target):
        def log_density(self, x):
            return -(x[:, 0] ** 2) / 2

        def from_uniform(self, u):
            return jax.scipy.special.ndtri(u) + centre[0]

    for centre[0] in (0.0, 3.0):
        assert wb.run(Shifted(1), wb.make_sampler("iid"), metrics=[]).particles.mean() == pytest.approx(
            centre[0], abs=0.3
        )


def test_two_targets_that_call_back_to_the_host_share_nothing():
    class Outside(wb.targets.Target):
        compute: object

        def __init__(self, compute):
            super().__init__(1, reference=ndtri(np.linspace(0.01, 0.99, 64))[:, None])
            self.compute = compute

        def drift(self, x, key):
            return jax.pure_callback(self.compute, jax.ShapeDtypeStruct(x.shape, x.dtype), x)

    def problem(centre):
        target = component_of(Outside(lambda x: np.asarray(centre - x)), wb.targets.Target)
        return Job(target, Registry().component("sampler", "ula"), [], 8, Budget(), "auto", [0]).problem()

    near, far, again = map(problem, (0, 5, 0))
    assert near.fingerprint == again.fingerprint != far.fingerprint


def test_files_of_one_name_are_both_kept(cli):
    for index in (1, 2):
        Path(f"r{index}").mkdir()
        np.savetxt(f"r{index}/draws.csv", np.random.default_rng(index).normal(index, size=(50, 2)), delimiter=",")
        assert cli(f"score r{index}/draws.csv target=gaussian metrics=[mean_error]").status == 0
    methods = set(wb.load("results/local").method)
    assert methods == {"iid", "draws (files=r1/draws.csv)", "draws (files=r2/draws.csv)"}
    cli("score r1/draws.csv target=gaussian metrics=[mean_error] name=mine")
    assert "earlier version" in cli("score r2/draws.csv target=gaussian metrics=[mean_error] name=mine").err


class Placed(NumpySampler):
    place: tuple = (0, 0)

    def update(self, target, x, rng):
        return 0 * x + self.place


def test_each_value_of_a_tuple_is_a_row(folder):
    runs = [stored(GAUSSIAN, Placed(place=place)) for place in ((1, 0), (0, 2))]
    methods = ["Placed (place=[1,0])", "Placed (place=[0,2])"]
    assert [run.curve.method[0] for run in runs] == methods
    assert wb.load("out").set_index("method").mean_error[methods].round().tolist() == [1, 2]


def test_two_built_ins_under_one_name_are_two_rows(folder):
    for name in ("ula", "mala"):
        stored(GAUSSIAN, wb.make_sampler(name), name="mine")
    assert wb.load("out").query("sampler == 'mine'").method.nunique() == 2


def test_a_start_for_each_seed_is_one_row_and_a_second_start_is_another(folder):
    for offset in (0, 50):
        for seed in range(3):
            stored(GAUSSIAN, wb.make_sampler("ula"), [seed], init=np.full((8, 2), offset + seed))
    rows = wb.load("out").query("sampler == 'ula'").groupby("method").mean_error
    assert rows.size().tolist() == [3, 3] and sorted(rows.min() > 20) == sorted(rows.max() > 20) == [False, True]


def test_a_new_key_orphans_nothing_and_a_new_version_voids_its_own_runs(cli, own_conf, stamps):
    line = f"-m {SMALL} sampler=ula,mala metrics=[mean_error]"
    cli(line)
    before, ula = stamps(), own_conf / "sampler" / "ula.yaml"
    ula.write_text(ula.read_text() + "batch_size: null\n")
    assert cli(line).status == 0 and stamps() == before
    ula.write_text(ula.read_text().replace("version: ", "version: 1"))
    assert cli(line).status == 0 and before.items() < stamps().items() and len(stamps()) == len(before) + 2
    assert len(wb.load("results/local")) == len(before)
