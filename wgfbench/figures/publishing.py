"""Publishing a study row by row: each finished row replaces its published one, and the others stay."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from wgfbench.analysis.verdicts import ranked_tables
from wgfbench.core import machine
from wgfbench.core.files import write_text
from wgfbench.core.groups import grouped
from wgfbench.core.record import Record
from wgfbench.report.write import write_report
from wgfbench.store import published
from wgfbench.store.records import Store
from wgfbench.study.execute import is_stored
from wgfbench.study.grid import Grid
from wgfbench.study.job import Job
from wgfbench.study.plan import make_job, plan
from wgfbench.study.registry import CONF
from wgfbench.study.tuned import ship

TABLES = ("summary.csv", "overall.csv", "ranks.csv", "tables.md", "tables.tex")


def publish_study(name: str, grid: Grid) -> list[tuple[str, str]]:
    """Returns, for each sampler, the targets on which its row is still missing or outdated."""
    ((out, jobs),) = plan(grid).items()
    store = Store(out)
    fresh = [record for job in jobs for record in _finished(job, store)]
    if fresh:
        replaced = set(map(published.place, fresh))
        kept = [record for record in published.published_records(name) if published.place(record) not in replaced]
        records = [_rounded(record).as_json() for record in kept + fresh]
        published.write_snapshot(name, {"records": records, "versions": machine.environment()}, {})
        ship([make_job(grid.registry, point) for point in grid.points if point.config["tuned"]], out, CONF)
        _write_environment(name)
    write_tables(name)
    return lacking(name, jobs)


def lacking(name: str, jobs: list[Job]) -> list[tuple[str, str]]:
    outdated = {published.place(record): record.outdated for record in published.published_records(name)}
    states = {True: "outdated", None: "missing"}
    found = [(job, outdated.get(published.place(job.record(job.seeds[0], "ok")))) for job in jobs]
    rows = [(job, states[state]) for job, state in found if state in states]
    return [
        (sampler, f"{state} on {', '.join(dict.fromkeys(job.target.name for job, _ in own))}")
        for (sampler, state), own in grouped(rows, lambda row: (row[0].sampler.name, row[1])).items()
    ]


def write_tables(name: str) -> None:
    with TemporaryDirectory() as scratch:
        write_report(ranked_tables(published.published_records(name)), Path(scratch))
        for table in TABLES:
            Path(scratch, table).copy_into(published.SNAPSHOTS.parent / name)


def _finished(job: Job, store: Store) -> list[Record]:
    """All of a row's records, if each is complete and was timed alone."""
    records = [job.stored(store)[seed] for seed in job.seeds] if is_stored(job, store) else []
    return [] if any(record.side_by_side for record in records) else records


def _rounded(record: Record) -> Record:
    """Seven digits halve the file."""
    scores = {
        name: replace(score, values=score.values and [value and float(f"{value:.7g}") for value in score.values])
        for name, score in record.scores.items()
    }
    return replace(record, scores=scores, beside=None)


def _write_environment(name: str) -> None:
    versions = [f"{package}=={version}" for package, version in machine.environment().items() if package != "python"]
    heading = f"# The latest rows: {machine.hardware()}; {machine.system()}; Python {machine.environment()['python']}"
    write_text(published.SNAPSHOTS.parent / name / "environment.txt", "\n".join([heading, *versions, ""]))
