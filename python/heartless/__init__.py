"""A fast engine and an exact solver for Hearts and its family of card games."""

from importlib import import_module
from typing import TYPE_CHECKING

from heartless._arena import Standings, arena
from heartless._bot import Advice, Bot
from heartless._compat import keep_old_paths
from heartless._game import GAMES, Card, Cards, Match, Rules, State, Trick, View
from heartless._solver import (
    Solution,
    Solutions,
    Solver,
    can_avoid,
    can_slam,
    perft,
    solve,
    solve_many,
    solve_moves,
    solve_selfish,
)
from heartless._stats import Estimate
from heartless.errors import HeartlessError, IllegalMove, InvalidDeal, InvalidQuestion, InvalidRules

# These need numpy, which takes longer to import than all of heartless: they load on first use.
_LAZY = {"Batch": "_batch", "playouts": "_batch"}

if TYPE_CHECKING:
    from heartless import formats as formats
    from heartless import study as study
    from heartless._batch import Batch, playouts
else:

    def __getattr__(name: str) -> object:
        if name in ("formats", "study"):
            return import_module(f"heartless.{name}")
        if name not in _LAZY:
            raise AttributeError(f"module 'heartless' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"heartless.{_LAZY[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *_LAZY})


__all__ = [
    "GAMES",
    "Advice",
    "Batch",
    "Bot",
    "Card",
    "Cards",
    "Estimate",
    "HeartlessError",
    "IllegalMove",
    "InvalidDeal",
    "InvalidQuestion",
    "InvalidRules",
    "Match",
    "Rules",
    "Solution",
    "Solutions",
    "Solver",
    "Standings",
    "State",
    "Trick",
    "View",
    "arena",
    "can_avoid",
    "can_slam",
    "perft",
    "playouts",
    "solve",
    "solve_many",
    "solve_moves",
    "solve_selfish",
]

keep_old_paths()

# Pickles name a class by its module, and must outlive any renaming of the private ones.
for _public in (Card, Cards, Match, Rules, Solution, Solutions, Solver, State, Trick):
    _public.__module__ = __name__
for _playing in (Advice, Bot, Estimate, Standings, View):
    _playing.__module__ = __name__
