"""A position as a player remembers it, turned into the record of that seat's view of an ending."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from heartless._game.cards import Card, Cards, card_list, from_bits
from heartless._game.checks import LARGE, at, whole_number
from heartless._game.facts import per_seat
from heartless._game.rules import Rules
from heartless._game.seats import read_seat, seat_name
from heartless._game.spelling import read_with_small_cards
from heartless.errors import InvalidDeal

# Sharing the cards out by their points is a subset-sum search, which odd values could make long.
_MOST_STEPS = 200_000

_FIRST_TRICK = "first trick"  # Where it counts, it is shared out like a card.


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


def remembered_view(
    rules: Rules, seat: object, typed: Mapping[str, object], points: object
) -> dict[str, Any]:
    """`typed` has the hand, the trick, the cards gone and the widow, under those names."""
    players, own = rules.players, read_seat(seat, rules.players, "seat", InvalidDeal)
    cards = remembered_cards(rules, typed)
    hand, trick, gone, widow = (cards[place] for place in ("hand", "trick", "gone", "widow"))
    tricks = rules.hand_size - len(hand)
    if not hand or tricks < 0:
        raise InvalidDeal(f"the hand has {len(hand)} cards, and holds 1 to {rules.hand_size}")
    if len(trick) >= players:
        raise InvalidDeal(f"trick has {len(trick)} cards: give only those played before this seat")
    if len(gone) != tricks * players:
        raise InvalidDeal(
            f"with {len(hand)} in the hand, {tricks * players} cards have gone in earlier tricks, "
            f"and {len(gone)} are given"
        )
    if widow and not (tricks and rules.widow == "first" and len(widow) == rules.widow_size):
        raise InvalidDeal(
            "widow is for all the cards of one that this seat took in the first trick"
        )

    told = {"seat": own, "hand": hand, "plays": trick, "leader": (own - len(trick)) % players}
    taken, first_winner = _shared_out(rules, own, gone, widow, points)
    if not tricks:
        return told
    return told | {
        "unseen": rules.pack - hand - gone - widow,
        "broken": bool(from_bits(rules._core.breakers) & gone),
        "taken": taken,
        **({} if first_winner is None else {"first_trick_winner": first_winner}),
    }


def _shared_out(
    rules: Rules, seat: int, gone: list[Card], widow: list[Card], points: object
) -> tuple[list[Cards], int | None]:
    """The cards that each seat has taken and, where it counts, who won the first trick.

    Of the ways that give these points any will do, since the rest turns only on who has them.
    """
    piles = [Cards(widow if each == seat else ()) for each in range(rules.players)]
    if points is None:
        return piles, None
    listed = per_seat(points, rules.players, "points")
    owed = [whole_number(each, "each of points", -LARGE, LARGE, InvalidDeal) for each in listed]
    worths = {str(card): rules.values[card] for card in gone if card in rules.values}
    if gone and rules._core.first_trick_points:
        worths[_FIRST_TRICK] = rules._core.first_trick_points
    in_widow = sum(rules.values.get(card, 0) for card in widow)
    total = sum(worths.values()) + in_widow
    if rules.partners == "pooled" and owed[:2] == owed[2:] and sum(owed) == 2 * total:
        owed = [each if place in (seat, (seat + 1) % 4) else 0 for place, each in enumerate(owed)]
    if sum(owed) != total:
        raise InvalidDeal(f"the points add up to {sum(owed)}, and the cards gone count {total}")
    owed[seat] -= in_widow
    dearest_first = sorted(worths, key=lambda each: -abs(worths[each]))
    takers = _takers([worths[each] for each in dearest_first], owed)
    if takers is None:
        shares = ", ".join(f"{n} for {seat_name(s, len(owed))}" for s, n in enumerate(listed) if n)
        raise InvalidDeal(f"the cards gone cannot be shared out to make {shares}")
    taker_of = dict(zip(dearest_first, takers, strict=True))
    first_winner = taker_of.pop(_FIRST_TRICK, None)
    for card, taker in taker_of.items():
        piles[taker] |= card
    return piles, first_winner


def _takers(worths: Sequence[int], owed: Sequence[int]) -> tuple[int, ...] | None:
    """A seat for each of `worths`, such that each seat gets the sum that it is owed."""

    @cache
    def share(done: int, left: tuple[int, ...]) -> tuple[int, ...] | None:
        if done == len(worths):
            return None if any(left) else ()
        if share.cache_info().currsize > _MOST_STEPS:
            raise InvalidDeal("it takes too long to match these points to the cards gone")
        if min(left) < sum(worth for worth in worths[done:] if worth < 0):
            return None
        for points in sorted(set(left), reverse=worths[done] > 0):
            seat = left.index(points)
            rest = share(done + 1, (*left[:seat], points - worths[done], *left[seat + 1 :]))
            if rest is not None:
                return seat, *rest
        return None

    return share(0, tuple(owed))
