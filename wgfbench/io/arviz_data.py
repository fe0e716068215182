"""ArviZ's data, to and from points. It is an xarray tree, whose group `posterior` has a variable for each parameter."""

import re
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from wgfbench.core.errors import InputError, numbers
from wgfbench.core.groups import grouped
from wgfbench.io import listed
from wgfbench.io.names import columns_by_name

# The last is that of `arviz.extract`.
SAMPLE_DIMS = ("chain", "draw", "sample")


def is_arviz(samples: Any) -> bool:
    return type(samples).__module__.partition(".")[0] in ("xarray", "arviz")


def read_netcdf(path: Path) -> Any:
    xarray, _ = _installed("xarray"), _installed("h5netcdf")
    try:
        with xarray.open_datatree(path, engine="h5netcdf") as tree:
            return _posterior(tree, path).load()
    except InputError:
        raise
    except OSError, ValueError, KeyError, RuntimeError:
        raise InputError(f"{path} is damaged, or is not NetCDF-4. Save it with the `to_netcdf` of ArviZ.") from None


def posterior_points(
    data: Any, source: Path, width: int, names: Sequence[str] | None
) -> tuple[np.ndarray, list[str], np.ndarray | None]:
    """The points, what a reader must know of them, and each one's chain."""
    posterior = _posterior(data, source)
    over = [dim for dim in SAMPLE_DIMS if dim in posterior.dims]
    variables = {str(name): one for name, one in posterior.data_vars.items() if over and set(over) <= set(one.dims)}
    if not variables or over == ["chain"]:
        raise InputError(f"{source} has no variable over the dimensions chain and draw, as ArviZ's posterior has.")
    header, blocks = [], []
    for name, variable in variables.items():
        values = variable.transpose(*over, ...).to_numpy()
        places = list(np.ndindex(values.shape[len(over) :]))
        header += [f"{name}[{','.join(map(str, place))}]" if place else name for place in places]
        blocks += [values[(..., *place)].ravel() for place in places]
    columns, notes = names and columns_by_name(source, header, names), []
    if not columns and len(header) != width:
        raise InputError(
            f"{source} has {len(header)} numbers in each draw, {listed(header)}, but this target needs {width}. "
            "Select its variables, as in data.posterior.to_dataset()[['mu', 'tau']]."
        )
    if not columns and (names or len(variables) > 1):
        meaning = f"to be {listed(names)}" if names else "as the coordinates"
        notes.append(f"{source.name}: {listed(header)} were taken, in this order, {meaning}.")
    if columns and (left_out := [header[i] for i in sorted(set(range(len(header))) - set(columns))]):
        notes.append(f"{source.name}: variables left out: {listed(left_out)}.")
    points = numbers(str(source), np.column_stack([blocks[i] for i in columns or range(width)]))
    n_chains = posterior.sizes.get("chain")
    return points, notes, np.arange(n_chains).repeat(len(points) // n_chains) if n_chains else None


def as_arviz(points: np.ndarray, names: Sequence[str] | None) -> Any:
    """As one chain. Names such as theta[1] and theta[2] make one variable, and without names there is just `x`."""
    xarray, variables = _installed("xarray"), {}
    labels = names or [f"x[{i}]" for i in range(points.shape[1])]
    for name, columns in grouped(range(len(labels)), lambda i: labels[i].partition("[")[0]).items():
        places = [[int(index) for index in re.findall(r"\d+", labels[i].partition("[")[2])] for i in columns]
        axes = [sorted(set(axis)) for axis in zip(*places, strict=False)]
        shape = tuple(map(len, axes))
        if places == [[axis[i] for axis, i in zip(axes, place, strict=True)] for place in np.ndindex(shape)]:
            coords = {f"{name}_dim_{i}": axis for i, axis in enumerate(axes)}
            values = points[:, columns].reshape(1, -1, *shape)
            variables[name] = xarray.DataArray(values, coords, ["chain", "draw", *coords])
        else:
            variables |= {labels[i]: xarray.DataArray(points[None, :, i], dims=["chain", "draw"]) for i in columns}
    posterior = xarray.Dataset(variables, {"chain": [0], "draw": np.arange(len(points))})
    return xarray.DataTree.from_dict({"posterior": posterior.assign_attrs(inference_library="wgfbench")})


def _posterior(data: Any, source: Path) -> Any:
    """As a Dataset."""
    data = getattr(data, "posterior", data)
    if not hasattr(data, "data_vars") and hasattr(data, "dims"):
        return data.to_dataset(name=data.name or "x")
    if not getattr(data, "data_vars", None):
        raise InputError(f"{source} has no group `posterior`, in which ArviZ keeps the draws.")
    return data.to_dataset() if hasattr(data, "to_dataset") else data


def _installed(package: str) -> Any:
    try:
        return import_module(package)
    except ImportError:
        raise InputError(f"ArviZ data needs {package}, of the extra `arviz`: pip install '.[arviz]'") from None
