"""The YAML groups in `conf/` and in the user's folders: the one table of names."""

import math
import re
import sys
from collections.abc import Mapping, Sequence
from functools import cache, partial
from inspect import isgeneratorfunction
from pathlib import Path
from typing import Any

from hydra.errors import InstantiationException
from hydra.types import RunMode
from hydra.utils import instantiate
from omegaconf import DictConfig, OmegaConf

from wgfbench.core.columns import RESERVED_COLUMNS
from wgfbench.core.digests import digest, shipped
from wgfbench.core.errors import InputError, one_of
from wgfbench.study.component import Component, plain
from wgfbench.study.hydra_internals import make_loader

CONF = shipped("conf")
GROUPS = ("target", "sampler", "metric", "experiment")


class Registry:
    """Equal components are one object, which is built once."""

    def __init__(self, config_dirs: Sequence[str | Path] = ()) -> None:
        self.folders = [Path(folder).expanduser().absolute() for folder in config_dirs]
        self.files: dict[str, dict[str, Path]] = {group: {} for group in GROUPS}
        for folder in [CONF, *self.folders]:
            self._add(folder)
        self.loader = make_loader(CONF, self.folders)
        self._components: dict[str, Component] = {}
        make_importable(self.folders)
        self.config, self.figures = cache(self._config), cache(self._figures)

    def _add(self, folder: Path) -> None:
        if not any((folder / group).is_dir() for group in (*GROUPS, "tuned", "hydra")):
            raise InputError(
                f"The config folder {folder} is missing, or has none of the folders {', '.join(GROUPS)}. "
                "A sampler's YAML goes in FOLDER/sampler/NAME.yaml."
            )
        for group, known in self.files.items():
            for path in sorted((folder / group).glob("*.yaml")):
                # Hydra would quietly take the first.
                if path.stem in known:
                    raise InputError(f"{path} has the name of another {group}, '{path.stem}'. Rename the file.")
                known[path.stem] = path

    def names(self, group: str) -> list[str]:
        return sorted(self.files[group])

    def summary(self, group: str, name: str) -> str:
        """The comment that opens the YAML file."""
        lines = self.files[group][name].read_text(encoding="utf-8-sig").splitlines()
        first = next((line for line in lines if "@package" not in line), "")
        return first.lstrip("# ") if first.startswith("#") else ""

    def _figures(self) -> dict[str, dict[str, Any]]:
        """The `figure` block of each experiment that has one, in the order of their numbers."""
        files = {name: OmegaConf.load(path) for name, path in self.files["experiment"].items()}
        blocks = {name: as_dict(file.figure) for name, file in files.items() if "figure" in file}
        return dict(sorted(blocks.items(), key=lambda item: item[1].get("number", math.inf)))

    def compose(self, overrides: Sequence[str], name: str = "config") -> DictConfig:
        return self.loader.load_configuration(name, list(overrides), RunMode.MULTIRUN)

    def is_plain(self, group: str, name: str) -> bool:
        """Whether a YAML file neither draws on others nor sets keys outside its group."""
        return not re.search(r"@package|\$\{|^defaults:", self.files[group][name].read_text("utf-8-sig"), re.MULTILINE)

    def _config(self, group: str, name: str) -> dict[str, Any]:
        one_of(group, name, self.names(group))
        if group == "metric" or self.is_plain(group, name):  # composing is slow
            shared = as_dict(OmegaConf.load(CONF / "config.yaml"))["target"] if group == "target" else {}
            return as_dict(OmegaConf.merge(shared, OmegaConf.load(self.files[group][name])))
        return as_dict(self.compose([f"{group}={name}"])[group])

    def component(self, group: str, name: str, config: Mapping[str, Any] | None = None) -> Component:
        key = digest(group, name, plain(config))
        if key not in self._components:
            self._components[key] = self.fresh_component(group, name, config)
        return self._components[key]

    def fresh_component(self, group: str, name: str, config: Mapping[str, Any] | None = None) -> Component:
        """With its code and data files as they are now."""
        defaults = dict(config or {}) if group == "figure" else self.config(group, name)
        path = self.files["experiment" if group == "figure" else group][name]
        config = defaults if config is None else config
        if "_target_" not in config:
            raise InputError(f"{path} needs a line such as `_target_: my_module.MyClass`.")
        arguments = _arguments(group, config)
        component = Component.from_config(
            name,
            arguments,
            _arguments(group, defaults),
            partial(build, f"{group} {name}", arguments, self.folders),
            version=defaults.get("version") if path.is_relative_to(CONF) else None,
            colour=_colour(name, config.get("colour")) if group == "sampler" else None,
            ignored=("draw", "claims") if group == "figure" else (),
        )
        shown = config.get("name") if group == "sampler" else None
        return component if shown is None else component.renamed(self.own_name(shown, name))

    def metrics(self, names: Any) -> list[Component]:
        """The metrics of these names, or all of them for None."""
        names = self.names("metric") if names is None else names if isinstance(names, list | tuple) else [names]
        return [self.component("metric", self.column_name(name)) for name in dict.fromkeys(map(str, names))]

    def own_name(self, name: Any, instead_of: str = "") -> str:
        """A name for a row, which must not pass for another sampler's."""
        name = " ".join(str(name).split())
        if not name or (name != instead_of and name in self.files["sampler"]):
            raise InputError(f"The name '{name}' is empty or belongs to another sampler. Choose a different one.")
        return name

    def column_name(self, name: str) -> str:
        if name in RESERVED_COLUMNS:
            raise InputError(f"A metric cannot be called '{name}': the tables have such a column. Rename it.")
        return name


