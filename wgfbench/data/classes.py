"""Data sets with two classes, from a file or from scikit-learn."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from wgfbench.data.table import as_numbers, read_table
from wgfbench.errors import InputError


class Classes(NamedTuple):
    features: np.ndarray
    labels: np.ndarray  # 0 or 1
    notes: list[str]


def read_classes(source: str, label: str) -> Classes:
    """`source` is a table whose column `label` holds the class, or a loader such as `load_breast_cancer`."""
    loader = source.removeprefix("sklearn.datasets.")
    if loader.isidentifier() and not Path(source).exists():
        return _from_scikit_learn(loader)
    table = read_table(source)
    column = table.find(label)
    if column is None:
        found = f"Its columns are {_listed(table.names)}" if table.names else "It has no header row"
        raise InputError(f"{source} has no column '{label}'. {found}; name the class column by target.label.")
    features = table.numbers([i for i in range(table.cells.shape[1]) if i != column])
    labels, note = _coded(table.filled(column), f"Column '{label}' of {Path(source).name}")
    return Classes(features, labels, table.notes + note)


def _from_scikit_learn(name: str) -> Classes:
    from sklearn import datasets

    names = [n for n in (name, f"load_{name}") if n.startswith(("load_", "fetch_")) and hasattr(datasets, n)]
    if not names:
        raise InputError(
            f"'{name}' is neither a file nor a scikit-learn loader. "
            "Give the path of a CSV file, or a loader such as load_breast_cancer."
        )
    features, classes = getattr(datasets, names[0])(return_X_y=True)
    return Classes(np.asarray(features, dtype=float), *_coded(pd.Series(classes), f"The target of {name}"))


def _coded(cells: pd.Series, what: str) -> tuple[np.ndarray, list[str]]:
    """The larger number, or the later word in the alphabet, becomes 1."""
    numbers = as_numbers(cells)
    values = numbers if numbers.notna().all() else cells.astype(str).str.strip().str.casefold()
    classes = sorted(values.unique())
    shown = [f"{value:g}" if isinstance(value, float) else value for value in classes]
    if len(classes) != 2:
        raise InputError(
            f"{what} has {len(classes)} {'class' if len(classes) == 1 else 'classes'} ({_listed(shown)}), but "
            "logistic regression needs two. Recode it, or name another column by target.label."
        )
    notes = [] if classes == [0, 1] else [f"{what}: '{shown[1]}' became 1, and '{shown[0]}' became 0."]
    return (values == classes[1]).to_numpy(dtype=float), notes


def _listed(items: list[str]) -> str:
    return ", ".join(items if len(items) <= 8 else [*items[:4], "…", *items[-3:]])
