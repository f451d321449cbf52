"""The cards of a position as a player remembers them, with an x for a small one."""

from collections.abc import Mapping

from heartless._game.cards import Card, card_list
from heartless._game.checks import at
from heartless._game.rules import Rules
from heartless._game.spelling import read_with_small_cards
from heartless.errors import InvalidDeal


def remembered_cards(rules: Rules, typed: Mapping[str, object]) -> dict[str, list[Card]]:
    """The cards of each place. An x is the lowest of its suit that is in no place, hand first."""
    names: dict[str, list[str]] = {}
    for place, cards in typed.items():
        with at(place, InvalidDeal):
            names[place] = _names(cards)
    holders: dict[str, str] = {}
    named = [(place, name) for place in names for name in names[place] if name[0] != "x"]
    for place, name in named:
        if name not in rules.pack:
            raise InvalidDeal(f"{place}: this game's pack lacks {name}")
        if name in holders:
            places = "there twice" if holders[name] == place else f"in {holders[name]} too"
            raise InvalidDeal(f"{place}: {name} is {places}")
        holders[name] = place
    low_first = "23456789TJQKA" if rules.ace_high else "789TAJQK"

    def card_for(name: str, place: str) -> Card:
        if name[0] == "x":
            suit = (rank + name[1] for rank in low_first)
            name = next((each for each in suit if each in rules.pack and each not in holders), "")
            if not name:
                raise InvalidDeal(f"{place}: there are more x's in a suit than it has cards left")
            holders[name] = place
        return Card(name)

    # The lowest club opened the play, so the first club played takes it before the hand can.
    opener = "gone" if names.get("gone") else "trick"
    is_unnamed = rules.opening == "lowest-club" and str(rules.pack[0]) not in holders
    if is_unnamed and "xC" in names.get(opener, ()):
        names[opener][names[opener].index("xC")] = str(card_for("xC", opener))
    return {place: [card_for(name, place) for name in names[place]] for place in names}


def _names(cards: object) -> list[str]:
    if not isinstance(cards, str):
        return list(map(str, card_list(cards)))
    return read_with_small_cards(cards)
