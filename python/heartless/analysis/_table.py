"""A position as `web/table/table.js` draws it. The rules and the words stay on this side."""

from collections.abc import Iterable
from typing import Any

from heartless._game.cards import Card, Cards
from heartless._game.rules import Rules, usual_seat
from heartless._game.state import State
from heartless._render.words import as_held, card_faces, feat, seat_title, title
from heartless.analysis._review_text import meta_notes, player_names

Picture = dict[str, Any]


def held_names(rules: Rules, cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in as_held(rules, cards)]


def table_of(state: State) -> Picture:
    """What stays the same all through a deal. `bottom` is the seat that is nearest the reader."""
    rules = state.rules
    return {
        "title": title(rules),
        "notes": meta_notes(state),
        "feat": feat(rules),
        "hand_size": max(map(len, state._dealt_hands())),
        "bottom": usual_seat(rules),
        "seats": [
            {"title": seat_title(rules, seat), "name": name}
            for seat, name in enumerate(player_names(state))
        ],
    }


def trick_of(rules: Rules, leader: int, cards: Iterable[Card], winner: int | None) -> Picture:
    by_seat = {seat % rules.players: str(card) for seat, card in enumerate(cards, leader)}
    return {"cards": by_seat, "leader": leader, "winner": winner}


def picture_of(state: State, viewer: int | None = None) -> Picture:
    """With a `viewer`, it holds nothing that the seat cannot know: a hidden card is None.

    Once the deal is over, each seat shows the cards that count among those it has taken.
    """
    rules, turn, tricks = state.rules, state.turn, state.tricks
    view = None if viewer is None or state.is_over else state.view(viewer)
    hidden = view.unseen if view else Cards()
    taken = [(cards - hidden) & rules.values for cards in state.taken]

    def shown(cards: Cards, holder: int | None = None) -> list[str] | list[None]:
        return [None] * len(cards) if view and holder != viewer else held_names(rules, cards)

    legal = state.legal_moves() if view is None or turn == viewer else Cards()
    return {
        "phase": state.phase,
        "stage": _stage(state),
        "seat": turn,
        "viewer": view and viewer,
        "legal": held_names(rules, legal),
        "hands": list(map(shown, taken if state.is_over else state.hands, range(rules.players))),
        "widow": shown(state.widow),
        "points": (view or state).scores,
        "taken": [[] if state.is_over else held_names(rules, cards) for cards in taken],
        "trick": None if state.leader is None else trick_of(rules, state.leader, state.trick, None),
        "last_trick": trick_of(rules, *tricks[-1]) if tricks else None,
        "received": held_names(rules, view.received) if view and not tricks else [],
        "remarks": list(_remarks(state, viewer)),
    }


def _stage(state: State) -> str:
    if state.phase == "play":
        return f"Trick {len(state.tricks) + 1}"
    return "Points taken" if state.is_over else f"The {state.phase}"


def _remarks(state: State, viewer: int | None) -> Iterable[str]:
    rules = state.rules
    for giver, receiver, cards in state.passes:
        has_arrived = receiver == viewer and state.phase != "passing"
        if viewer in (None, giver) or has_arrived:
            names = [seat_title(rules, seat) for seat in (giver, receiver)]
            yield f"{names[0]} passed {card_faces(rules, cards)} to {names[1]}."
    if state.capot is not None:
        yield f"{seat_title(rules, state.capot)} has bid capot."
    if state.phase == "play" and not state.broken:
        yield "Hearts are not broken."
    if rules.widow == "first" and state.tricks and not state.is_ending:
        taker, widow = state.tricks[0].winner, Cards.from_bits(state._dealt_widow())
        is_known = viewer in (None, taker) or state.is_over
        cards_seen = card_faces(rules, widow) if is_known else "face down"
        yield f"{seat_title(rules, taker)} took the widow: {cards_seen}."
    if state.is_over and state.slam_maker is not None:
        yield f"{seat_title(rules, state.slam_maker)} has shot the moon."
