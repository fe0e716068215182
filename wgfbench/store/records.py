"""A study's folder of records: one file for each run, with its record and its particles."""

import json
import logging
import uuid
from functools import cache
from pathlib import Path
from typing import Any

from wgfbench.core.errors import InputError
from wgfbench.core.files import DAMAGE, Arrays, read_facts, write_archive, write_text
from wgfbench.core.groups import grouped
from wgfbench.core.record import Inputs, Record
from wgfbench.store import format_1
from wgfbench.store.identity import still_hold

FORMAT = 2
log = logging.getLogger("wgfbench")


class Store:
    """A record's file is named for its row and seed, and a new version of the run never takes its place.

    The file `current/NAME` holds the inputs with which a row, a problem or a metric was last asked for.
    A figure's measurements are records too, on a shelf of their own.
    """

    def __init__(self, folder: str | Path, shelf: str = "runs") -> None:
        self.folder = Path(folder).expanduser().absolute()
        self.shelf = self.folder / "store" / shelf
        self._named: set[Path] = set()
        self._rows: dict[str, list[Path]] | None = None

    def paths(self) -> list[Path]:
        return sorted(self.shelf.glob("*.npz"))

    def records(self) -> list[Record]:
        """Every version of every run."""
        pointer = cache(self.current)
        return [record for path in self.paths() if (record := self._read(path, pointer))]

    def refresh(self) -> None:
        """Look again for files that another process has written."""
        self._rows = None

    def refresh_row(self, row: str) -> None:
        """The same for one row. Sorting out all files again for each job would take a long sweep quadratic time."""
        self._paths_of(row)[:] = sorted(self.shelf.glob(f"{row}-*.npz"))

    def versions(self, row: str) -> list[Record]:
        """Every version of a row's runs, newest first."""
        found = [record for path in self._paths_of(row) if (record := self._read(path, self.current))]
        return sorted(found, key=lambda record: -record.created)

    def reusable(self, row: str, problem_inputs: Inputs, row_inputs: Inputs) -> dict[int, Record]:
        """For each seed, the newest of a row's records whose inputs still hold."""
        return {
            record.seed: record
            for record in reversed(self.versions(row))
            if still_hold(record.problem_inputs, problem_inputs) and still_hold(record.row_inputs, row_inputs)
        }

    def write(self, record: Record, arrays: Arrays) -> None:
        """Over the record's own file if it has one, else over a damaged file of its run, else to a new file."""
        if record.path is None:
            stem, paths = f"{record.row}-{record.seed}-", self._paths_of(record.row)
            damaged = (path for path in paths if path in self._named and path.name.startswith(stem))
            record.path = next(damaged, self.shelf / f"{stem}{uuid.uuid4().hex[:8]}.npz")
            if record.path not in paths:
                paths.append(record.path)
        write_archive(record.path, {"format": FORMAT} | record.as_json(), arrays)
        self._named.discard(record.path)

    def name_damaged(self, path: Path, cause: Exception) -> None:
        if path not in self._named:
            self._named.add(path)
            detail = f"{type(cause).__name__}: {cause}"
            log.warning("The record %s is damaged (%s). A sweep that includes its run computes it again.", path, detail)

    def make_current(self, name: str, inputs: Inputs) -> None:
        if self.current(name) != inputs:
            write_text(self.folder / "store" / "current" / name, json.dumps(inputs))

    def current(self, name: str) -> Any:
        try:
            return json.loads((self.folder / "store" / "current" / name).read_text())
        except FileNotFoundError, ValueError:
            return None

    def _paths_of(self, row: str) -> list[Path]:
        if self._rows is None:
            self._rows = grouped(self.paths(), lambda path: path.name.partition("-")[0])
        return self._rows.setdefault(row, [])

    def _read(self, path: Path, pointer: format_1.Pointer) -> Record | None:
        """None if the file is missing or damaged."""
        try:
            stored = read_facts(path)
            record = as_record(stored, stored.pop("format"), path, pointer)
        except FileNotFoundError:
            return None
        except InputError:
            raise
        except (*DAMAGE, TypeError, AttributeError) as cause:
            self.name_damaged(path, cause)
            return None
        record.path = path
        return record


def as_record(stored: dict[str, Any], stored_format: int, path: Path, pointer: format_1.Pointer) -> Record:
    if stored_format > FORMAT:
        raise InputError(
            f"{path} has format {stored_format}, but this wgfbench reads up to {FORMAT}. "
            "Upgrade wgfbench, or use another folder."
        )
    return format_1.migrated(stored, pointer) if stored_format == 1 else Record.from_json(stored)
