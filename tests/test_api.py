import re
import subprocess
import sys
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import pandas as pd
import pytest
from scipy import stats

import wgfbench as wb
from wgfbench.core.errors import InputError


def test_a_run_equals_the_command_line(cli):
    cli("target=gaussian target.dim=3 sampler.step_size=0.1 n_particles=64 n_steps=20 seed=2")
    run = wb.run(wb.make_target("gaussian", dim=3), wb.make_sampler("ula", step_size=0.1), 64, 20, seed=2)
    stored = wb.load("results/local").query("sampler == 'ula'").reset_index(drop=True)
    assert run.status == "ok" and run.particles.shape == (64, 3)
    assert list(run.curve) == list(stored) == list(pd.read_csv("results/local/runs.csv"))
    columns = ["step", "grad_evals", "mmd", "w2", "ksd", "sampler.step_size"]
    pd.testing.assert_frame_equal(run.curve[columns], stored[columns])


def test_the_trajectory_has_the_cloud_of_each_checkpoint():
    target, descent = wb.make_target("gaussian"), wb.make_sampler("svgd", step_size=0.1, optimizer="sgd")
    for n_steps, steps in ((None, [0, 2, 5]), (7, [0, 2, 5, 7])):
        run = wb.run(target, descent, n_steps=n_steps, init=[[3.0, 1.0]], checkpoints=np.array([5, 0, 2]), metrics=[])
        assert run.curve.step.tolist() == steps
        np.testing.assert_allclose(run.trajectory[:, 0], np.outer(0.9 ** np.array(steps), [3, 1]), rtol=1e-5)


def test_checkpoints_name_a_row(cli):
    for keys in ("checkpoints=[0,3]", "checkpoints=[1] n_steps=3"):
        assert cli(f"target=gaussian n_particles=8 seed=0 metrics=[] {keys}").status == 0
    assert sorted(wb.load("results/local").query("sampler == 'ula'").groupby("method").step.agg(list)) == [
        [0, 3],
        [1, 3],
    ]
    for keys in ("checkpoints=[]", "checkpoints=5", "checkpoints=[5] n_steps=3", "checkpoints=[5] max_seconds=1"):
        refused = cli(keys)
        assert refused.status == 2 and "checkpoints" in refused.err


