"""Passes, as callers name them and records list them."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, NamedTuple

from heartless import _core
from heartless._game.cards import Card, Cards, card_list, card_names, from_indexes
from heartless._game.checks import LARGE, at, shown, whole_number
from heartless._game.options import pass_name, read_pass
from heartless._game.rules import Rules
from heartless._game.seats import read_seat, seat_name
from heartless.errors import InvalidDeal, InvalidRules

Gift = tuple[int, int, int]  # From, to, and how many cards.


class Pass(NamedTuple):
    """The cards that one seat has passed to another."""

    giver: int
    receiver: int
    cards: Cards


class ListedPass(NamedTuple):
    """An entry of a record's `passes`."""

    giver: int
    receiver: int
    cards: list[Card]
    size: int  # More than the cards while they are being chosen.


def plan_passing(passing: object, rules: Rules, dealer: int) -> tuple[str | None, list[Gift]]:
    """The full name of a pass, and who owes whom how many cards."""
    if passing is None or passing is False:
        return None, []
    with at("passing", InvalidRules):
        step = rules._core.checked_pass(read_pass(rules.passing[0] if passing is True else passing))
    gifts = _core.gifts_of(rules._core, step, dealer)
    return pass_name(step) if gifts else None, gifts


def read_passes(passes: Any, rules: Rules) -> list[ListedPass]:
    form = '{"from": 0, "to": 1, "cards": "QS AS KS"}'
    if not isinstance(passes, list | tuple):
        raise InvalidDeal(f"passes must be a list of {form}, not {shown(passes)}")
    passed = []
    for number, entry in enumerate(passes, 1):
        with at(f"pass {number}", InvalidDeal):
            if not isinstance(entry, Mapping) or not {"from", "to", "cards"} <= entry.keys():
                raise InvalidDeal(f"{shown(entry)} is not of the form {form}")
            giver = read_seat(entry["from"], rules.players, "from", InvalidDeal)
            receiver = read_seat(entry["to"], rules.players, "to", InvalidDeal)
            cards = card_list(entry["cards"])
            size = whole_number(entry.get("size", len(cards)), "size", 0, LARGE, InvalidDeal)
            passed.append(ListedPass(giver, receiver, cards, size))
    return passed


def in_planned_order(passed: list[ListedPass], gifts: list[Gift], rules: Rules) -> list[ListedPass]:
    """One pass for each of `gifts`, with the cards chosen for it so far."""
    chosen: dict[tuple[int, int], list[Card]] = {gift[:2]: [] for gift in gifts}
    for giver, receiver, cards, _ in passed:
        if (giver, receiver) not in chosen:
            names = [seat_name(seat, rules.players) for seat in (giver, receiver)]
            raise InvalidDeal(f"passes: {names[0]} does not pass to {names[1]} in this passing")
        chosen[giver, receiver] += cards
    return [ListedPass(giver, to, chosen[giver, to], size) for giver, to, size in gifts]


def make_passes(state: _core.State, passed: list[ListedPass], rules: Rules) -> None:
    """Seats pass in any order, but each fills its own passes in theirs."""
    unfinished = set()
    for giver, _, cards, size in passed:
        name = seat_name(giver, rules.players)
        with at("passes", InvalidDeal):
            if len(cards) > size:
                raise InvalidDeal(f"{name} passes {len(cards)} cards, and the pass is {size}")
            if cards and giver in unfinished:
                raise InvalidDeal(f"{name} has not finished an earlier pass")
            for card in cards:
                state._pass(giver, card)
        if len(cards) < size:
            unfinished.add(giver)


def passes_of(state: _core.State) -> list[ListedPass]:
    """Every pass of the deal, with the cards chosen for it so far."""
    made, hands = state._passes(), state._dealt_hands()
    chosen = [iter(from_indexes(card for card in made if hand >> card & 1)) for hand in hands]
    return [
        ListedPass(giver, to, list(islice(chosen[giver], size)), size)
        for giver, to, size in state._gifts()
    ]


def write_passes(passes: Iterable[ListedPass], with_sizes: bool) -> list[dict[str, Any]]:
    """`with_sizes` is for a pass with no name, whose unfinished parts must say what is owed."""
    entries = []
    for giver, receiver, cards, size in passes:
        entry = {"from": giver, "to": receiver, "cards": card_names(cards)}
        if with_sizes and len(cards) < size:
            entries.append(entry | {"size": size})
        elif cards:
            entries.append(entry)
    return entries
