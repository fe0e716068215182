"""A progress bar for Jupyter that needs no widgets."""

import html
import time
from collections.abc import Iterator
from contextlib import contextmanager

REDRAW_SECONDS = 0.2


class NotebookBar:
    def __init__(self, description: str, total: int) -> None:
        from IPython.display import display  # a notebook has it

        self.description, self.total, self.done = description, total, 0
        self.began = self.drawn = time.monotonic()
        self.handle = display(self._contents(), raw=True, display_id=True)

    def describe(self, description: str) -> None:
        self.description = description
        self._redraw()

    def advance(self) -> None:
        self.done += 1
        if time.monotonic() - self.drawn > REDRAW_SECONDS:
            self._redraw()

    def _redraw(self) -> None:
        self.drawn = time.monotonic()
        self.handle.update(self._contents(), raw=True)

    def _contents(self) -> dict[str, str]:
        text = f"{self.done}/{self.total}, {self.drawn - self.began:.0f} s: {self.description}"
        bar = f'<progress value="{self.done}" max="{self.total}"></progress>'
        return {"text/plain": text, "text/html": f"{bar} {html.escape(text)}"}


@contextmanager
def notebook_bar(description: str, total: int) -> Iterator[NotebookBar]:
    """It vanishes at the end, as a terminal's does."""
    bar = NotebookBar(description, total)
    try:
        yield bar
    finally:
        bar.handle.update({"text/plain": "", "text/html": ""}, raw=True)
