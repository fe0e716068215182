"""Sweeping, tuning and checking from Python."""

from functools import partial

import numpy as np
import pandas as pd
import pytest

import wgfbench as wb
from wgfbench.core.errors import InputError

TINY = {"n_particles": 8, "n_steps": 1, "seed": 0, "metrics": ["mean_error"]}


def placed(target, x, rng, place=1.0, lift=0.0):
    """On N(0, I₂), its `mean_error` is in proportion to the length of (place, lift)."""
    while True:
        yield 0 * target.drift(x) + np.array([place, lift])


class Placed(wb.samplers.NumpySampler):
    place: float = 1.0

    def update(self, target, x, rng):
        return 0 * target.drift(x) + np.array([self.place, 0])


class First(wb.metrics.Metric):
    def score(self, cloud, reference):
        return cloud.points[0, 0]


def langevin(target, x, rng, step_size=0.1, noise=2.0):
    while True:
        x = x + step_size * target.drift(x) + np.sqrt(noise * step_size) * rng.normal(size=x.shape)
        yield x


def firsts(study):
    return study.runs.query("sampler != 'iid'").groupby("method").First.last().to_dict()


def test_a_sweep_shares_the_commands_runs(cli, stamps):
    cli("-m target=gaussian target.dim=2,3 sampler.step_size=1e-5 n_particles=8 n_steps=1 seed=0 metrics=[mean_error]")
    before, ula = stamps(), wb.make_sampler("ula", step_size=1e-5)
    study = wb.sweep("gaussian", ula, out="results/local", **TINY, **{"target.dim": [np.int64(2), 3]})
    assert stamps() == before
    pd.testing.assert_series_equal(study.runs.mean_error, wb.load("results/local").mean_error)


def test_a_key_reaches_functions_classes_and_instances(folder, tmp_path):
    samplers = {"loop": placed, "class": Placed, "instance": Placed(place=9.0)}
    study = wb.sweep("gaussian", samplers, **TINY | {"metrics": [First], "sampler.place": range(2, 4)})
    assert firsts(study) == {f"{name} (place={place})": place for name in samplers for place in (2, 3)}
    assert not list(tmp_path.iterdir())


def test_a_function_makes_targets_and_an_array_is_one_value():
    def shifted(mean, dim=2):
        return wb.make_target("gaussian", mean=mean, dim=dim)

    means = [np.array([1.0, 0.0]), np.array([1.0, 50.0])]
    for target in (shifted, "gaussian"):
        runs = wb.sweep(target, placed, **TINY, **{"target.mean": means}).runs.query("sampler == 'placed'")
        near, far = runs.sort_values("target.mean").mean_error
        assert near < 0.01 and far > 30


def test_no_object_passes_for_another():
    def at(place):
        def ula(target, x, rng):
            yield 0 * x + place

        return ula

    keys = TINY | {"metrics": [First()]}
    with pytest.raises(InputError, match="Two different objects are called 'my ula'"):
        wb.sweep("gaussian", [at(1), at(2)], **keys)
    assert firsts(wb.sweep("gaussian", [at(1), placed, partial(placed, place=5)], **keys)) == {
        "my ula": 1,
        "placed (place=1)": 1,
        "placed (place=5)": 5,
    }


def test_an_edit_reruns_a_generator_and_its_own_counter_does_not(folder):
    source = "def own(target, x, rng):\n    calls.append(1)\n    yield 0 * x + {}"
    notebook = {"__name__": "__main__", "calls": []}
    for place, n_calls in ((1, 1), (1, 1), (2, 2)):
        exec(source.format(place), notebook)
        study = wb.sweep("gaussian", notebook["own"], out="out", **TINY | {"metrics": [First]})
        assert (firsts(study), len(notebook["calls"])) == ({"own": place}, n_calls)


def test_an_error_in_the_users_code_is_shown(caplog):
    def broken(target, x, rng):
        yield 1 / 0

    wb.sweep("gaussian", broken, **TINY)
    assert "broken on gaussian ended in an error: ZeroDivisionError" in caplog.text


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"sampler.plaec": 2}, "Did you mean 'sampler.place'"),
        ({"n_particles": []}, "empty list"),
        ({"sampler": lambda x: x}, r"takes \(target, x, rng\)"),
        ({"target": lambda x: -x @ x}, "LogDensity"),
        ({"target": wb.targets.LogDensity(lambda x: -x @ x, 2), "target.dim": [2, 3]}, "already built"),
        ({"sampler": {"ula": placed}}, "belongs to another sampler"),
    ],
)
def test_bad_input(keys, message):
    with pytest.raises(InputError, match=message):
        wb.sweep(**TINY | {"target": "gaussian", "sampler": placed} | keys)


def test_tuning_finds_the_right_noise_and_a_later_sweep_uses_it():
    def own(target, x, rng, step_size=0.1, noise=8.0):
        yield from langevin(target, x, rng, step_size, noise)

    own.tune = {"noise": {"choices": [0.2, 2.0, 20.0]}, "step_size": {"range": [0.01, 1]}}
    keys = {"n_steps": 30, "n_checkpoints": 2, "seed": 0, "metrics": ["error"], "n_trials": 4, "n_tuning_seeds": 1}
    keys["sampler.step_size"] = 0.2
    for study in (wb.tune("gaussian", own, **keys), wb.sweep("gaussian", own, tuned=True, **keys)):
        last = study.runs.query("sampler == 'own'").iloc[-1]
        assert (last["sampler.noise"], last["sampler.step_size"], last["tuned"]) == (2, 0.2, True)


def test_check_finds_a_halved_noise():
    checks = wb.check(langevin, n_steps=60, **{"sampler.noise": [2, 1]})
    failed = {name: [f.check for f in found if f.status == "FAILED"] for name, found in checks.findings.items()}
    assert failed == {"sampler langevin": [], "sampler langevin (noise=1)": ["known answer"]}
    assert not checks and "noise scale" in repr(checks)


def test_editing_a_closure_marks_the_settings_that_were_not_swept_again(tmp_path):
    shift, calls = [0.1], []

    def walker(target, x, rng, pace=1):
        calls.append(pace)
        yield x + pace * shift[0]

    def outdated(*paces):
        keys = {"n_particles": 8, "n_steps": 1, "n_seeds": 1, "metrics": [], "sampler.pace": list(paces)}
        wb.sweep("gaussian", walker, out=tmp_path, **keys)
        summary = wb.Study(tmp_path).summary
        return list(summary["sampler.pace"][summary.outdated])

    assert outdated(1, 2) == outdated(3) == []
    shift[0] = 0.2
    assert outdated(1, 3) == [2]
