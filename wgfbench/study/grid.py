"""From Hydra overrides to one plain config for each point of the grid."""

import copy
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from hydra.core.override_parser.types import Override
from hydra.errors import HydraException
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from wgfbench.core.errors import InputError, one_of
from wgfbench.study.component import flattened
from wgfbench.study.hydra_internals import apply_overrides, grid_points
from wgfbench.study.registry import Registry, as_dict
from wgfbench.study.words import OUT_ALIASES, Words, quoted

CHOSEN = ("target", "sampler", "experiment")
GRID_KEYS = ("hydra", "per_target", "per_sampler")
# Only a component can be given a key that its YAML lacks. Its constructor then checks it.
OPEN_GROUPS = ("target.", "sampler.", "figure.")
MAX_JOBS = 100_000


class Point(NamedTuple):
    config: dict[str, Any]
    names: dict[str, str]  # the file that it chose in each of CHOSEN
    given: frozenset[str]  # the keys that an override set

    @property
    def out(self) -> Path:
        if not (isinstance(self.config["out"], str) and self.config["out"]):
            raise InputError("out must be the path of a folder. In YAML, quote one that looks like a number.")
        return Path(self.config["out"]).expanduser().absolute()


class _Base(NamedTuple):
    config: DictConfig
    names: dict[str, str]
    keys: list[str]


