"""A bar for each stage of a reference's computation."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

from wgfbench.core.notebook import REDRAW_SECONDS, notebook_bar


@cache
def terminal() -> Console:
    """The console for every bar. Two bars on one console stack, and on two they collide."""
    return Console(stderr=True)


@contextmanager
def progress(stage: str, total: int) -> Iterator[Callable[[], None]]:
    """A function to call, from any thread, after each of `total` equal pieces of work."""
    console = terminal()
    if console.is_jupyter:
        with notebook_bar(f"Reference: {stage}", total) as shown:
            yield shown.advance
        return
    columns = f"Reference: {stage}", BarColumn(), TaskProgressColumn(), TimeRemainingColumn(), "left"
    with Progress(
        *columns,
        console=console,
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        disable=not console.is_terminal,
    ) as bar:
        task, drawn = bar.add_task("", total=total), time.monotonic()

        def advance() -> None:
            nonlocal drawn
            due = time.monotonic() - drawn > REDRAW_SECONDS
            if due:
                drawn = time.monotonic()
            bar.update(task, advance=1, refresh=due)

        yield advance
