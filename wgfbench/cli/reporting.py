"""The `report` command, and the words that it shares with `plot`."""

import json
import re
from argparse import Namespace
from pathlib import Path
from typing import Any, NamedTuple

from wgfbench.api.results import Study
from wgfbench.core.errors import InputError
from wgfbench.report.terminal import print_place, print_results

# A name such as `svgd (kernel=imq, step_size=1)` has commas and equals signs of its own.
KEY_AND_VALUE = re.compile(r"([^=(]+(?:\(.*?\)[^=]*)?)=(.*)", re.DOTALL)
ITEM = re.compile(r"(?:\(.*?\)|[^,])+")


class Request(NamedTuple):
    study: Study  # of the rows chosen, with their labels
    options: dict[str, str]


def main(arguments: Namespace) -> int:
    study, options = request(arguments.words, ("out", "columns"))
    columns = items(options["columns"]) if "columns" in options else None
    page = study.report(arguments.out or options.get("out"), columns, all_plots=arguments.all_plots)
    print_results(study.tables, study.layout(columns))
    print_place(page.parent, has_every_column=columns is None)
    return 0


def request(words: list[str], options: tuple[str, ...]) -> Request:
    """Folders, then `labels.NAME=TEXT`, the command's own options, and keys that choose rows."""
    folders = [word for word in words if "=" not in word or Path(word).is_dir()]
    labels, rest = labels_among([word for word in words if word not in folders])
    keys = dict(map(key_and_value, rest))
    choice = {key: _values(key, text) for key, text in keys.items() if key not in options}
    study = Study(*folders)
    own = {key: text for key, text in keys.items() if key in options}
    return Request(study.select(labels, **choice) if labels or choice else study, own)


def labels_among(words: list[str]) -> tuple[dict[str, str], list[str]]:
    """The labels, and the other words."""
    if any(word.startswith("labels=") for word in words):
        raise InputError("Give each label as a word of its own: labels.ula=ULA 'labels.mine=Our method'")
    labels = dict(key_and_value(word.removeprefix("labels.")) for word in words if word.startswith("labels."))
    return labels, [word for word in words if not word.startswith("labels.")]


def key_and_value(word: str) -> tuple[str, str]:
    if not (found := KEY_AND_VALUE.fullmatch(word)):
        raise InputError(f"'{word}' is not KEY=VALUE.")
    return found[1], found[2]


def items(text: str) -> list[str]:
    """Of `a,b` or `[a,b]`."""
    inner = text[1:-1] if text.startswith("[") and text.endswith("]") else text
    return [item.strip() for item in ITEM.findall(inner)]


def _values(key: str, text: str) -> list[Any]:
    return items(text) if key in ("target", "sampler") else list(map(typed, items(text)))


def typed(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return text
