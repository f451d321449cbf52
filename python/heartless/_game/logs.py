"""Deals that were played elsewhere: the hands that a log implies, and the rules it followed."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import product
from typing import Any, TypeVar

from heartless import _core
from heartless._game.cards import Card, Cards, from_bits
from heartless._game.passes import ListedPass
from heartless._game.rules import GAMES, Rules, table_sizes
from heartless._game.seats import seat_name
from heartless.errors import BadClaim, HeartlessError, IllegalMove, InvalidDeal, InvalidRules

_Made = TypeVar("_Made")

# The options that decide which plays are legal, or who wins a trick. Each lists first the value
# that allows least, so that the narrowest change is the one that is named.
_RULES_OF_PLAY: dict[str, tuple[Any, ...]] = {
    "breaking": ("hearts", "hearts-or-queen", "none"),
    "queen_forced": (True, False),
    "first_trick_penalties": (False, True),
    "opening": ("lowest-club", "any-club", "eldest"),
    "ace_high": (True, False),
}


def whole_deal_size(rules: Rules) -> int:
    return rules.players * rules.hand_size


def trick_winner(rules: Rules, leader: int, cards: Sequence[Card]) -> int:
    return _core.tricks_of(rules._core, leader, cards)[0][2]


def hands_of_log(rules: Rules, leader: int, plays: Sequence[Card]) -> list[int]:
    """What each seat held at the first lead, which is what it played."""
    if len(plays) != whole_deal_size(rules):
        raise InvalidDeal(
            f"without the hands it takes every card played: {whole_deal_size(rules)} in "
            f"{rules.game} for {rules.players}, and there are {len(plays)}"
        )
    for number, card in enumerate(plays):
        place = f"trick {number // rules.players + 1}"
        if card not in rules.pack:
            raise IllegalMove(f"{place}: {card} is not in this game's pack", code="not-in-pack")
        if card in plays[:number]:
            raise IllegalMove(
                f"{place}: {card} was played in trick {plays.index(card) // rules.players + 1}, "
                f"and no trick has {rules.pack - plays}",
                code="already-played",
            )
    hands = [0] * rules.players
    for first, cards, _ in _core.tricks_of(rules._core, leader, plays):
        for order, index in enumerate(cards):
            hands[(first + order) % rules.players] |= 1 << index
    return hands


def is_whole_deal(cards: Sequence[str]) -> bool:
    """Whether some game, for some number of players, is over once these are played."""
    return bool(_tables_that_play(cards))


def could_be_played(cards: Sequence[str], players: int) -> bool:
    """Whether they are the whole play of a deal in some game, with every suit followed."""
    for rules in (each for each in _tables_that_play(cards) if each.players == players):
        with suppress(HeartlessError):
            hands = hands_of_log(rules, 0, list(map(Card, cards)))
            state = _core.make_state(
                rules._core, hands, int(rules.pack) - sum(hands), players - 1, [], False
            )
            for card in cards:
                state.push(Card(card))
            return True
    return False


def _tables_that_play(cards: Sequence[str]) -> list[Rules]:
    fits = (rules for rules in _free_tables() if whole_deal_size(rules) == len(cards))
    return [rules for rules in fits if set(cards) <= set(map(str, rules.pack))]


@cache
def _free_tables() -> list[Rules]:
    free = {"opening": "eldest", "breaking": "none", "first_trick_penalties": True}
    return [Rules(game, players=size, **free) for game in GAMES for size in table_sizes(game)]


def before_passing(hands: Sequence[int], passes: Sequence[ListedPass]) -> list[int]:
    """The hands as dealt, from those at the first lead."""
    dealt = list(hands)
    for seat in range(len(hands)):
        gives = sum(len(each.cards) for each in passes if each.giver == seat)
        gets = sum(len(each.cards) for each in passes if each.receiver == seat)
        if gives != gets:
            raise InvalidDeal(
                f"passes: {seat_name(seat, len(hands))} gives {gives} cards and gets {gets}: "
                "give every seat's pass, or none"
            )
    for giver, receiver, cards, _ in passes:
        bits = int(Cards(cards))
        if strays := from_bits(bits & ~hands[receiver]):
            names = [seat_name(seat, len(hands)) for seat in (giver, receiver)]
            raise InvalidDeal(
                f"passes: {names[0]} passes {strays} to {names[1]}, who does not then hold it"
            )
        dealt[receiver] &= ~bits
        dealt[giver] |= bits
    return dealt


def naming_the_option(rules: Rules, replay: Callable[[Rules], _Made]) -> _Made:
    """`replay(rules)`. If that fails, its error names the fewest options that would let it pass."""
    try:
        return replay(rules)
    except (IllegalMove, InvalidDeal) as error:
        if isinstance(error, BadClaim):
            raise
        for changes, other_rules in _other_rules_of_play(rules):
            try:
                replay(other_rules)
            except HeartlessError:
                continue
            settings = " and ".join(f"{name}={str(value).lower()}" for name, value in changes)
            options = "options" if len(changes) > 1 else "option"
            error.args = (f"{error}. All the plays are legal with the {options} {settings}",)
            break
        raise


def _other_rules_of_play(rules: Rules) -> Iterator[tuple[list[tuple[str, Any]], Rules]]:
    mixes = (zip(_RULES_OF_PLAY, mix, strict=True) for mix in product(*_RULES_OF_PLAY.values()))
    changes = [[pair for pair in mix if pair[1] != getattr(rules, pair[0])] for mix in mixes]
    # Turning off the breaking of hearts allows more than any two narrower changes, so it comes
    # after them, and before any three.
    changes.sort(key=lambda some: 2 * len(some) + 3 * (("breaking", "none") in some))
    for some in filter(None, changes):
        with suppress(InvalidRules):
            yield some, Rules(rules.game, **rules.options | dict(some))
