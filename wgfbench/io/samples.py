"""Samples made elsewhere: NumPy arrays, ArviZ data, or tables as Stan, JAGS, R, Julia, ArviZ and pandas write them."""

import re
import zipfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from wgfbench.core.errors import InputError, numbers
from wgfbench.core.metric import as_points, as_weights
from wgfbench.core.tensors import as_numpy, is_tensor
from wgfbench.io import checked_file, listed
from wgfbench.io.arviz_data import is_arviz, posterior_points, read_netcdf
from wgfbench.io.names import CHAIN, LOG_WEIGHTS, WEIGHTS, columns_by_name, in_numbered_order, is_bookkeeping
from wgfbench.io.table import Table, read_table
from wgfbench.io.tools import counted_runs, one_row_each


class Samples(NamedTuple):
    points: np.ndarray
    weights: np.ndarray | None
    notes: list[str]
    chains: np.ndarray | None  # each row's chain, counted from 0, if the file says
    is_stacked: bool = False  # they are the equal slices of an array, whose first axis may be time instead


def read_samples(source: str | Path, width: int, names: Sequence[str] | None = None) -> Samples:
    """Points of shape (n, width). Columns are matched to `names` if they bear them, else taken in order."""
    path = checked_file(source)
    if path.suffix.lower() in (".npy", ".npz"):
        return _from_arrays(path, width)
    if path.suffix.lower() in (".nc", ".nc4", ".netcdf"):
        return _from_arviz(read_netcdf(path), path, width, names)
    return from_table(read_table(path), width, names)


def as_samples(samples: Any, width: int, names: Sequence[str] | None = None) -> Samples:
    """From a file, a DataFrame, ArviZ data, an array, or a list of arrays."""
    source = Path("samples")
    if isinstance(samples, str | Path):
        return read_samples(samples, width, names)
    if is_arviz(samples):
        return _from_arviz(samples, source, width, names)
    if isinstance(samples, pd.DataFrame):
        samples = samples.reset_index() if any(samples.index.names) else samples  # as ArviZ keeps chain and draw
        cells = pd.DataFrame(samples.to_dict("tight")["data"])
        return from_table(Table(source, list(map(str, samples.columns)), cells), width, names)
    is_list = isinstance(samples, list | tuple) and samples and all(np.ndim(part) == 2 for part in samples)
    if not is_list:
        array = numbers("samples", as_numpy(samples) if is_tensor(samples) else samples)
        if array.ndim != 3 or array.size == 0:
            return Samples(as_points("samples", array, width), None, [], None)
    parts = [as_points("Each slice of samples", as_numpy(part), width) for part in (samples if is_list else array)]
    sizes = [len(part) for part in parts]
    return Samples(np.concatenate(parts), None, [], np.arange(len(parts)).repeat(sizes), len(set(sizes)) == 1)


def _from_arviz(data: Any, source: Path, width: int, names: Sequence[str] | None) -> Samples:
    points, notes, chains = posterior_points(data, source, width, names)
    return Samples(points, None, notes, chains)


def from_table(table: Table, width: int, names: Sequence[str] | None = None) -> Samples:
    _check_empty_rows(table)
    table = one_row_each(table, names or ())
    header, file = table.names or [""] * table.cells.shape[1], table.path.name
    columns = (names and columns_by_name(table.path, header, names)) or _columns_in_order(table, width, names)
    others = sorted(set(range(len(header))) - set(columns))
    weighing = next((i for i in others if WEIGHTS.fullmatch(header[i])), None)
    if weighing is None and any(header[i] in ("w", "wt") for i in others):
        raise InputError(
            f"{table.path} has a column that may hold weights, 'w' or 'wt'. Call it 'weight', or delete it."
        )
    if left_out := [header[i] or table.title(i) for i in others if i != weighing]:
        table.notes.append(f"{file}: columns left out: {listed(left_out)}.")
    weights = None
    if weighing is not None:
        table.cells.isetitem(weighing, table.cells.iloc[:, weighing].replace(-np.inf, -1e300))  # the log of 0
        weights = _weights(header[weighing], table.numbers([weighing])[:, 0], len(table.cells))
        table.notes.append(f"{file}: the samples are weighted by the column '{header[weighing]}'.")
    chain = next((i for i in others if CHAIN.fullmatch(header[i])), None)
    return Samples(table.numbers(columns), weights, table.notes, _chains(table, chain))


