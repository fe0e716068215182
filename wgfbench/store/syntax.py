"""Hashes of Python source as syntax trees, so that comments, docstrings and layout count for nothing."""

import ast
import sys
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.machinery import PathFinder
from pathlib import Path
from typing import NamedTuple

from wgfbench.core.digests import PACKAGE, digest, is_library

# What `import wgfbench` offers that can move a particle or a score.
_NUMERICAL = [f"wgfbench.{name}" for name in ("flows", "kernels", "metrics", "random", "samplers", "targets")]
# The source of each module as this process imported it, which a later edit does not change.
_imported: dict[Path, bytes] = {}


class _Syntax(NamedTuple):
    digest: str
    imports: list[str]
    variables: list[str]  # what may be the names of environment variables that it reads


def note_import(path: Path) -> None:
    _imported[path] = path.read_bytes()


def module_digest(path: Path) -> str:
    return _syntax(_source(path), "").digest


def environment_variables(path: Path) -> list[str]:
    return [] if path.is_relative_to(PACKAGE) else _syntax(_source(path), "").variables


def _source(path: Path) -> bytes:
    """What this process runs, or would if it imported the file now."""
    if path in _imported and path.is_relative_to(PACKAGE):  # a user's edit never reaches these hundreds
        return _imported[path]
    stem = path.parent.name if path.name == "__init__.py" else path.stem
    files = (getattr(sys.modules[name], "__file__", None) for name in list(sys.modules) if name.endswith(stem))
    if path not in _imported or not any(file and Path(file).resolve() == path for file in files):
        note_import(path)
    return _imported[path]


def reached_modules(names: Iterable[str], packages: Iterable[str] = ()) -> list[Path]:
    """The files of wgfbench and of the user that these dotted names reach by imports. Nothing is imported.

    Installed libraries are not followed, but for the `packages` named.
    """
    followed, pending = {"wgfbench", *packages}, list(names)
    files: dict[Path, None] = {}
    find = cache(_find)  # most names come up many times, and a search reads the disk
    while pending:
        module, path = find(pending.pop())
        if path is None or path in files or (module.partition(".")[0] not in followed and is_library(str(path))):
            continue
        files[path] = None
        package = module if path.name == "__init__.py" else module.rpartition(".")[0]
        pending += _NUMERICAL if module == "wgfbench" else _syntax(_source(path), package).imports
        if "." in module and not module.startswith("wgfbench."):  # importing it runs its packages too
            pending.append(module.rpartition(".")[0])
    return list(files)


def _find(name: str) -> tuple[str, Path | None]:
    """The deepest module that a dotted name lies in, and its source file."""
    return _find_ours(name) if name.partition(".")[0] == "wgfbench" else _search(name, sys.path)


@cache
def _find_ours(name: str) -> tuple[str, Path | None]:
    return _search(name, [str(PACKAGE.parent)])


def _search(name: str, folders: list[str]) -> tuple[str, Path | None]:
    found: tuple[str, Path | None] = name, None
    parts = name.split(".")
    for depth, part in enumerate(parts, 1):
        module = ".".join(parts[:depth])
        spec = getattr(sys.modules.get(module), "__spec__", None) or (part and PathFinder.find_spec(part, folders))
        if not spec or module == "__main__":
            break
        if spec.origin and spec.origin.endswith(".py") and Path(spec.origin).is_file():
            found = module, Path(spec.origin).resolve()
        folders = list(spec.submodule_search_locations or [])
    return found


@lru_cache(maxsize=1024)
def _syntax(source: bytes, package: str) -> _Syntax:
    try:
        tree = ast.parse(source)
    except SyntaxError:  # the import will report it
        return _Syntax(digest(source.hex()), [], [])
    nodes = list(ast.walk(tree))
    for node in nodes:
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node) is not None:
            del node.body[0]
    names = {getattr(node, "attr", None) or getattr(node, "id", None) for node in nodes}
    texts = [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]
    variables = list(filter(str.isidentifier, texts)) if names & {"environ", "getenv"} else []
    return _Syntax(digest(ast.dump(tree)), list(_imports(nodes, package)), variables)


def _imports(nodes: list[ast.AST], package: str) -> Iterator[str]:
    for node in nodes:
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module, names, level):
                base = package.rsplit(".", level - 1)[0] if level else None
                yield from (".".join(filter(None, [base, module, alias.name])) for alias in names)
            case ast.Call(ast.Attribute(attr="import_module") | ast.Name("import_module"), [ast.Constant(str(name))]):
                yield name
