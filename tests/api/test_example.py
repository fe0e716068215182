"""The first example of docs/python.md, on smaller grids."""

import re
from pathlib import Path

from PIL import Image

PAGE = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
SMALLER = {
    '["banana", "ring"]': '["gaussian"]',
    "n_trials=8": "n_trials=3, n_tuning_seeds=1",
    '"n_seeds": 3': '"n_seeds": 2, "n_checkpoints": 3',
    "[0.01, 0.03, 0.1, 1, 10]": "[0.01, 1]",
    "[2, 4, 8, 16]": "[2, 4]",
}


def test_from_a_new_sampler_to_a_papers_plots(folder, monkeypatch):
    monkeypatch.setattr("wgfbench.report.plots.MAX_PLOTTED", 0)
    monkeypatch.setattr("wgfbench.api.pictures.FRAMES", 3)
    code, names = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)[0], {"__name__": "__main__"}
    assert len(code.splitlines()) < 40
    for size, smaller in SMALLER.items():
        assert size in code
        code = code.replace(size, smaller)
    exec(code, names)

    tuned = names["tuned"].runs.query("sampler != 'iid'")
    assert tuned.tuned.all() and (tuned.step_source == "tuned").all()
    assert (names["tuned"].table().filter(like="kinetic", axis=0) < 2).all(axis=None)
    assert "kinetic" in Path("paper/tables.tex").read_text(encoding="utf-8")
    errors = names["ablation"].runs.query("step == 200").groupby("sampler.friction").error.median()
    assert errors[1] < 2 < errors[0.01]
    assert len(names["scaling"].table().columns) == 2
    assert all(Path(f"paper/{name}.pdf").read_bytes().startswith(b"%PDF") for name in ("ablation", "scaling"))
    with Image.open("paper/clouds.gif") as gif:
        assert gif.n_frames == 3
