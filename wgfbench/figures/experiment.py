"""An experiment that is a figure: its grid, its measurements, and its place on the page."""

import os
import shlex
from functools import partial
from typing import Any

from wgfbench.analysis.verdicts import ranked_tables
from wgfbench.core.errors import InputError
from wgfbench.figures.base import Claim, PaperFigure, Points, StudyFigure
from wgfbench.figures.gallery import Gallery
from wgfbench.figures.parts import Part, as_points, figure_store, gathered, measure
from wgfbench.store.published import LEADERBOARD, published_records, read_snapshot, snapshot_path
from wgfbench.store.records import Store
from wgfbench.study.grid import Grid
from wgfbench.study.launch import launch
from wgfbench.study.plan import make_job, use_compilation_cache, validate
from wgfbench.study.registry import Registry, as_dict
from wgfbench.study.words import quoted

# The keys of a `figure` block that are for the page, and not for the figure's constructor.
PROSE = {"number": 99, "title": "Untitled", "caption": "", "source": "none.", "differences": "nowhere."}


class Experiment:
    """An experiment with a `figure` block, and any keys that the user changed."""

    def __init__(self, registry: Registry, name: str, words: list[str]) -> None:
        self.name, self.registry, self.words = name, registry, words
        # An experiment may also inherit its block from another.
        block = registry.figures().get(name) or as_dict(registry.compose([f"experiment={quoted(name)}"]).figure)
        self.prose = {key: block.get(key, default) for key, default in PROSE.items()}
        self.paper = self._component(block).build()
        if not isinstance(self.paper, PaperFigure):
            raise InputError(f"The figure of experiment {name} must be a wgfbench.figures.PaperFigure.")
        self.is_study = isinstance(self.paper, StudyFigure)

    def _component(self, block: dict[str, Any]) -> Any:
        return self.registry.component("figure", self.name, {k: v for k, v in block.items() if k not in PROSE})

    def grid(self) -> Grid:
        return Grid(self.registry, [f"experiment={quoted(self.name)}", *self.words])

    def planned(self) -> tuple[Grid, list[Part], Store]:
        grid = self.grid()
        self.prose = {key: grid.points[0].config["figure"].get(key, value) for key, value in self.prose.items()}
        parts = []
        for point in grid.points:
            fields = {key: value for key, value in vars(make_job(self.registry, point)).items() if key != "_problem"}
            parts.append(Part(**fields, figure=self._component(point.config["figure"])))
        # A key that only some samplers have repeats the others' points.
        return grid, list({part.row_id: part for part in parts}.values()), figure_store(grid.points[0].out)

    def draw(self, gallery: Gallery, rerun: bool) -> list[Claim]:
        if isinstance(self.paper, StudyFigure):
            records = [r for r in published_records(LEADERBOARD) if r.problem_settings["track"] == self.paper.track]
            paper: PaperFigure = self.paper
            points, command = Points(ranked_tables(records)), f"experiment={self.name}"
            provenance = f"Drawn from the published runs, on {'; '.join(sorted({r.hardware for r in records}))}."
        else:
            grid, parts, store = self.planned()
            if rerun:
                use_compilation_cache()
                pending = [part for part in parts if part.measurement(store) is None]
                validate(pending)
                launch(grid, partial(measure, store), pending, store.folder, len(pending))
            elif not snapshot_path(self.name).exists():
                raise InputError(f"{self.name} has no published results. Add --rerun to compute them.")
            facts, arrays = gathered(parts, store) if rerun else read_snapshot(self.name)
            paper, points = parts[0].figure.build(), as_points(parts, facts, arrays)
            folders = [f"--config-dir={os.path.relpath(folder)}" for folder in self.registry.folders]
            command = shlex.join(["figures", self.name, "--rerun", *folders, *self.words])
            where = f"{'; '.join(facts['hardware'])}, with JAX {facts['versions']['jax']}"
            provenance = f"Computed in {facts['seconds']:.0f} s on {where}."
        changed = " ".join(word for word in self.words if not (self.is_study or word.startswith(("out=", "hydra"))))
        if changed:
            provenance += f" The text above describes the default settings; this run has {changed}."
        about = self.prose | {"command": f"python -m wgfbench {command}", "provenance": provenance}
        try:
            keys = f"With {changed}: " if changed else ""
            claims = [claim._replace(measured=keys + claim.measured) for claim in paper.claims(points)]
            gallery.add(self.name, paper, points, claims, about)
        except (LookupError, ValueError, AttributeError) as error:
            if not changed:
                raise
            raise InputError(f"{self.name} cannot be drawn with {changed}: it needs its grid.") from error
        return claims
