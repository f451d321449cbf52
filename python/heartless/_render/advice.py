"""What a table of advice shows, at the terminal and on the board."""

from collections.abc import Sequence
from typing import NamedTuple

from heartless._bot import Advice
from heartless._game.view import View, pass_of
from heartless._render.words import card_face, counted, listed, seat_title

_LEAST_CHANCE = 0.005  # Any less shows as 0%.


class Column(NamedTuple):
    """The chance of one event, after each choice."""

    heading: str
    event: str
    chances: list[float]


def chance_columns(view: View, choices: Sequence[Advice]) -> list[Column]:
    """A chance that is nil whatever the choice has no column, nor has the match without totals."""

    def column(name: str, heading: str, event: str) -> Column:
        return Column(heading, event, [each.chances[name] for each in choices])

    def told(*columns: Column) -> list[Column]:
        return [each for each in columns if max(each.chances) >= _LEAST_CHANCE]

    faces = {card: card_face(card) for card in choices[0].takes}
    cards = told(
        *(
            Column(face, f"the seat takes {face}", [each.takes[card] for each in choices])
            for card, face in faces.items()
        )
    )
    cards[:1] = [first._replace(heading=f"Takes {first.heading}") for first in cards[:1]]
    name, feat = (
        ("capot", "makes its capot") if view.rules.capot_bids else ("moon", "shoots the moon")
    )
    feats = told(
        column("slam", name.capitalize(), f"the seat {feat}"),
        column("slam_against", f"Their {name}", f"another seat {feat}"),
    )
    match = told(column("match", "Wins", "the seat wins the match")) if view.totals else []
    return cards + feats + match


def pass_in_words(view: View) -> str:
    """As in "3 cards to the left, to West". It is empty unless the seat is passing."""
    if (planned := pass_of(view)) is None:
        return ""
    shares = [
        (counted(size, "card"), seat_title(view.rules, seat)) for seat, size in planned.shares
    ]
    if way := {"left": "to the left", "right": "to the right", "across": "across"}.get(
        planned.direction or ""
    ):
        return f"{shares[0][0]} {way}, to {shares[0][1]}"
    return listed([f"{cards} to {receiver}" for cards, receiver in shares])