def test_init_and_arrays_as_settings():
    target = wb.make_target("gaussian", mean=np.array([1.0, 2.0]), cov=np.eye(2) / 4)
    init = np.array([[3.0, 2.0]])
    run = wb.run(target, wb.make_sampler("svgd", step_size=0.1, optimizer="sgd"), n_steps=1, init=init, metrics=[])
    np.testing.assert_allclose(run.particles, [[3 - 0.1 * 2 * 4, 2]], rtol=1e-6)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: wb.make_target("gausian"), "Did you mean 'gaussian'"),
        (lambda: wb.make_sampler("ula", bandwidth=1), "bandwidth"),
        (lambda: wb.run(wb.make_sampler("ula"), wb.make_sampler("ula")), "must be a Target"),
        (lambda: wb.run(wb.make_target("banana"), wb.make_sampler("ula"), init=np.zeros((5, 3))), r"\(n, 2\)"),
        (lambda: wb.targets.LogDensity(lambda x: -(x**2), dim=2), "one number"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_a_density_whose_data_change_is_not_answered_from_a_cache():
    centre = np.zeros(1)
    target = wb.targets.LogDensity(lambda x: -jnp.sum((x - centre.copy()) ** 2) / 2, dim=1)
    for value in (0.0, 5.0):
        centre[0] = value
        run = wb.run(target, wb.make_sampler("ula", step_size=0.1), n_steps=100, metrics=[])
        assert abs(run.particles.mean() - value) < 0.25


def test_float64_does_not_leak():
    pair = wb.make_target("mixture"), wb.make_sampler("svgd")
    runs = [wb.run(*pair, 32, 5, precision=name) for name in ("float32", "float64", "float32")]
    assert [run.particles.dtype for run in runs] == [np.float32, np.float64, np.float32]
    np.testing.assert_array_equal(runs[0].particles, runs[2].particles)
    assert not jax.config.read("jax_enable_x64")


def test_a_numpyro_model_has_its_jacobians():
    numpyro = pytest.importorskip("numpyro")

    def model():
        numpyro.sample("rate", numpyro.distributions.Gamma(3.0, 2.0))
        numpyro.sample("shares", numpyro.distributions.Dirichlet(jnp.array([2.0, 3.0, 5.0])))

    target = wb.targets.NumPyroModel(model)
    assert (target.dim, target.names) == (3, ("rate", "shares[1]", "shares[2]", "shares[3]"))
    points = wb.run(target, wb.make_sampler("mala"), 2000, 400, metrics=[]).particles
    assert stats.kstest(points[:, 0], stats.gamma(3, scale=0.5).cdf).pvalue > 1e-3
    assert stats.kstest(points[:, 2], stats.beta(3, 7).cdf).pvalue > 1e-3
    np.testing.assert_allclose(target.constrain(target.unconstrain(points)), points, rtol=1e-9)


def test_the_numerical_packages_import_nothing_heavy():
    code = (
        "import sys, pkgutil, importlib, wgfbench as wb\n"
        "for package in (wb.kernels, wb.targets, wb.samplers, wb.metrics, wb.flows):\n"
        "    for module in pkgutil.walk_packages(package.__path__, package.__name__ + '.'):\n"
        "        importlib.import_module(module.name)\n"
        "print(sorted({'hydra', 'pandas', 'matplotlib', 'ot'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


def test_the_examples_on_extending(folder):
    pytest.importorskip("numpyro")
    page = (Path(__file__).parents[1] / "docs" / "extending.md").read_text(encoding="utf-8")
    names = {"__name__": "example"}
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), names)
    finals = wb.load("results/local").groupby(["method", "seed"]).last()
    assert finals.loc["my method", "grad_evals"].tolist() == [256_000] * 3
    assert finals.loc["my method", "mmd"].mean() < 2 * finals.loc["iid", "mmd"].mean()
    assert names["variant"].curve["error"].iloc[-1] < 2
    assert names["run"].curve["tail_error"].iloc[-1] < 0.1


def test_two_densities_in_one_folder_are_two_problems(folder):
    for scale in (1.0, 2.0):
        target = wb.targets.LogDensity(lambda x, scale=scale: -scale * x @ x, 1, reference=np.linspace(-1, 1, 64))
        wb.run(target, wb.make_sampler("ula", step_size=0.1), 8, 1, metrics=[], out="out")
    assert wb.load("out")["problem"].nunique() == 2


def test_a_density_that_is_not_finite_at_the_start():
    with pytest.raises(InputError, match="not finite at the start"):
        wb.run(wb.targets.LogDensity(lambda x: jnp.sum(jnp.log(x) - x), 2), wb.make_sampler("mala", step_size=0.5))


def test_score_takes_an_array_chains_a_frame_and_weights():
    target, x = wb.make_target("gaussian"), np.random.default_rng(0).normal(size=(256, 2))
    frame = pd.DataFrame({"x2": x[:, 1], "x1": x[:, 0], "chain": 0})
    errors = [
        wb.score(samples, target, metrics=["error"]).curve.error.item()
        for samples in (x, x.reshape(4, -1, 2), [x[:56], x[56:]], frame.set_index("chain"))
    ]
    assert errors == [errors[0]] * 4 and errors[0] < 2
    wide = wb.score(2 * x, target, metrics=["error"]).curve
    weighted = wb.score(2 * x, target, weights=np.exp(-1.5 * np.sum(x**2, axis=1)), metrics=["error"]).curve
    assert weighted.error.item() < wide.error.item() / 3 and wide.error_part.item() in ("marginal", "energy")


def test_a_lone_runs_method_names_its_settings():
    runs = [
        wb.run(wb.make_target("gaussian"), wb.make_sampler("ula", step_size=h), 8, 1, metrics=[]) for h in (None, 0.1)
    ]
    assert [run.curve.method[0] for run in runs] == ["ula", "ula (step_size=0.1)"]
