"""A fast engine and an exact solver for Hearts and its family of card games."""

from importlib import import_module
from typing import TYPE_CHECKING

from heartless._advice import Advice, Example, Reason
from heartless._arena import Standings, arena
from heartless._bot import Bot
from heartless._claims import can_claim, claim
from heartless._compat import publish
from heartless._game.cards import Card, Cards
from heartless._game.conditions import probability
from heartless._game.match import Match
from heartless._game.rules import GAMES, Rules
from heartless._game.state import Pass, State
from heartless._game.view import Trick, View
from heartless._migrations import open_old_pickles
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
    solve_pass,
    solve_selfish,
    solve_selfish_moves,
)
from heartless._stats import Estimate
from heartless.errors import HeartlessError, IllegalMove, InvalidDeal, InvalidQuestion, InvalidRules

# These load on first use, since they take longer to import than the rest of heartless.
_PACKAGES = ("analysis", "formats", "study")
_NEEDING_NUMPY = ("Batch", "playouts")

if TYPE_CHECKING:
    from heartless import analysis as analysis
    from heartless import formats as formats
    from heartless import study as study
    from heartless._batch import Batch, playouts

    __version__: str
else:

    def __getattr__(name: str) -> object:
        if name in _PACKAGES:
            return import_module(f"heartless.{name}")
        if name in _NEEDING_NUMPY:
            globals()[name] = getattr(import_module("heartless._batch"), name)
        elif name == "__version__":
            globals()[name] = import_module("importlib.metadata").version("heartless")
        else:
            raise AttributeError(f"module 'heartless' has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        # Without `study`, whose extra may be missing: `help` fetches every name that is listed.
        return sorted({*globals(), *_NEEDING_NUMPY, "analysis", "formats", "__version__"})


__all__ = [
    "GAMES",
    "Advice",
    "Batch",
    "Bot",
    "Card",
    "Cards",
    "Estimate",
    "Example",
    "HeartlessError",
    "IllegalMove",
    "InvalidDeal",
    "InvalidQuestion",
    "InvalidRules",
    "Match",
    "Pass",
    "Reason",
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
    "can_claim",
    "can_slam",
    "claim",
    "perft",
    "playouts",
    "probability",
    "solve",
    "solve_many",
    "solve_moves",
    "solve_pass",
    "solve_selfish",
    "solve_selfish_moves",
]

open_old_pickles()
publish(__name__, *(globals()[name] for name in set(__all__) - {"GAMES", *_NEEDING_NUMPY}))