def _check_empty_rows(table: Table) -> None:
    """An empty row among samples is how pandas writes one that diverged."""
    first, last = table.cells.index[[0, -1]]
    empty = [line for line, text in table.passed.items() if line > first and re.match(r' *[,;\t"]\W*$', text)]
    if empty and empty[0] < last:
        raise InputError(f"{table.path}, line {empty[0]} has only empty cells: a NaN sample? If not, delete the row.")
    if empty:
        table.notes.append(f"{table.path.name}: {len(empty)} last rows have only empty cells, and were left out.")


def _columns_in_order(table: Table, width: int, names: Sequence[str] | None) -> list[int]:
    header = table.names or [""] * table.cells.shape[1]
    columns = [i for i, name in enumerate(header) if not is_bookkeeping(name)]
    if columns and counted_runs(table.parsed(columns[0]).to_numpy()):
        columns.pop(0)
    if len(columns) != width:
        hint = f" Its columns are {listed([table.title(i) for i in columns])}." if table.names and columns else ""
        if others := [table.title(i) for i in sorted(set(range(len(header))) - set(columns))]:
            hint += f" Not counted, as counters, weights or diagnostics: {listed(others)}."
        raise _wrong_shape(table.path, (len(table.cells), len(columns)), width, " ".join([hint, *table.notes]).rstrip())
    ordered = in_numbered_order(header, columns)
    if names or (table.names and width > 1):
        found = f" {listed([header[i] for i in ordered])}" if table.names else ""
        meaning = f"to be {listed(names)}" if names else "as the coordinates"
        table.notes.append(f"{table.path.name}: its columns{found} were taken, in this order, {meaning}.")
    return ordered


def _chains(table: Table, column: int | None) -> np.ndarray | None:
    if column is not None:
        table.refuse_missing([column])
        return pd.factorize(table.cells.iloc[:, column], sort=True)[0]
    if table.row_names is None or table.row_names.dtype.kind != "O":
        return None
    # ArviZ calls a row (chain, draw).
    chains = table.row_names[table.cells.index].str.extract(r"^\((\d+), \d+\)$")[0]
    return pd.factorize(chains.astype(int), sort=True)[0] if chains.notna().all() else None


def _from_arrays(path: Path, width: int) -> Samples:
    try:
        with path.open("rb") as file:
            loaded = np.load(file, allow_pickle=False)
            arrays = {"samples": loaded} if isinstance(loaded, np.ndarray) else dict(loaded)
    except ValueError, EOFError, zipfile.BadZipFile:
        raise InputError(
            f"{path} is damaged or holds Python objects. Save numbers with numpy.save, "
            "or chains of unequal length with numpy.savez(file, *chains)."
        ) from None
    weighing = next((name for name in arrays if WEIGHTS.fullmatch(name)), None)
    candidates = ["samples"] if "samples" in arrays else [name for name in arrays if name != weighing]
    are_chains = all(re.fullmatch(r"(arr|chain)_?\d+", name) and arrays[name].ndim == 2 for name in candidates)
    if not candidates or (len(candidates) > 1 and not are_chains):
        raise InputError(f"{path} holds the arrays {listed(list(arrays))}. Call the one to score 'samples'.")
    parts = [numbers(str(path), arrays[name]) for name in candidates]
    for part in parts:
        if part.size == 0 or part.ndim > 3 or (part.shape[-1] if part.ndim > 1 else 1) != width:
            raise _wrong_shape(path, part.shape, width, " Transpose it." if part.shape[:1] == (width,) else "")
    chains, notes = None, []
    is_stacked = parts[0].ndim == 3 or (candidates[0].startswith("arr") and len({part.shape for part in parts}) == 1)
    if len(parts) > 1 and not is_stacked:
        notes.append(f"{path.name}: its arrays {listed(candidates)} were taken to be chains.")
    if len(parts) > 1 or parts[0].ndim == 3:
        parts = parts if len(parts) > 1 else list(parts[0])
        chains = np.repeat(np.arange(len(parts)), [len(part) for part in parts])
    points = np.concatenate([part.reshape(-1, width) for part in parts])
    weights = _weights(weighing, arrays[weighing].ravel(), len(points)) if weighing else None
    return Samples(points, weights, notes, chains, is_stacked and chains is not None)


def _weights(name: str, values: np.ndarray, n: int) -> np.ndarray:
    return as_weights(np.exp(values - values.max()) if LOG_WEIGHTS.fullmatch(name) else values, n)


def _wrong_shape(path: Path, shape: tuple[int, ...], width: int, hint: str) -> InputError:
    return InputError(
        f"{path} has shape {shape}, but this target needs shape (n, {width}), a row for each sample.{hint}"
    )