def _arguments(group: str, config: Mapping[str, Any]) -> dict[str, Any]:
    """The keys of a YAML file that are for the constructor. Only a class of ours has a `version`."""
    own: tuple[str, ...] = ("colour", "tune", "name") if group == "sampler" else ()
    own += ("version",) if str(config.get("_target_")).startswith("wgfbench.") else ()
    is_automatic = isinstance(config.get("reference"), str) and config["reference"] == "auto"
    return {key: value for key, value in config.items() if key not in own and not (key == "reference" and is_automatic)}


def _colour(name: str, colour: Any) -> str | None:
    if colour is not None and not re.fullmatch("#[0-9a-fA-F]{6}", str(colour)):
        raise InputError(f"sampler {name}: colour must be like '#0072B2', in quotes, not {colour!r}.")
    return colour


def as_dict(config: Any) -> dict[str, Any]:
    resolved = OmegaConf.to_container(config, resolve=True, throw_on_missing=True)
    if not isinstance(resolved, dict):
        raise InputError("A config file must hold keys and values, not a list.")
    return {str(key): value for key, value in resolved.items()}


def build(what: str, config: Mapping[str, Any], folders: Sequence[Path], /, **changes: Any) -> Any:
    make_importable(folders)
    from wgfbench.samplers.adapters.host import GeneratorSampler  # a listing of names needs no JAX

    config = {**config, **changes}
    # Hydra builds what names a class. The rest, which may be large arrays, is passed as it is.
    nested = {k: v for k, v in config.items() if k.startswith("_") or _names_a_class(v)}
    try:
        make = instantiate(nested, _partial_=True, _convert_="object")
    except InstantiationException as error:
        cause: BaseException = error
        while cause.__cause__ is not None:
            cause = cause.__cause__
        raise InputError(f"{what}: cannot load {config['_target_']} ({type(cause).__name__}: {cause}).") from error
    others = {key: value for key, value in config.items() if key not in nested}
    try:
        built = GeneratorSampler(make, **others) if isgeneratorfunction(make) else make(**others)
        return GeneratorSampler(built) if isgeneratorfunction(built) else built
    except InputError as error:
        raise type(error)(f"{what}: {error}") from None
    except TypeError as error:
        if "keyword argument" not in str(error) and "required" not in str(error):
            raise
        raise InputError(f"{what}: its keys do not fit {config['_target_']} ({error}).") from error


def _names_a_class(value: Any) -> bool:
    if isinstance(value, Mapping):
        return "_target_" in value or any(map(_names_a_class, value.values()))
    return isinstance(value, list) and any(map(_names_a_class, value))


def make_importable(folders: Sequence[Path]) -> None:
    """The user's module may lie in their config folder, or beside its YAML."""
    for folder in folders:
        sys.path += [str(p) for p in (folder, *(folder / g for g in GROUPS)) if str(p) not in sys.path]
        # Bytecode is trusted if the source has the same size and second, and would run in an edit's place.
        sys.dont_write_bytecode = True
