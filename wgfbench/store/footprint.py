"""All that an object of the user's can reach: its values, its code, and the modules and files that these name."""

import dis
import os
import sys
import uuid
from collections.abc import Callable, Iterator, Sequence
from pathlib import PurePath
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np

from wgfbench.core.digests import digest, is_library
from wgfbench.core.record import Inputs
from wgfbench.store import sources
from wgfbench.store.syntax import environment_variables, module_digest, reached_modules

# What cannot be looked into is the same only while it is the same object, in the same process.
_PROCESS = uuid.uuid4().hex
_MAX_PATH = 1024
# A class or a `_target_` from one of these is a tool, and no code of the user's.
TOOLS = {"blackjax", "hydra", "jax", "numpy", "optax", "wgfbench", *sys.stdlib_module_names}


class Footprint:
    """`values` hashes the objects as they are now, closures and globals included; `code`, the modules behind them.

    A script or a notebook is no module: only the functions of it that the objects reach count. Methods named in
    `ignored` are not followed, and the objects' own modules then count only in that way too. If `installed_counts`, the
    objects' own package is the user's code wherever it lies.
    """

    def __init__(self, things: Sequence[Any], ignored: Sequence[str] = (), installed_counts: bool = True) -> None:
        sources.watch()
        own = {getattr(thing, "__module__", None) or type(thing).__module__ for thing in things}
        self._packages = {name.partition(".")[0] for name in own} - TOOLS if installed_counts else set()
        self._ignored, self._walked = ignored, own if ignored else set()
        self._seen: dict[int, tuple[int, Any]] = {}
        self._modules: set[str] = set()
        self._places: set[sources.Place] = set()
        self.named: set[str] = set()  # the labels of the files and variables that it names
        self.values = digest([self._described(thing) for thing in things])
        files = reached_modules(self._modules - self._walked, self._packages)
        self.code = digest(sorted(map(module_digest, files)))
        self.named |= {f"env:{name}" for file in files for name in environment_variables(file)}
        tops = [getattr(sys.modules.get(name), "__file__", "") for name in own | self._modules if name != "__main__"]
        self._places |= {(str(file), "<module>") for file in (*files, *tops)}

    def sources(self) -> Inputs:
        """The files, late imports and variables that its code names, or has read so far."""
        return sources.read_by(self._places, self.named)

    def _described(self, thing: Any) -> Any:
        """As JSON and arrays."""
        if isinstance(thing, str | PurePath):
            name = os.path.expanduser(thing)  # noqa: PTH111 (it never raises)
            if len(name) < _MAX_PATH and os.path.isfile(name):  # noqa: PTH113
                self.named.add(f"file:{name}")  # a reader written in C opens it unseen
            return str(thing)
        if isinstance(thing, int | float | complex | bytes | np.generic | range | slice | None):
            return repr(thing)
        if id(thing) in self._seen:
            return ["again", self._seen[id(thing)][0]]
        self._seen[id(thing)] = len(self._seen), thing
        try:
            return self._contents(thing)
        except Exception:
            return [_PROCESS, id(thing)]

    def _contents(self, thing: Any) -> Any:
        import jax  # the registry loads this file, and a listing needs no JAX

        describe = self._described
        if isinstance(thing, jax.Array):
            is_key = jax.dtypes.issubdtype(thing.dtype, jax.dtypes.prng_key)
            return digest(np.asarray(jax.random.key_data(thing) if is_key else thing))
        if isinstance(thing, np.ndarray):
            return describe(thing.tolist()) if thing.dtype == object else digest(thing)
        if type(thing) in (list, tuple):
            return [describe(item) for item in thing]
        if type(thing) is dict:
            return [[describe(key), describe(value)] for key, value in thing.items()]
        if isinstance(thing, set | frozenset):
            return [describe(item) for item in sorted(thing, key=repr)]
        if isinstance(thing, ModuleType):
            self._modules.add(thing.__name__)
            return thing.__name__
        if isinstance(thing, np.random.RandomState):  # SciPy's distributions hold the global one, which has no seed
            return "RandomState"
        if isinstance(thing, MethodType):
            return [describe(thing.__func__), describe(thing.__self__)]
        if name := self._library_name(thing):
            return name
        if isinstance(thing, FunctionType):
            return self._function(thing)
        if isinstance(thing, type):
            return self._class(thing)
        for attribute in ("__wrapped__", "fget"):  # jit, cache, staticmethod and their like; property
            if callable(inner := getattr(thing, attribute, None)):
                return describe(inner)
        recipe = thing.__reduce_ex__(4)  # what copying it would copy
        parts = [recipe] if isinstance(recipe, str) else recipe
        return [describe(list(part) if isinstance(part, Iterator) else part) for part in parts]

    def _is_users(self, module: str) -> bool:
        if module in ("__main__", *self._walked) or module not in sys.modules:
            return True
        if module.partition(".")[0] in self._packages:
            return True
        return not is_library(getattr(sys.modules[module], "__file__", None) or "<frozen>")

    def _library_name(self, thing: Any) -> str | None:
        """The name of a library's class, or of what a library holds under its own name."""
        module, name = getattr(thing, "__module__", None), getattr(thing, "__qualname__", None)
        if isinstance(thing, np.ufunc) and module is None:  # SciPy's do not say where they are from
            module, name = "scipy.special", thing.__name__
        if not (isinstance(module, str) and isinstance(name, str)) or self._is_users(module):
            return None
        if not (isinstance(thing, type) or getattr(sys.modules[module], name, None) is thing):
            return None
        self._modules.add(module)
        return f"{module}.{name}"

    def _class(self, kind: type) -> Any:
        self._modules.add(kind.__module__)
        members = {
            name: member
            for name, member in vars(kind).items()
            if name not in (*self._ignored, "_abc_impl", "__annotate_func__")
            and (not name.startswith("__") or isinstance(member, FunctionType) or name == "__call__")
        }
        return [kind.__name__, self._described(list(kind.__bases__)), self._described(members)]

    def _function(self, function: Callable[..., Any]) -> Any:
        code, module = function.__code__, function.__globals__.get("__name__", "")
        cells = [cell.cell_contents for cell in function.__closure__ or () if "empty" not in repr(cell)]
        held = self._described([cells, function.__defaults__, function.__kwdefaults__])
        self._modules.add(module)
        if not self._is_users(module):
            return [module, code.co_qualname, held]
        names = sorted({name for inner in _nested(code) for name in inner.co_names})
        used = {name: function.__globals__[name] for name in names if name in function.__globals__}
        for key, value in list(used.items()):
            if isinstance(value, ModuleType) and self._is_users(value.__name__):
                used |= {f"{key}.{name}": vars(value)[name] for name in names if name in vars(value)}
        return [
            [self._bytecode(inner, function.__doc__) for inner in _nested(code)],
            held,
            self._described([used, vars(function)]),
        ]

    def _bytecode(self, code: CodeType, docstring: str | None) -> Any:
        """Without line numbers, and without the places of constants, which a docstring shifts."""
        self._places.add(sources.place_of(code))
        steps = [(step.opname, step.argval) for step in dis.get_instructions(code) if step.opname != "NOP"]
        self._modules |= {argument for operation, argument in steps if operation == "IMPORT_NAME"}
        texts = [constant for constant in code.co_consts if isinstance(constant, str) and constant != docstring]
        if {"environ", "getenv"} & set(code.co_names):
            self.named |= {f"env:{text}" for text in texts if text.isidentifier()}
        if "import_module" in code.co_names:
            self._modules |= {text for text in texts if text.replace(".", "_").isidentifier()}
        return [[name, None if isinstance(value, CodeType) else self._described(value)] for name, value in steps]


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)
