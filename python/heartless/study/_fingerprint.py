"""Knowing the user's job by what it does, the same in every process.

A pickle will not serve: it holds line numbers and sets in the order of their hashes, and only the
name of a function that can be imported.
"""

import gc
import hashlib
import inspect
import pickle
import sys
import sysconfig
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from functools import partial
from importlib import import_module
from importlib.util import find_spec, resolve_name
from pathlib import Path
from types import BuiltinMethodType, CodeType, FunctionType, MethodType, ModuleType, SimpleNamespace
from typing import Any

import cloudpickle
import numpy as np

from heartless.errors import InvalidQuestion
from heartless.study._bytecode import essence, globals_used, imports

_STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib"))
# Python notes these about a class, some only once it has been used.
_NOTES = ("__annotate__", "__annotate_func__", "_abc_impl", "_value2member_map_")

Parts = dict[str, Any]  # By the names that a message gives them.


class Fingerprint:
    """`parts` has a digest of the job's code, and of each value that it is given or uses.

    The user's own functions, classes and modules are followed to the end, and are in `modules`.
    Those of a library count by their names. What the job imports as it runs is in `imported`.
    """

    def __init__(self, job: object) -> None:
        self.modules: set[str] = set()
        self.imported: set[str] = set()
        self._package = _package_of(job)
        self._is_own_module: dict[str, bool] = {}
        self._library_names: dict[str, dict[int, str]] = {}
        self._met: dict[int, tuple[object, str]] = {}  # It keeps each alive, so no id comes twice.
        self._depth = 0
        try:
            parts = self._job_parts(job)
            self.parts = {name: hashed(self._digest(parts[name]))[:16] for name in sorted(parts)}
        except RecursionError:
            raise InvalidQuestion("the job uses a value that is nested too deeply") from None

    def _job_parts(self, job: object) -> Parts:
        if type(job) is partial and type(job.func) is not partial:
            given = [*enumerate(job.args, 1), *job.keywords.items()]
            return self._job_parts(job.func) | {f"argument {key}": each for key, each in given}
        if isinstance(job, FunctionType) and self._is_own(_home_of(job)):
            return self._function_parts(job)
        return {"its code or state": job}

    def _digest(self, value: Any) -> str:
        kind = type(value)
        if value is None or kind in (bool, float, complex, str):
            return repr(value)
        if kind is int:
            return hex(value)
        if kind in (bytes, bytearray):
            return hashlib.sha256(value).hexdigest()
        if id(value) not in self._met:
            self._depth += 1
            self._met[id(value)] = value, f"cycle to {self._depth}"
            digests = list(map(self._digest, self._contents(value)))
            self._met[id(value)] = value, hashed(f"{kind.__qualname__}({','.join(digests)})")
            self._depth -= 1
        return self._met[id(value)][1]

    def _contents(self, value: Any) -> list[Any]:
        kind = type(value)
        if kind in (list, tuple):
            return list(value)
        if kind is dict:
            return [each for pair in value.items() for each in pair]
        if issubclass(kind, set | frozenset):
            # Where they refer to one another, a digest depends on which was met first.
            members = sorted(map(self._digest, sorted(value, key=repr)))
            return [kind, getattr(value, "__dict__", None), *members]
        if kind is CodeType:
            return list(essence(value))
        if kind is FunctionType:
            return self._function_contents(value)
        if issubclass(kind, ModuleType):
            return [value.__name__, self._is_own(value.__name__) and _members(value)]
        if issubclass(kind, type):
            if self._is_own(value.__module__):
                return [value.__name__, kind, value.__bases__, _members(value)]
            return [value.__module__, value.__qualname__]
        if issubclass(kind, Enum):
            return [kind, value.name, value.value]
        return self._object_contents(value)

    def _function_contents(self, function: FunctionType) -> list[Any]:
        if self._is_own(_home_of(function)):
            return [function.__name__, sorted(self._function_parts(function).items())]
        # A library's decorator holds the user's function, and what it was told, in its closure.
        name = function.__module__, function.__code__.co_qualname
        return [name, sorted(_closure_of(function).items())]

    def _function_parts(self, function: FunctionType) -> Parts:
        parts = {
            "its code": function.__code__,
            "its defaults": (function.__defaults__, function.__kwdefaults__),
            "its attributes": vars(function),
        }
        parts |= _closure_of(function)
        scope = function.__globals__
        for name, *attributes in globals_used(function.__code__):
            if name in scope:
                parts.update([self._followed(name, scope[name], attributes)])
            elif name in ("globals", "eval"):  # It may call any function by its name.
                parts |= {key: each for key, each in scope.items() if inspect.isfunction(each)}
        return parts | dict(self._imported_by(function))

    def _followed(self, name: str, value: Any, attributes: list[str]) -> tuple[str, Any]:
        """Of a module, or a script's flags, only the member that is used counts."""
        for attribute in attributes:
            is_module = isinstance(value, ModuleType) and self._is_own(value.__name__)
            is_namespace = type(value) in (SimpleNamespace, Namespace)
            if not (is_module or is_namespace) or attribute not in vars(value):
                break
            name, value = f"{name}.{attribute}", vars(value)[attribute]
        return name, value

    def _imported_by(self, function: FunctionType) -> Iterator[tuple[str, Any]]:
        for relative, names in imports(function.__code__):
            with suppress(Exception):  # The job may never reach it, or may catch its fault.
                name = resolve_name(relative, function.__globals__.get("__package__"))
                if self._is_own(name):
                    module = __import__(name, fromlist=names) if names else import_module(name)
                    for taken in [[each] for each in names] or [[]]:
                        if name != "__main__":
                            self.imported.add(f"{name}:{''.join(vars(module).keys() & taken)}")
                        yield self._followed(name, module, taken)

    def _object_contents(self, value: Any) -> list[Any]:
        kind = type(value)
        if (name := self._name_in_a_library(value)) is not None:
            return [name]
        state = getattr(value, "__dict__", {})
        if "__wrapped__" in state and kind is not partial and not self._is_own(kind.__module__):
            return [kind, state["__wrapped__"]]  # The rest is a cache, or compiled code.
        try:
            if hasattr(kind, "__dlpack__") and not isinstance(value, np.ndarray):
                # A tensor's pickle holds its address.
                return [kind, str(getattr(value, "dtype", "")), pickle.dumps(value.tolist())]
            reduce = cloudpickle.Pickler.dispatch_table.get(kind)
            reduced = reduce(value) if reduce else value.__reduce_ex__(4)
        except Exception:  # A lock or a connection, which is a means and not a meaning.
            return [kind, state, *_callables_in(value)]
        if isinstance(reduced, str):
            return [kind, getattr(value, "__module__", None), reduced, *_callables_in(value)]
        return [kind, *(list(each) if isinstance(each, Iterator) else each for each in reduced)]

    def _name_in_a_library(self, value: Any) -> str | None:
        """As `os.environ` and `random.choice` have. Their state is the process's, not the job's."""
        is_method = isinstance(value, MethodType | BuiltinMethodType)
        module = type(value.__self__ if is_method else value).__module__
        if not sys.modules.get(module) or self._is_own(module):
            return None
        if module not in self._library_names:
            members = vars(sys.modules[module]).items()
            self._library_names[module] = {
                id(each): f"{module}.{name}" for name, each in members if not name.startswith("_")
            }
        return self._library_names[module].get(id(value))

    def _is_own(self, module: object) -> bool:
        if not isinstance(module, str):  # As in some of Cython's types.
            return False
        if module not in self._is_own_module:
            self._is_own_module[module] = not _is_library(module, self._package)
            if self._is_own_module[module]:
                self.modules.add(module)
        return self._is_own_module[module]


