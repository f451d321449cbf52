"""Keeping the rows of two jobs out of one folder, where a job is the user's own function."""

import ast
import hashlib
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from heartless.errors import HeartlessError, InvalidQuestion
from heartless.study._fingerprint import Fingerprint

Mark = dict[str, str]  # A fingerprint's parts, and the Python whose bytecode they are of.

_PYTHON = "the Python"

# What a job became by being tried in this process, as when it fills a cache, and what it was.
_untried: dict[str, Mark] = {}


def mark_of(job: object) -> Mark:
    python = f"{sys.implementation.name} {sys.version_info.major}.{sys.version_info.minor}"
    mark = {_PYTHON: python} | _fingerprint(job).parts
    return _untried.get(repr(mark), mark)


def _fingerprint(job: object) -> Fingerprint:
    try:
        return Fingerprint(job)
    except RecursionError:
        raise InvalidQuestion("the job uses a value that is nested too deeply") from None


@contextmanager
def trying(job: object, mark: Mark | None) -> Iterator[None]:
    """Whatever the job does to itself in the block, it keeps its mark."""
    try:
        yield
    finally:
        if mark is not None and (later := mark_of(job)) != mark:
            _untried[repr(later)] = mark


def changes(mark: Mark, held: Mark) -> list[str]:
    """Why the job of the first mark is not known to be that of the second."""
    if mark[_PYTHON] != held[_PYTHON]:
        return [f"it was begun under {held[_PYTHON]}, which alone can recognise its job"]
    changed = sorted(name for name in mark | held if mark.get(name) != held.get(name))
    return [f"the job has changed in {', '.join(changed)}"] if changed else []


def sources_of(job: object) -> dict[str, str]:
    """A digest of each of the user's modules that the job uses. A worker imports its own copy."""
    digests = {name: _source_digest(name) for name in _fingerprint(job).modules - {"__main__"}}
    return {name: digest for name, digest in digests.items() if digest}


def check_sources(sources: Mapping[str, str], worker: str) -> None:
    for name, digest in sources.items():
        if _source_digest(name) not in (digest, None):
            raise HeartlessError(
                f"the worker {worker} has another version of the module {name}: make the two the "
                "same, and restart whichever imported it before it was edited"
            )


def _source_digest(module: str) -> str | None:
    """Of the source as a study first saw it, since an edit changes no module that is loaded."""
    spec: Any = getattr(sys.modules.get(module), "__spec__", None)
    with suppress(AttributeError, ImportError, SyntaxError, TypeError):  # It has no source.
        if not hasattr(spec, "heartless_digest"):  # Reloading gives a module a new spec.
            tree = ast.dump(ast.parse(spec.loader.get_source(module)))
            spec.heartless_digest = hashlib.sha256(tree.encode()).hexdigest()
        return str(spec.heartless_digest)
    return None
