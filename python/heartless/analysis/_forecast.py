"""What a deal is worth among good players."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from heartless import _core
from heartless._game.cards import Card
from heartless._game.checks import read_seed
from heartless._game.state import State


@dataclass(frozen=True)
class Forecast:
    """Each seat's `expected` score, and in `cards` the same after each legal move."""

    expected: tuple[float, ...]
    cards: Mapping[Card, tuple[float, ...]]


def forecast(state: State, *, samples: int = 1000, seed: int = 0) -> Forecast:
    """The mean scores of this very deal, played out `samples` times by the bot's policy.

    Each seat sees only its own hand. Whoever has yet to bid declines.
    """
    return cast(Forecast, _core.forecast(state, samples, read_seed(seed)))
