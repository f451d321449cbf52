"""The players of an arena, as the command line names them."""

import importlib
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from operator import attrgetter
from pathlib import Path
from typing import Any

import heartless as hl

_SEEDS = 2**64


def read_entrant(name: str, seed: int, place: int) -> hl.Bot | Callable[[hl.View], Any]:
    if ":" not in name:
        return hl.Bot(level=name, seed=(seed + place) % _SEEDS)
    module, _, attribute = name.partition(":")
    # An installed command does not look in the current folder, as `python` does.
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    with _blaming(name):
        player = attrgetter(attribute)(importlib.import_module(module.removesuffix(".py")))
    if isinstance(player, hl.Bot):
        return player
    if not callable(player):
        raise hl.HeartlessError(f"{name} must be a Bot, or a function from a View to a move")

    def choose(view: hl.View) -> Any:
        with _blaming(name):
            return player(view)

    return choose


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    """A fault in a user's code is bad input, so its message names the player and the line."""
    try:
        yield
    except Exception as error:
        library = (str(Path(hl.__file__).parent), str(Path(importlib.__file__).parent), "<frozen")
        frames = traceback.extract_tb(error.__traceback__)
        own = [f for f in frames[2:] if not f.filename.startswith(library)]
        place = f" at {own[-1].filename}:{own[-1].lineno}" if own else ""
        raise hl.HeartlessError(f"{name}: {type(error).__name__}{place}: {error}") from error
