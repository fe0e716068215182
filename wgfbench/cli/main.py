"""The command line: it picks a command, and turns bad input into a short message."""

import argparse
import io
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from wgfbench.core.errors import InputError

USAGE = """\
python -m wgfbench [-m] KEY=VALUE…         run, print the table, write the report
       python -m wgfbench list                    targets, samplers, metrics, figures; which pairs fit
       python -m wgfbench report DIR…             tables and plots from stored runs
       python -m wgfbench plot DIR… x=KEY y=METRIC --out FILE
                                                  one plot for a paper
       python -m wgfbench animate KEY=VALUE… --out FILE
                                                  clouds side by side: a .gif, or snapshots as .pdf, .png or .svg
       python -m wgfbench tune KEY=VALUE…         equal-budget tuning
       python -m wgfbench check KEY=VALUE…        contract and known-answer checks on a sampler or target
       python -m wgfbench score FILE… KEY=VALUE…  score samples made elsewhere
       python -m wgfbench figures [NAME…]         redraw the paper figures, or with --rerun recompute them
       python -m wgfbench publish [NAME…]         in a checkout: make finished experiments the published ones"""
KEYS = """\
keys, with their defaults:
  target=mixture  sampler=ula   names from `list`; their own keys are nested: target.dim, sampler.step_size
  n_particles=256  n_steps=1000 or match runs by max_grad_evals or max_seconds
  n_seeds=5                     seeds 0 to 4; or seed=3 for that one alone
  n_checkpoints=12              or the steps themselves: checkpoints=[0,10,100]
  metrics=null (all that apply)  precision=auto  tuned=false
  precondition=false            true: first find the mass, and coordinates in which the target is round
  anneal=false                  true: start the target hot, and cool it over half of the budget
  devices=1                     how many devices share the particles
  experiment=NAME               a stored sweep, such as quick or leaderboard
  out=results/local             where runs are stored and the report is written
  hydra/launcher=cores          or slurm: run jobs side by side

keys of report and plot:
  target=a,b  sampler=a,b       only these rows; any other key chooses too, as in target.dim=10
  labels.ula=ULA                what to call a method, a problem or a column
  columns=[error,cost_to_solve] for report: only these columns
  width=column  font_size=8     for plot: column, text, page or inches; points

example:
  python -m wgfbench -m target=mixture,banana sampler=svgd,ula n_particles=500"""
# Each command is the function `main` of a module in this package.
COMMANDS = {name: name for name in ("plot", "animate", "tune", "check", "score", "figures", "publish")}
COMMANDS |= {"list": "listing", "report": "reporting"}


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m wgfbench",
        USAGE,
        description="Benchmark samplers that follow Wasserstein gradient flows.",
        epilog=KEYS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("words", nargs="*", help=argparse.SUPPRESS)
    add("-m", "--multirun", action="store_true", help="run every combination of comma-separated values")
    add("-cd", "--config-dir", action="append", default=[], metavar="DIR", help="a folder of your own configs")
    add("-c", "--cfg", choices=["job"], help="print each job's settings, and run nothing")
    add("--out", metavar="PATH", help="the file of plot or animate; the folder of report or figures (paper_figures)")
    add("--rerun", action="store_true", help="for figures: compute the results again, resumably")
    add("--all-plots", action="store_true", help="for report: plot every problem, however many")
    return parser


def main(argv: Sequence[str]) -> int:
    # A terminal that is not UTF-8 gets a question mark, not a crash.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    arguments = parser().parse_intermixed_args(argv)
    module = COMMANDS[arguments.words.pop(0)] if arguments.words and arguments.words[0] in COMMANDS else "sweep"
    log, handler = logging.getLogger("wgfbench"), logging.StreamHandler()
    log.addHandler(handler)
    try:
        if arguments.out and module not in ("reporting", "figures", "plot", "animate"):
            raise InputError(
                f"--out belongs to `report`, `plot`, `animate` and `figures`. Write out={arguments.out} here."
            )
        if arguments.rerun and module != "figures":
            raise InputError("--rerun belongs to `figures`. To repeat stored runs, give another out.")
        return import_module(f"wgfbench.cli.{module}").main(arguments)
    except InputError as error:
        print(f"Error: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        print(
            f"Error: {error.strerror or error}: {error.filename}\n"
            "What was stored is unharmed. Make room or fix the permissions, then repeat the command.",
            file=sys.stderr,
        )
        return 1
    except KeyboardInterrupt:
        print("\nInterrupted. Finished runs are stored; the same command does the rest.", file=sys.stderr)
        return 130
    finally:
        log.removeHandler(handler)