def hashed(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def _home_of(function: FunctionType) -> str:
    """Its `__module__` may have been copied from a function that it wraps."""
    return str(function.__globals__.get("__name__", "__main__"))


def _closure_of(function: FunctionType) -> Parts:
    parts = {}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # It is not yet assigned.
            parts[name] = cell.cell_contents
    return parts


def _callables_in(opaque: object) -> list[Any]:
    """Compiled code may hold the user's function where no pickle looks, as a numpy ufunc does."""
    return list(filter(callable, gc.get_referents(opaque)))


def _members(holder: type | ModuleType) -> list[tuple[str, Any]]:
    """Of those with special names, only the methods and the fields of a data class."""
    return sorted(
        (name, member)
        for name, member in vars(holder).items()
        if name not in _NOTES
        if not name.endswith("__") or name.endswith("_fields__") or inspect.isroutine(member)
    )


def _package_of(job: Any) -> str:
    """The job's package is the user's own, even if it is installed as a library is."""
    while isinstance(job, partial):
        job = job.func
    module = job.__name__ if isinstance(job, ModuleType) else getattr(job, "__module__", "")
    return str(module).partition(".")[0]


def _is_library(module: str, own_package: str) -> bool:
    package = module.partition(".")[0]
    if package in ("__main__", "heartless"):
        return package == "heartless"
    place = _place_of(module)
    if place is None:
        return package in sys.stdlib_module_names
    if {"site-packages", "dist-packages"}.intersection(place.parts):
        return package != own_package
    # The user's module may have taken the name of one of Python's.
    return package in sys.stdlib_module_names and (
        place.is_relative_to(_STANDARD_LIBRARY) or place.suffix != ".py"
    )


def _place_of(module: str) -> Path | None:
    """Its file, or else that of its package. This imports nothing."""
    if file := getattr(sys.modules.get(module), "__file__", None):
        return Path(file)
    with suppress(ValueError):  # It was made in memory.
        if spec := find_spec(module.partition(".")[0]):
            places = [spec.origin] if spec.has_location else spec.submodule_search_locations
            return next((Path(place) for place in places or () if place), None)
    return None
