import io
from concurrent.futures import ThreadPoolExecutor

from rich.console import Console
from rich.progress import Progress

from wgfbench.references.progress import progress, terminal


def work():
    with progress("sampling", 4) as advance:
        for _ in range(3):
            advance()


def test_progress_is_silent_without_a_terminal(capsys):
    work()
    assert tuple(capsys.readouterr()) == ("", "")
    assert terminal() is terminal()


def test_progress_from_a_thread_stacks_under_a_sweeps_bar_with_the_time_left(monkeypatch):
    monkeypatch.setattr("wgfbench.references.progress.REDRAW_SECONDS", -1)
    console = Console(file=io.StringIO(), force_terminal=True, color_system=None, width=100, _environ={"TERM": "xterm"})
    monkeypatch.setattr("wgfbench.references.progress.terminal", lambda: console)
    with Progress("ula on mine", console=console, auto_refresh=False) as bar, ThreadPoolExecutor() as pool:
        bar.add_task("", total=1)
        pool.submit(work).result()
        shown = console.file.getvalue()
    above, below = shown.splitlines()[-2:]
    assert "ula on mine" in above
    assert below.startswith("Reference: sampling") and "75% 0:00:0" in below and below.rstrip().endswith("left")
