"""Records built by hand."""

import numpy as np

from wgfbench.analysis.verdicts import ranked_tables
from wgfbench.api.results import Study
from wgfbench.core.record import Curve, Record, Score

COSTS = (10.0, 100.0, 1000.0, 10_000.0)


def run(name, errors, seed=0, costs=COSTS, target="p", metric="error", others=None, settings=None, **fields):
    """One seed, whose `metric` takes these values at these costs. A second buys 1,000 gradients."""
    costs, size = list(costs), len(costs)
    problem_settings = {"n_particles": 10} | (settings or {})
    values = {metric: list(errors)} | {key: [value] * size for key, value in (others or {}).items()}
    scores = {key: Score({}, own, ["energy"] * size if key == "error" else None) for key, own in values.items()}
    facts = {
        "target": target,
        "sampler": name,
        "source": "baseline" if name == "iid" else "sampler",
        "seed": seed,
        "problem": f"{target}{problem_settings}",
        "row": name,
        "problem_settings": problem_settings,
        "settings": {},
        "changed": [],
        "problem_inputs": {},
        "row_inputs": {},
        "status": "ok",
        "curve": Curve(list(range(size)), [cost / 1000 for cost in costs], costs, [0.0] * size, [0.0] * size),
        "precision": "float32",
        "scores": scores,
        "ranking": metric,
        "hardware": "a",
        "versions": {"jax": "1"},
    }
    return Record(**facts | fields)


def row(name, finals, arrives=3, diverged=(), **fields):
    """A seed for each final value, which it has from checkpoint `arrives` on. Before that it scores 20."""
    return [
        run(name, [20.0] * arrives + [final] * (4 - arrives), seed, **fields)
        if seed not in diverged
        else run(name, [20.0, None, None, None], seed, **fields | {"status": "diverged", "reason": "not finite"})
        for seed, final in enumerate(finals)
    ]


def solver(name, cost, n_seeds=5, **fields):
    """Seeds whose error falls from 4 to 1 as their cost rises fourfold, and so passes 2 at exactly `cost`."""
    costs = np.broadcast_to(cost, n_seeds)
    return [run(name, [4.0, 1.0], seed, [costs[seed] / 2, costs[seed] * 2], **fields) for seed in range(n_seeds)]


def variant(records, **keys):
    """These records, as a row of their own with these settings."""
    for record in records:
        record.settings, record.changed = keys, list(keys)
        record.row += str(keys)
    return records


def at_dim(dim):
    return {"settings": {"target.dim": dim}, "changed": ["target.dim"]}


def study_of(*rows, folder="unused"):
    return Study.of(tables_of(*rows), folder)


def tables_of(*rows):
    return ranked_tables([record for own in rows for record in own])


def table_of(*rows):
    (table,) = tables_of(*rows)
    return table


def ranks_of(table):
    return {row.name: row.rank and tuple(row.rank) for row in table.rows if not row.is_baseline}
