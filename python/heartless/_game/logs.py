"""What the readers ask the core about the passes and tricks of a log."""

from collections.abc import Sequence
from typing import NamedTuple

from heartless import _core
from heartless._game.cards import Card
from heartless._game.records import strict_passes
from heartless._game.rules import Rules


class ListedPass(NamedTuple):
    """An entry of a record's `passes`."""

    giver: int
    receiver: int
    cards: tuple[Card, ...]
    size: int  # More than the cards while they are being chosen.


def read_passes(passes: object, rules: Rules) -> list[ListedPass]:
    return [ListedPass(*each) for each in _core.read_passes(strict_passes(passes), rules.players)]


def before_passing(hands: Sequence[int], passes: object) -> list[int]:
    """The hands as dealt, from those at the first lead and a record's `passes`."""
    return _core.before_passing(hands, strict_passes(passes))


def is_whole_deal(cards: Sequence[str]) -> bool:
    """Whether some game, for some number of players, is over once these are played."""
    return _core.is_whole_deal(" ".join(cards))


def could_be_played(cards: Sequence[str], players: int) -> bool:
    """Whether they are the whole play of a deal in some game, with every suit followed."""
    return _core.could_be_played(" ".join(cards), players)
