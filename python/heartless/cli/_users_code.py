"""The user's own Python code, named on the command line as `module:name`."""

import importlib
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from operator import attrgetter
from pathlib import Path
from typing import Any

import heartless as hl


def users_object(name: str) -> Any:
    module, _, attribute = name.partition(":")
    # An installed command does not look in the current folder, as `python` does.
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    with blaming(name):
        return attrgetter(attribute)(importlib.import_module(module.removesuffix(".py")))


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """A fault in a user's code is bad input, so its message names the function and the line."""
    try:
        yield
    except Exception as error:
        library = (str(Path(hl.__file__).parent), str(Path(importlib.__file__).parent), "<frozen")
        frames = traceback.extract_tb(error.__traceback__)
        own = [f for f in frames[2:] if not f.filename.startswith(library)]
        place = f" at {own[-1].filename}:{own[-1].lineno}" if own else ""
        raise hl.HeartlessError(f"{name}: {type(error).__name__}{place}: {error}") from error
