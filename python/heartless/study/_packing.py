"""Sending the user's job to workers, so that it does there what it does here.

A worker imports its own copy of the user's modules, which may be of another version, and lacks
whatever was set in them since. So it compares, and if they differ it is sent the modules whole.
"""

import io
import pickle
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, lru_cache
from pkgutil import resolve_name
from types import FunctionType, ModuleType
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import cloudpickle

from heartless.errors import HeartlessError, InvalidQuestion
from heartless.study._fingerprint import Fingerprint
from heartless.study._own_job import OwnJob, name_of
from heartless.study._same_job import Mark, changes, mark_of

_Cached, _RLock = type(cache(len)), type(threading.RLock())

# What this worker has found to be the same, before jobs filled any caches in it.
_vouched: dict[str, tuple[object, Mark]] = {}
_vouching = threading.Lock()


class PackedJob(NamedTuple):
    pickled: bytes
    marks: dict[str, Mark]  # Of each thing of the user's that a worker must import.
    is_whole: bool


def packed(job: object, *, whole: bool = False) -> PackedJob:
    known, file = Fingerprint(job), io.BytesIO()
    own = known.modules - {"__main__"}
    found = map(sys.modules.get, own if whole else ())
    sent = [each for each in found if each and str(getattr(each, "__file__", "")).endswith(".py")]
    packer = _Packer(file, own, sent)
    try:
        with _by_value(sent):
            packer.dump((sent, job))
        marks = {name: mark_of(resolve_name(name)) for name in packer.named | known.imported}
    except Exception as error:
        cause = "their copies of your modules differ from this process's, and " * whole
        raise InvalidQuestion(
            f"{cause}the job {name_of(job)} cannot be sent to workers: {error}"
        ) from None
    return PackedJob(file.getvalue(), marks, whole)


def unpacked(packed_job: PackedJob, worker: str) -> OwnJob | None:
    """None if it must be sent whole."""
    try:
        job: OwnJob = _Unpacker(io.BytesIO(packed_job.pickled)).load()[1]
        things = {name: resolve_name(name) for name in sorted(packed_job.marks)}
    except Exception as error:
        raise HeartlessError(
            f"the worker {worker} cannot load the job: {type(error).__name__}: {error}"
        ) from None
    with _vouching:
        for name, thing in things.items():
            mark = packed_job.marks[name]
            if name in _vouched and _vouched[name][0] is thing and _vouched[name][1] == mark:
                continue
            if changed := changes(mark_of(thing), mark):
                if not packed_job.is_whole:
                    return None
                raise HeartlessError(
                    f"the worker {worker} imports another {name} than this process has "
                    f"({changed[0]}): make the two the same, and restart whichever is out of date"
                )
            _vouched[name] = thing, mark
    return job


@contextmanager
def _by_value(modules: list[ModuleType]) -> Iterator[None]:
    with ExitStack() as stack:
        for module in modules:
            if module.__name__ not in cloudpickle.list_registry_pickle_by_value():
                cloudpickle.register_pickle_by_value(module)
                stack.callback(cloudpickle.unregister_pickle_by_value, module)
        yield


class _Packer(cloudpickle.Pickler):  # type: ignore[misc]
    """It notes in `named` whatever of the user's modules it sends only the name of."""

    def __init__(self, file: io.BytesIO, own: set[str], sent: list[ModuleType]) -> None:
        super().__init__(file)
        self.named: set[str] = set()
        self._own, self._sent = own, {module.__name__ for module in sent}
        self._unsendable = {
            id(member): f"{module.__name__}:{name}"
            for module in sent
            for name, member in _members(module).items()
            if not _can_be_pickled(member)
        }

    def persistent_id(self, value: object) -> str | None:
        """For a module's lock or connection, a worker takes its own."""
        if name := self._unsendable.get(id(value)):
            self.named.add(name)
        return name

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, ModuleType) and value.__name__ in self._sent:
            scope = self.globals_ref.setdefault(id(vars(value)), {})  # That of its functions.
            return _Module, (scope,), _members(value)
        if isinstance(value, _Cached) and value.__module__ in {"__main__", *self._sent}:
            return _cached, (value.__wrapped__, value.cache_parameters())
        if type(value) is WeakKeyDictionary:  # As `singledispatch` has.
            return WeakKeyDictionary, (dict(value),)
        if self._sent and type(value) is _RLock:  # As `cached_property` has, before Python 3.12.
            return threading.RLock, ()
        reduced = super().reducer_override(value)
        name = _import_name(value) if reduced is NotImplemented else None
        if name and name.partition(":")[0] in self._own:
            self.named.add(name)
        return reduced


class _Unpacker(pickle.Unpickler):
    def persistent_load(self, name: str) -> Any:
        return resolve_name(name)


class _Module:
    """Unlike a real one, it can take the globals of functions as its own."""

    def __init__(self, scope: dict[str, Any]) -> None:
        self.__dict__ = scope


def _cached(function: Any, parameters: dict[str, Any]) -> Any:
    return lru_cache(**parameters)(function)


def _members(module: ModuleType) -> dict[str, Any]:
    machinery = ("__builtins__", "__loader__", "__spec__")
    return {name: member for name, member in vars(module).items() if name not in machinery}


def _can_be_pickled(value: object) -> bool:
    with suppress(Exception):
        return bool(cloudpickle.dumps(value))
    return False


def _import_name(value: Any) -> str | None:
    """If that is all that a plain pickle holds of it."""
    if isinstance(value, ModuleType):
        return f"{value.__name__}:"
    with suppress(Exception):
        is_code = isinstance(value, type | FunctionType)
        name = value.__qualname__ if is_code else callable(value) and value.__reduce_ex__(4)
        return f"{value.__module__}:{name}" if isinstance(name, str) else None
    return None
