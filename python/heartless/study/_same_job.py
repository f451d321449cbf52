"""Keeping the rows of two jobs out of one folder, where a job is the user's own function."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from heartless.study._fingerprint import Fingerprint

Mark = dict[str, str]  # A fingerprint's parts, and the Python whose bytecode they are of.

_PYTHON = "the Python"

# What a job became by being tried in this process, as when it fills a cache, and what it was.
_untried: dict[str, Mark] = {}


def mark_of(job: object) -> Mark:
    python = f"{sys.implementation.name} {sys.version_info.major}.{sys.version_info.minor}"
    mark = {_PYTHON: python} | Fingerprint(job).parts
    return _untried.get(repr(mark), mark)


@contextmanager
def trying(*things: object) -> Iterator[None]:
    """Whatever a job does to these in the block, they keep their marks."""
    marks = list(map(mark_of, things))
    try:
        yield
    finally:
        for thing, mark in zip(things, marks, strict=True):
            if (later := mark_of(thing)) != mark:
                _untried[repr(later)] = mark


def changes(mark: Mark, held: Mark) -> list[str]:
    """Why the job of the first mark is not known to be that of the second."""
    if mark[_PYTHON] != held[_PYTHON]:
        return [f"it was begun under {held[_PYTHON]}, which alone can recognise its job"]
    changed = sorted(name for name in mark | held if mark.get(name) != held.get(name))
    return [f"the job has changed in {', '.join(changed)}"] if changed else []
