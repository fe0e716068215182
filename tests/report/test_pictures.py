import numpy as np
import pytest
from PIL import Image

import wgfbench as wb
from wgfbench.core.errors import InputError
from wgfbench.report.films import Film, Scene, strip_figure


def walker(target, x, rng):
    while True:
        x = x + 0.25
        yield x


def clouds(axes):
    return [np.array(ax.collections[-1].get_offsets()) for ax in axes]


def texts(axes):
    return [" ".join(text.get_text() for text in ax.texts) for ax in axes]


@pytest.fixture(scope="module")
def run():
    return wb.run("gaussian", walker, 32, checkpoints=[0, 2, 4], metrics=[])


def test_snapshots_are_the_clouds_of_the_same_run_over_contours(run):
    figure = wb.snapshots("gaussian", {"mine": walker}, n_particles=32, checkpoints=[0, 2, 4], labels={"mine": "Ours"})
    assert [ax.get_title() for ax in figure.axes] == ["step 0", "step 2", "step 4"]
    assert figure.axes[0].get_ylabel() == "Ours" and len(figure.axes[0].collections[0].levels) == 4
    shown = clouds(figure.axes)
    assert shown[2] == pytest.approx(shown[0] + 1, abs=1e-5) and np.allclose(shown, run.trajectory)


def test_finished_runs_make_a_gif_with_a_frame_for_each_checkpoint(run, tmp_path):
    gif = wb.animate(sampler={"a": run, "b": run}, out=tmp_path / "a.gif")
    with Image.open(gif) as image:
        assert (image.n_frames, image.width, image.convert("RGB").getpixel((0, 0))) == (3, 460, (255, 255, 255))
    assert gif == tmp_path / "a.gif" and "data:image/gif" in gif._repr_html_()


def test_the_command_begins_with_the_start_and_stores_nothing(cli, tmp_path):
    assert cli("animate target=gaussian sampler=ula n_particles=32 n_steps=20 n_checkpoints=4 --out a.gif").status == 0
    with Image.open("a.gif") as image:
        assert image.n_frames == 4
    assert [path.name for path in tmp_path.iterdir()] == ["a.gif"]
    assert "one problem at a time" in cli("animate target=gaussian,banana --out a.gif").err
    assert "must end in" in cli("animate --out a.mp4").err and "Name the file" in cli("animate").err


def test_runs_take_no_keys_and_no_samplers_beside_them(run):
    with pytest.raises(InputError, match="n_steps does not apply"):
        wb.snapshots(sampler=run, n_steps=5)
    with pytest.raises(InputError, match="either samplers or finished runs"):
        wb.snapshots("gaussian", [run, "ula"])


def film(times, shifts, diverged=False):
    start = np.random.default_rng(0).normal(size=(20, 2))
    spent = dict.fromkeys(("step", "cost"), np.array(times, float))
    return Film("a", "black", [start + shift for shift in shifts], [np.full(20, 0.05)] * len(times), spent, diverged)


def test_a_panel_says_when_its_cloud_has_left_it_or_diverged():
    scene = Scene([film([0, 5, 10], [0, 0, 0]), film([0, 5, 7], [0, 1e3, np.nan], diverged=True)], None, "step")
    axes = strip_figure(scene).axes
    assert [ax.get_title() for ax in axes[:3]] == ["step 0", "step 5", "step 10"]
    assert texts(axes) == ["", "", "", "", "100% outside", "diverged"]


def test_a_moment_of_cost_shows_no_cloud_that_cost_more():
    scene = Scene([film([10, 101, 1000], [0, 1, 2]), film([500, 1003], [5, 6])], None, "cost")
    assert list(scene.moments(8)) == [10, 500, 1003]
    axes = strip_figure(scene).axes
    assert not axes[3].collections and np.allclose(clouds(axes[1:2])[0], scene.films[0].clouds[1])


def test_a_finished_run_is_drawn_with_the_weights_of_each_checkpoint():
    def shifting(target, x, rng):
        for heavy in range(2):
            yield {"x": x, "weights": 1 + 3 * (np.arange(len(x)) == heavy)}

    run = wb.run("gaussian", shifting, 32, checkpoints=[0, 1, 2], metrics=[])
    areas = [ax.collections[-1].get_sizes() for ax in wb.snapshots(sampler=run).axes]
    np.testing.assert_allclose([own[:2] / own[2] for own in areas[1:]], [[4, 1], [1, 4]])
    np.testing.assert_allclose(run.trajectory_weights.sum(axis=1), 1)