class Grid:
    """`master` is Hydra's own config, for launchers."""

    def __init__(self, registry: Registry, words: Sequence[str], multirun: bool = True) -> None:
        self.registry, self._words = registry, Words(registry.loader)
        self._bases: dict[tuple[str, ...], _Base] = {}
        self._composed = cache(self._compose)
        with _plain_errors():
            overrides = self._words.parse_all(words)
            self.hydra_words = [str(o.input_line) for o in overrides if o.is_hydra_override()]
            overrides = [o for o in overrides if not o.is_hydra_override()]
            experiment = [o for o in overrides if o.key_or_group == "experiment" and not o.is_sweep_override()]
            self.master = registry.compose(self._choices(experiment[-1:]) + self.hydra_words)
            sweeper = self.master.hydra.sweeper
            if not sweeper._target_.endswith(".BasicSweeper"):
                raise InputError("Only Hydra's basic sweeper is supported. To search for settings, use `tune`.")
            swept = [o.input_line for o in overrides if o.is_sweep_override()]
            if swept and not (multirun or sweeper.params or self.master.hydra.mode == RunMode.MULTIRUN):
                raise InputError(f"'{swept[0]}' has several values. Add -m to run them all; a list is [a,b].")
            self.given = {o.key_or_group for o in overrides}
            self.points = self._expand(self._stored_folder() + self._overrides(sweeper.params), overrides)

    def _overrides(self, keys: Any) -> list[Override]:
        return [self._words.parse(f"{key}={'null' if value is None else value}") for key, value in (keys or {}).items()]

    def _stored_folder(self) -> list[Override]:
        """The `out` of an experiment that names its folder in Hydra's way."""
        flat = dict(flattened({"hydra": OmegaConf.to_container(self.master.hydra)}))
        return [self._words.parse(f"out={quoted(str(flat[key]))}") for key in OUT_ALIASES if flat[key]]

    def _choices(self, overrides: list[Override]) -> list[str]:
        chosen = [o for o in overrides if o.key_or_group in CHOSEN and o.value() is not None]
        return [
            f"{o.key_or_group}={quoted(one_of(o.key_or_group, o.value(), self.registry.names(o.key_or_group)))}"
            for o in chosen
        ]

    def _word_lists(self, stored: list[Override], given: list[Override]) -> list[list[str]]:
        """An experiment's keys for one target or sampler win over its others, and the command line wins over all."""
        lists = []
        for (of_target, target), (of_sampler, sampler) in product(
            *(self._own_keys(group, stored + given) for group in ("target", "sampler"))
        ):
            lists += _split([*stored, *of_target, *of_sampler, *given, *target, *sampler])
        return lists

    def _own_keys(self, group: str, overrides: list[Override]) -> list[tuple[list[Override], list[Override]]]:
        """For each of the group's choices, its keys under `per_GROUP`, and the word that chooses it."""
        if not (own := self.master[f"per_{group}"]):
            return [([], [])]
        choices = [o for o in overrides if o.key_or_group == group]
        words = _split(choices) if choices else [[f"{group}={self.master.hydra.runtime.choices[group]}"]]
        parsed = [self._words.parse(word) for (word,) in words]
        return [(self._overrides(own.get(choice.value())), [choice]) for choice in parsed]

    def _expand(self, stored: list[Override], given: list[Override]) -> list[Point]:
        points: list[Point] = []
        known: dict[str, None] = {}
        wanted: set[str] = set()
        used: set[str] = set()
        resolved = OmegaConf.create()
        for words in self._word_lists(stored, given):
            parsed = [self._words.parse(word) for word in words]
            base = self._base(tuple(self._choices(parsed)))
            values = [o for o in parsed if o.key_or_group not in CHOSEN]
            # A key that only some of a sweep's samplers or targets have applies to those.
            fitting = [o for o in values if o.key_or_group in base.keys or _adds_to_component(o)]
            config = copy.deepcopy(base.config)
            apply_overrides(fitting, config)
            OmegaConf.copy_cache(resolved, config)  # so that ${now:…} is one time for the whole sweep
            points.append(Point(as_dict(config), base.names, frozenset(o.key_or_group for o in fitting)))
            resolved = config
            known |= dict.fromkeys(base.keys)
            wanted |= {o.key_or_group for o in values}
            used |= points[-1].given
        for key in sorted(wanted - used):
            group = key.split(".")[0] + "."
            near = [k for k in known if (k.startswith(group) if group in OPEN_GROUPS else "." not in k)]
            one_of("key", key, [k for k in near if "_target_" not in k and ".tune" not in k])
        return points

    def _base(self, choices: tuple[str, ...]) -> _Base:
        if choices not in self._bases:
            # Composing is slow, so a grid of targets by samplers composes each once, not each pair.
            sampler = tuple(choice for choice in choices if choice.startswith("sampler="))
            others = tuple(choice for choice in choices if choice not in sampler)
            apart = sampler and all(map(self._stays_in_its_group, choices))
            plain, names = self._composed(others if apart else choices)
            if apart:
                own, own_names = self._composed(tuple(c for c in choices if not c.startswith("target=")))
                plain, names = plain | {"sampler": own["sampler"]}, names | {"sampler": own_names["sampler"]}
            paths = [key.split(".") for key, _ in flattened(plain) if key not in ("target.version", "sampler.version")]
            keys = list(dict.fromkeys(".".join(p[:end]) for p in paths for end in range(1, len(p) + 1)))
            self._bases[choices] = _Base(OmegaConf.create(plain, flags={"struct": True}), names, keys)
        return self._bases[choices]

    def _compose(self, choices: tuple[str, ...]) -> tuple[Any, dict[str, str]]:
        composed = self.registry.compose(choices)
        own = OmegaConf.masked_copy(composed, [str(key) for key in composed if key not in GRID_KEYS])
        return OmegaConf.to_container(own), {group: composed.hydra.runtime.choices[group] for group in CHOSEN}

    def _stays_in_its_group(self, choice: str) -> bool:
        override = self._words.parse(choice)
        return override.key_or_group == "experiment" or self.registry.is_plain(
            override.key_or_group, str(override.value())
        )


def _split(overrides: list[Override]) -> list[list[str]]:
    size = 1
    for override in {o.key_or_group: o for o in overrides if o.is_discrete_sweep()}.values():
        size *= sum(1 for _ in zip(override.sweep_iterator(), range(MAX_JOBS + 1), strict=False))
    if not 0 < size <= MAX_JOBS:
        raise InputError(f"The grid must have from 1 to {MAX_JOBS:,} points. Check its ranges and globs.")
    return grid_points(overrides)


def _adds_to_component(override: Override) -> bool:
    return (override.is_add() or override.is_force_add()) and override.key_or_group.startswith(OPEN_GROUPS)


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except (HydraException, OmegaConfBaseException, yaml.YAMLError) as error:
        lines = [line.strip() for line in str(error or error.__cause__).splitlines() if line.strip()]
        lines = lines or str(error.__cause__).splitlines()
        hint = " Launchers are extras: pip install '.[joblib]' or '.[slurm]'." if "launcher" in lines[0] else ""
        raise InputError(" ".join(lines[:4] if isinstance(error, yaml.YAMLError) else lines[:1]) + hint) from None
