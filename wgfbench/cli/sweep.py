"""The main command: run a grid, print its table, write the report."""

from argparse import Namespace
from functools import partial

import yaml

from wgfbench.bench.execute import execute, failed, is_complete
from wgfbench.bench.job import Job
from wgfbench.bench.store import Facts, Store
from wgfbench.cli.grid import Grid
from wgfbench.cli.launch import launch
from wgfbench.cli.plan import plan, use_compilation_cache, validate
from wgfbench.cli.registry import Registry
from wgfbench.errors import InputError
from wgfbench.report.records import status
from wgfbench.report.terminal import print_place, print_results
from wgfbench.report.verdicts import ranked_tables
from wgfbench.report.write import write_report


def main(arguments: Namespace) -> int:
    grid = Grid(Registry(arguments.config_dir), arguments.words, arguments.multirun)
    if arguments.cfg:
        print(yaml.safe_dump_all(grid.configs, sort_keys=False, default_flow_style=None), end="")
        return 0
    use_compilation_cache()
    studies = [(Store(out), jobs) for out, jobs in plan(grid).items()]
    pending = [[job for job in jobs if not _is_stored(job, store)] for store, jobs in studies]
    validate(job for jobs in pending for job in jobs)
    return max(_study(grid, store, jobs, todo) for (store, jobs), todo in zip(studies, pending, strict=True))


def _is_stored(job: Job, store: Store) -> bool:
    return all(is_complete(job, store.facts(store.path(job.key(seed)))) for seed in job.seeds)


def _study(grid: Grid, store: Store, jobs: list[Job], pending: list[Job]) -> int:
    store.make_current({key: version for job in jobs for key, version in job.current_versions().items()})
    launch(grid, partial(execute, store), pending, store.folder, sum(len(job.seeds) for job in pending))
    return conclude(store, jobs)


def conclude(store: Store, jobs: list[Job]) -> int:
    """Show these jobs' runs with the metrics that they asked for, and bring the folder's report up to date."""
    records: dict[str, Facts] = {}
    for job in jobs:
        for seed in job.seeds:
            key = job.key(seed)
            facts = store.facts(store.path(key)) or failed(job, seed, InputError("Its job ended with no result."))
            asked = {metric.name for metric in job.metrics} | set(records.get(key, {}).get("scores", ()))
            records[key] = facts | {"scores": {n: s for n, s in facts["scores"].items() if n in asked}}
    print_results(ranked_tables(list(records.values())))
    write_report([store.folder], store.folder)
    print_place(store.folder)
    return int(any(status(record) == "error" for record in records.values()))
